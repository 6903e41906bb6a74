"""Reading a download, and writing out one student's files."""

import os
import tempfile
import warnings
from pathlib import Path

from frogjump.check.errors import Refusal
from frogjump.grade.download import items_of
from frogjump.grade.students import roster_of
from frogjump.grade.unpack import Submission
from support.downloads import SOLVER, InAFolder
from support.grading import zip_of


class Unpacking(InAFolder):
    def unpack(self, download):
        """`download` is a folder, the bytes of a zip, or its files. Gives each student's work."""
        if not isinstance(download, Path):
            content = download if isinstance(download, bytes) else zip_of(download)
            download = self.folder / "class.zip"
            download.write_bytes(content)
        submissions = {}
        with items_of(download) as items:
            for student in roster_of(items, "").students:
                submission = Submission(Path(tempfile.mkdtemp(dir=self.folder), "original"))
                submission.unpack(student)
                submissions[student[0].name] = submission
        return submissions

    def on_disk(self, submission):
        files = (path for path in submission.folder.rglob("*") if path.is_file())
        return sorted(path.relative_to(submission.folder).as_posix() for path in files)


class Files(Unpacking):
    def test_an_attempts_files_lie_together_under_their_own_names(self):
        for start in [
            "Z_3_assignsubmission_file_",
            "Z_3_assignsubmission_file/",
            "Lab_a_attempt_2026-03-02-08-00-00_",
            "41-9 - A - Mar 2, 2026 900 AM/",
        ]:
            with self.subTest(start):
                [work] = self.unpack({f"{start}frog.py": "", f"{start}rules.py": ""}).values()
                self.assertEqual(self.on_disk(work), ["1/frog.py", "1/rules.py"])

    def test_each_attempt_has_a_folder(self):
        files = {f"41-9 - A - Mar {day}, 2026 900 AM/frog.py": "" for day in (2, 3)}
        [work] = self.unpack(files).values()
        self.assertEqual(self.on_disk(work), ["1/frog.py", "2/frog.py"])

    def test_a_file_that_canvas_has_numbered_is_there_under_both_names(self):
        [work] = self.unpack({"a_71_801_frog_test-2.py": "", "a_71_802_rules.py": ""}).values()
        self.assertEqual(self.on_disk(work), ["1/frog_test-2.py", "1/frog_test.py", "1/rules.py"])
        self.assertEqual([file.parts for file in work.files], [("frog_test.py",), ("rules.py",)])

    def test_a_students_zip_is_opened_and_a_library_is_not_the_students_own(self):
        inner = zip_of({"src/frog.py": SOLVER, "notes.py": "", "node_modules/x/index.js": SOLVER})
        work = self.unpack({"a/work.zip": zip_of({"final.zip": inner}), "b.py": ""})["a"]
        self.assertEqual(
            [(file.shown, file.names_the_solver) for file in work.files],
            [("a/work.zip/final.zip/src/frog.py", True), ("a/work.zip/final.zip/notes.py", False)],
        )

    def test_a_damaged_zip_of_a_students_goes_unopened(self):
        [cause] = self.unpack({"a/work.zip": b"PK", "b.py": ""})["a"].unopened
        self.assertRegex(cause, "^a/work.zip is damaged")

    def test_a_name_that_cannot_be_written_is_changed_and_noted(self):
        warnings.simplefilter("ignore")  # zipfile warns of a name that is there twice
        files = [(f"a/{'x' * 300}.py", SOLVER), ("b/src", ""), ("b/src/frog.py", SOLVER)]
        files += [("c/frog.py", ""), ("c/frog.py", SOLVER), (f"{'d/' * 1500}frog.py", SOLVER)]
        submissions = self.unpack(files)
        self.assertEqual(list(submissions), ["a", "b", "c", "d"])
        for work in submissions.values():
            self.assertEqual((work.folder / work.files[-1].path).read_text(), SOLVER)
            self.assertIn("is too long or is there twice", work.notes[0])

    def test_a_link_is_followed_only_within_the_students_own_entry(self):
        top = self.folder / "class"
        for name in "abcd":
            (top / name).mkdir(parents=True)
        for path in (top / "a/frog.txt", top / "b/starter.py", self.folder / "model.py"):
            path.write_text(SOLVER)
        os.symlink("frog.txt", top / "a/frog.py")
        os.symlink("../../model.py", top / "b/frog.py")
        os.symlink("../b/starter.py", top / "c/frog.py")
        os.mkfifo(top / "d/frog.py")
        os.symlink("b", top / "e")
        submissions = self.unpack(top)
        self.assertEqual((submissions["a"].folder / "1/frog.py").read_text(), SOLVER)
        link = "is a link, which is followed only to a file of the student's own"
        self.assertEqual(
            [cause for work in submissions.values() for cause in work.unopened],
            [
                f"b/frog.py {link}",
                f"c/frog.py {link}",
                "d/frog.py is no ordinary file",
                f"e {link}",
            ],
        )


class NamesInAZip(Unpacking):
    def test_names_in_shift_jis_stay_apart(self):
        # The second byte of each student's first letter is a backslash.
        archive = zip_of({"XXa/frog.py": "", "XXb\\frog.py": ""})
        submissions = self.unpack(archive.replace(b"XX", "表".encode("shift_jis")))
        self.assertEqual(list(submissions), ["ò\\a", "ò\\b"])
        self.assertIn("is not in UTF-8, so it may look garbled", submissions["ò\\a"].notes[0])


class BadZips(Unpacking):
    def test_each_is_refused_with_its_cause(self):
        whole = zip_of({"a.py": SOLVER})
        entry = whole.index(b"PK\1\2")  # in the directory: flags at 8, method at 10, size at 24

        def with_byte(place, byte):
            return whole[:place] + byte + whole[place + 1 :]

        for content, words in [
            (whole[:-30], "is damaged"),
            (with_byte(40, b"\xff"), "is damaged"),
            (with_byte(entry + 10, b"\x0e"), "is damaged"),
            (with_byte(entry + 10, b"\x09"), "has a compression that this Python lacks.*unpack it"),
            (with_byte(entry + 8, b"\1"), "has a password; unpack it"),
            (with_byte(entry + 27, b"\x7f"), "is past the limit of .* 1,024 MiB"),
        ]:
            with self.subTest(words), self.assertRaisesRegex(Refusal, f"class.zip {words}"):
                self.unpack(content)
