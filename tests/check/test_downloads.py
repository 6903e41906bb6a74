"""`frogjump grade`: who the students of a download are, and which of their files counts."""

import os
import unittest
import warnings

from grading import RIGHT, STUB, Grading, zip_of

NEEDS_RULES = "from rules import CHANGES\n" + RIGHT.replace("(-1, 0, 1)", "CHANGES")
RULES = "CHANGES = (-1, 0, 1)\n"
# It is wrong, and builds only beside its rules. That shows as much as a right one, in less time.
STUB_WITH_RULES = "from rules import CHANGES\ndef canCross(stones): return bool(CHANGES)\n"


class Layouts(Grading):
    def expect_rows(self, submissions, found, *rows):
        """Each row is a name, an id and a score."""
        sheet = self.grade(submissions)
        self.assertEqual([(row["name"], row["id"], row["score"]) for row in sheet], list(rows))
        self.assertTrue(self.report.startswith(found), self.report)
        return sheet

    def test_canvas(self):
        files = {
            "pupila_71_801_frog-2.py": NEEDS_RULES,
            "pupila_71_802_rules-1.py": RULES,
            "pupila_LATE_72_803_frog.py": STUB,
            "pupila_LATE_72_804_frog_test-1.py": RIGHT,
            "pupilc_73_link.html": "",
        }
        rows = ("pupila", "71", "100"), ("pupila", "72", "0"), ("pupilc", "73", "")
        first, *_ = self.expect_rows(files, "Found 3 students, in Canvas's layout.\n", *rows)
        self.assertEqual([first["student"], first["file"]], ["pupila_71_801_frog-2.py"] * 2)

    def test_names_that_only_look_like_canvass(self):
        files = {"hw_5_2026_a.py": STUB, "hw_5_2026_b.py": STUB}
        self.expect_rows(files, "Found 2 students, in the plain layout", *[("", "", "0")] * 2)

    def test_moodle_with_folders_and_without(self):
        files = {
            ". A_1_assignsubmission_file_/frog.py": STUB,
            "Pupil É_2_assignsubmission_file/project/frog.py": STUB,
            "Pupil É_2_assignsubmission_file/node_modules/frog/index.py": RIGHT,
            "Pupil É_2_assignsubmission_onlinetext/onlinetext.html": "",
            "Z_3_assignsubmission_file_frog.py": STUB_WITH_RULES,
            "Z_3_assignsubmission_file_rules.py": RULES,
            "._Z_3_assignsubmission_file_rules.py": "",
            "__MACOSX/._A": "",
            "grades.csv": "",
        }
        left_out = ["._Z_3_assignsubmission_file_rules.py", "__MACOSX", "grades.csv"]
        found = "Found 3 students, in Moodle's layout.\n" + "".join(
            f"Left out: {n}\n" for n in left_out
        )
        self.expect_rows(files, found, (". A", "1", "0"), ("Pupil É", "2", "0"), ("Z", "3", "0"))

    def test_blackboard(self):
        first, second = (f"Lab_3_{user}_attempt_2026-03-02-08-00-00" for user in ("a_1", "b_1"))
        files = {
            f"{first}.txt": "",
            f"{first}_frog.py": STUB_WITH_RULES,
            f"{first}_rules.py": RULES,
        }
        files[f"{second}.txt"] = ""
        self.expect_rows(
            files, "Found 2 students, in Blackboard's", ("", "a_1", "0"), ("", "b_1", "")
        )

    def test_brightspace(self):
        attempt = "41-9 - Pupil A - Mar 2, 2026 {} AM/frog.py".format
        files = {attempt("1000"): STUB, attempt("1100"): RIGHT, "index.html": ""}
        found = "Found 1 student, in Brightspace's layout.\nLeft out: index.html\n"
        [row] = self.expect_rows(files, found, ("Pupil A", "41", "100"))
        self.assertEqual(row["file"], attempt("1100"))
        self.assertIn(f"These did not pass: {attempt('1000')} (wrong).", row["feedback"])

    def test_a_class_inside_folders(self):
        for a, b in [("a/frog.py", "b/frog.py"), ("a.py", "b.py"), ("a.zip", "b.zip")]:
            content = zip_of({"frog.py": STUB}) if a.endswith("zip") else STUB
            files = {f"lab/export/{a}": content, f"lab/export/{b}": content, "lab/meta.yml": ""}
            self.assertEqual(self.scores(files), {a.split("/")[0]: "0", b.split("/")[0]: "0"})
            self.assertIn("Left out: lab/meta.yml\n", self.report)

    def test_one_students_folder_or_file(self):
        folder = "A_1_assignsubmission_file"
        self.write(f"{folder}/frog.py", STUB_WITH_RULES)
        self.write(f"{folder}/rules.py", RULES)
        [row] = self.expect_rows(folder, "Found 1 student, in Moodle's", ("A", "1", "0"))
        self.assertEqual((row["student"], row["file"]), (folder, "frog.py"))
        self.assertEqual(self.scores(self.write("late.py", STUB)), {"late.py": "0"})

    def test_names_in_shift_jis_stay_apart(self):
        # The second byte of each student's first letter is a backslash.
        archive = zip_of({"XXa/frog.py": STUB, "XXb\\frog.py": STUB}).replace(
            b"XX", "表".encode("shift_jis")
        )
        (self.folder / "class.zip").write_bytes(archive)
        rows = self.grade("class.zip")
        self.assertEqual(
            [(row["student"], row["score"]) for row in rows], [("ò\\a", "0"), ("ò\\b", "0")]
        )
        self.assertIn("is not in UTF-8, so it may look garbled", rows[0]["feedback"])


