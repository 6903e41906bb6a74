"""Reading a download, and writing out one student's files."""

import os
import tempfile
import warnings
import zipfile
import zlib
from pathlib import Path

from frogjump.check.errors import Refusal
from frogjump.check.source import SolverNames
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
            for student in roster_of(items, "", SolverNames()).students:
                submission = Submission(
                    Path(tempfile.mkdtemp(dir=self.folder), "original"), SolverNames()
                )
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
            "A, P(a1)_Submission attachment(s)_",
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

    def test_a_build_tools_jar_is_not_the_students_own(self):
        jars = ["gradle/wrapper/gradle-wrapper.jar", "lib/junit.jar", "Libs/x/y.JAR", "frog.jar"]
        files = {f"a/{name}": "" for name in [*jars, "lib/frog.tar", "wrapper.jar"]}
        work = self.unpack({**files, "b.py": ""})["a"]
        self.assertEqual(
            [file.shown for file in work.files], ["a/frog.jar", "a/lib/frog.tar", "a/wrapper.jar"]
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
    def unpack_old(self, names, code_page, extra=b""):
        """zipfile writes no name in a code page, so each replaces a stand-in of its length."""
        written = [name.encode(code_page) for name in names]
        entries = [zipfile.ZipInfo(f"{n}".ljust(len(name), "X")) for n, name in enumerate(written)]
        entries[0].extra = extra
        archive = zip_of([(entry, SOLVER) for entry in entries])
        for entry, name in zip(entries, written):
            archive = archive.replace(entry.filename.encode(), name)
        return self.unpack(archive)

    def test_a_backslash_after_an_accented_letter_ends_a_folder(self):
        for student, code_page in [
            ("René", "cp437"),
            ("René", "cp1252"),
            ("Zoë", "cp850"),
            ("Kovačić", "cp852"),
            ("Иван", "cp866"),
            ("佐藤", "cp932"),
            ("代表", "cp932"),
            ("陳小明", "cp950"),
        ]:
            with self.subTest(student, code_page=code_page):
                names = [f"{student}\\main.py", f"{student}\\src\\rules.py", "Other\\main.py"]
                submissions = self.unpack_old(names, code_page)
                work = submissions[student.encode(code_page).decode("cp437")]
                self.assertEqual(self.on_disk(work), ["1/main.py", "1/src/rules.py"])
                self.assertIn("is not in UTF-8, so it may look garbled", work.notes[0])

    def test_a_backslash_that_is_half_a_letter_merges_no_students(self):
        for names, code_page in [
            (["表a/frog.py", "表b\\frog.py"], "cp932"),
            (["能登.py", "能勢.py"], "cp932"),
            (["hw表a/frog.py", "hw表b/frog.py"], "cp932"),
            (["許小明.py", "許大同.py"], "cp950"),
        ]:
            with self.subTest(names):
                self.assertEqual(len(self.unpack_old([*names, "other.py"], code_page)), 3)

    def test_a_name_in_the_unicode_field_is_read_and_not_called_garbled(self):
        name = "René/main.py"
        field = b"\1" + zlib.crc32(name.encode("cp437")).to_bytes(4, "little") + name.encode()
        extra = b"up" + len(field).to_bytes(2, "little") + field
        self.assertEqual(self.unpack_old([name, "other.py"], "cp437", extra)["René"].notes, [])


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