class Files(Grading):
    def expect_rows(self, submissions, **expected):
        """For each student, a score and a pattern for the feedback."""
        rows = {row["student"]: row for row in self.grade(submissions)}
        self.assertEqual(
            {name: row["score"] for name, row in rows.items()},
            {name: score for name, (score, _) in expected.items()},
        )
        for name, (_, feedback) in expected.items():
            self.assertRegex(rows[name]["feedback"], feedback)
        return rows

    def test_a_students_zip_is_opened(self):
        inner = zip_of(
            {
                "src/frog.py": NEEDS_RULES.replace("from rules", "from src.rules"),
                "src/rules.py": RULES,
            }
        )
        files = {
            "a/work.zip": zip_of({"final.zip": inner}),
            "a/starter.py": STUB,
            "b/starter.py": STUB,
        }
        rows = self.expect_rows(files, a=("100", r"did not pass: a/starter.py"), b=("0", "."))
        self.assertEqual(rows["a"]["file"], "a/work.zip/final.zip/src/frog.py")

    def test_with_work_unread_and_no_pass_there_is_no_score(self):
        unread = {
            "a/work.zip": b"PK",
            "b/work.tar.gz": b"",
            "c/frog.ipynb": "{}",
            "d/mine.py": "def canCross(:",
            "e/mine.rs": "fn can_cross() {}",
            "f/mine.py": "input()\nprint('It crosses')",
            "g/notes.py": "def (:",
            "h/main.py": "from starter import can_cross\nprint(can_cross([0, 1]))",
        }
        self.expect_rows(
            {**unread, **{f"{name[0]}/starter.py": STUB for name in unread}},
            a=("", "work.zip is damaged"),
            b=("", "work.tar.gz is an archive"),
            c=("", "frog.ipynb is a notebook"),
            d=("", "mine.py: .*SyntaxError"),
            e=("", "mine.rs is in a language that frogjump cannot build"),
            f=("", "mine.py: .*printed 'It crosses'"),
            g=("0", "."),
            h=("0", "."),
        )

    def test_a_test_file_counts_only_if_no_other_has_a_solver(self):
        tests = ["tests/frog.py", "test_frog.py", "frog_test.py", "frog.test.py", "FrogTest.py"]
        files = {"a/frog.py": STUB, **{f"a/{name}": RIGHT for name in tests}}
        files |= {"b/test_frog.py": STUB, "b/helper.py": "", "c/report.pdf": "", "c/helper.py": ""}
        self.expect_rows(
            files, a=("0", "."), b=("0", "."), c=("", "no solver in report.pdf, helper.py")
        )

    def test_a_bad_name_costs_at_most_its_own_student(self):
        warnings.simplefilter("ignore")  # zipfile's, of a name that is there twice
        files = [(f"a/{'x' * 300}.py", STUB), ("b/src", ""), ("b/src/frog.py", STUB)]
        files += [("c/frog.py", ""), ("c/frog.py", STUB), (f"{'d/' * 1500}frog.py", STUB)]
        files += [("e", STUB), ("e", RIGHT)]
        renamed = ("0", "is too long or is there twice")
        twice = ("", "in the download more than once")
        self.expect_rows(files, a=renamed, b=renamed, c=renamed, d=renamed, e=twice)

    def test_a_link_is_followed_only_within_the_students_own_entry(self):
        self.write("class/a/frog.txt", STUB)
        self.write("class/b/starter.py", STUB)
        self.write("model.py", RIGHT)
        (self.folder / "class/c").mkdir()
        (self.folder / "class/d").mkdir()
        os.symlink("frog.txt", self.folder / "class/a/frog.py")
        os.symlink("../../model.py", self.folder / "class/b/frog.py")
        os.symlink("../b/starter.py", self.folder / "class/c/frog.py")
        os.mkfifo(self.folder / "class/d/frog.py")
        os.symlink("b", self.folder / "class/e")
        link = ("", "is a link")
        self.expect_rows("class", a=("0", "."), b=link, c=link, d=("", "no ordinary file"), e=link)


if __name__ == "__main__":
    unittest.main()
