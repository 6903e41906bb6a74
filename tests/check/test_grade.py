"""`frogjump grade`, from a course's download to the sheet."""

import csv
import json
import os
import re
import shutil
import signal
import subprocess
import unittest
import zipfile
from pathlib import Path

from case import Case, needs, takes_long
from solvers import JAVA, JAVASCRIPT, PYTHON, changed

import frogjump

CONSTANT = "def can_cross(stones): return True\n"


class Grade(Case):
    def zipped(self, files):
        with zipfile.ZipFile(self.folder / "class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in files.items():
                archive.writestr(name, text)
        return "class.zip"

    def rows(self):
        self.assertTrue(
            (self.folder / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")
        )
        with open(self.folder / "marks.csv", encoding="utf-8-sig", newline="") as sheet:
            return list(csv.DictReader(sheet))

    def grade(self, submissions, *options):
        done = self.run_command("grade", *options, submissions, "marks.csv")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("not a sandbox", done.stderr)
        self.summary = done.stdout
        return self.rows()

    def grade_one(self, source, *options):
        [row] = self.grade(self.zipped({"a.py": source}), *options)
        (self.folder / "marks.csv").unlink()
        return row

    def expect_refusal(self, submissions, words):
        done = self.run_command("grade", submissions, "marks.csv")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertRegex(done.stderr, f"^frogjump: .*{words}.*\n$")

    @needs(JAVASCRIPT)
    def test_a_zip_from_moodle(self):
        first, second, third = (
            f"{name}_assignsubmission_file" for name in ("A_1", "Pupil É_2", "Z_3")
        )
        files = {
            f"{second}/project/src/frog.js": JAVASCRIPT.right,
            f"{second}/project/src/first try.js": JAVASCRIPT.never_slower,
            f"{second}/project/README.md": "",
            f"{first}/frog.py": PYTHON.never_slower,
            f"{first}/helper.py": "def double(x): return 2 * x",
            f"{first}/node_modules/frog/index.js": JAVASCRIPT.right,
            f"{third}/report.pdf": "%PDF",
            f"{third}/helper.py": "print('hello')",
            "__MACOSX/._A": "",
            ".DS_Store": "",
        }
        rows = self.grade(self.zipped(files))
        self.assertEqual(
            [(row["student"], row["file"], row["verdict"]) for row in rows],
            [
                (first, f"{first}/frog.py", "wrong"),
                (second, f"{second}/project/src/frog.js", "passed"),
                (third, "", "unusable"),
            ],
        )
        self.assertEqual([row["score"] for row in rows[1:]], ["100", ""])
        self.assertIn("[0,1,3,4] the answer is true, but yours gave false.", rows[0]["feedback"])
        self.assertIn("no solver in helper.py, report.pdf", rows[2]["feedback"])
        self.assertRegex(
            self.summary, "^3 students: 1 passed, 1 wrong, 1 unusable. The marks are in"
        )

    def test_a_zip_from_canvas_whose_names_could_do_harm(self):
        files = {
            "in/=1+1_7_frog.py": CONSTANT,
            "in/b_8_frog-1.py": "def canCross(:",
            "../in/@c.txt": "",
            "in/d;=1+1": "",
        }
        rows = self.grade(self.zipped(files))
        self.assertEqual(
            [list(row.values())[:4] for row in rows],
            [
                ["'=1+1_7_frog.py", "in/=1+1_7_frog.py", "wrong", "0"],
                ["'@c.txt", "", "unusable", ""],
                ["b_8_frog-1.py", "in/b_8_frog-1.py", "unusable", ""],
                ["d;=1+1", "", "unusable", ""],
            ],
        )
        self.assertIn("SyntaxError", rows[2]["feedback"])
        self.assertIn(b'\n"d;=1+1",', (self.folder / "marks.csv").read_bytes())

    @needs(JAVA)
    def test_java_in_two_files_in_a_folder_that_stays_as_it_was(self):
        self.write("class/a/src/Frog.java", changed(JAVA.right, "last - 1", "last - Rules.STEP"))
        self.write("class/a/src/Rules.java", "public class Rules { static int STEP = 1; }")
        self.write(
            "class/b/frog.py", f"open(__file__ + '.mine', 'w')\nopen(__file__, 'w')\n{CONSTANT}"
        )
        before = {path: path.read_bytes() for path in self.folder.glob("class/**/*.*")}
        self.assertEqual(self.grade("class")[0]["score"], "100")
        self.assertEqual(
            {path: path.read_bytes() for path in self.folder.glob("class/**/*.*")}, before
        )

    def test_the_manuals_worked_example(self):
        manual = (Path(__file__).parents[2] / "docs/check.md").read_text()
        example = re.search(r"90 × \((\d+)/(\d+) \+ (\d+)/(\d+) − 1\) = (\d+)", manual)
        a, of_a, b, of_b, score = map(int, example.groups())
        self.assertEqual(90 * (a * of_b + b * of_a - of_a * of_b) // (of_a * of_b), score)
        self.assertEqual(self.grade_one(PYTHON.never_slower)["score"], str(score))

    def test_a_fault_outside_the_short_list_scores_90(self):
        row = self.grade_one(PYTHON.that("if stones == [0, 1, 3, 5, 7, 10, 13, 16]: return False"))
        self.assertEqual((row["verdict"], row["score"]), ("wrong", "90"))

    @takes_long
    def test_a_solver_that_keeps_state_is_scored_with_a_process_for_each_river(self):
        before, statement = PYTHON.counts_calls
        row = self.grade_one(PYTHON.that(statement, before))
        self.assertEqual((row["verdict"], row["score"]), ("wrong", "90"))
        self.assertRegex(row["feedback"], r"tried after \[0,1\] and \[0,\d\],.*is not cleared")

    @takes_long
    def test_after_two_time_outs_the_longer_rivers_count_as_failed(self):
        only = "len(stones) == 300"  # two rivers of the short list
        row = self.grade_one(PYTHON.that(f"if {only}: all(count(1))"), "--time", "0.5")
        same = self.grade_one(PYTHON.that("if len(stones) >= 300: return 1 / 0"))
        self.assertEqual((row["verdict"], row["score"]), ("slow", same["score"]))
        self.assertTrue(50 < int(row["score"]) < 90)
        saved = re.search(r"On the river in (marks-river-\d.json)", row["feedback"])[1]
        self.assertEqual(len(json.loads((self.folder / saved).read_text())), 300)

    def test_ctrl_c_keeps_the_rows_so_far(self):
        started = self.folder / "started"
        self.zipped(
            {"a.py": CONSTANT, "b.py": PYTHON.that(f"open({str(started)!r}, 'w'); all(count(1))")}
        )
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        run = self.start_command(
            "grade", "class.zip", "marks.csv", until=started, stderr=subprocess.PIPE
        )
        self.assertEqual([row["student"] for row in self.rows()], ["a.py"])
        run.send_signal(signal.SIGINT)
        self.assertIn(
            b"marks.csv is incomplete: it has 1 of the 2 students", run.communicate(timeout=30)[1]
        )
        self.assertEqual((run.returncode, len(self.rows())), (2, 1))

    @unittest.skipUnless(os.geteuid() == 0, "only root can become another user")
    def test_a_user_with_no_rights_can_grade_and_a_solver_then_has_none(self):
        shutil.copytree(Path(frogjump.__file__).parent, self.folder / "frogjump")
        mine = self.folder / self.write("mine", "kept")
        self.zipped({"a.py": f"open({str(mine)!r}, 'w')\n{PYTHON.right}"})
        for folder in (self.folder, self.temporary):
            folder.chmod(0o777)
        command = [
            "setpriv",
            "--reuid=65534",
            "--regid=65534",
            "--clear-groups",
            "/usr/bin/python3",
        ]
        self.run_command("grade", "class.zip", "marks.csv", command=[*command, "-m", "frogjump"])
        [row] = self.rows()
        self.assertEqual((row["score"], mine.read_text()), ("100", "kept"))
        self.assertIn("PermissionError", row["feedback"])

    def test_refusals(self):
        (self.folder / "empty").mkdir()
        self.expect_refusal("empty", "empty is empty")
        self.expect_refusal("absent", "there is no folder or zip file called absent")

        archive = self.folder / self.zipped({"a.py": CONSTANT})
        whole = archive.read_bytes()
        entry = whole.index(b"PK\1\2")  # in the directory: flags at 8, and the unpacked size at 24
        for content, words in [
            (whole[:-30], "is damaged"),
            (whole[:40] + b"\xff" + whole[41:], "is damaged"),
            (whole[: entry + 8] + b"\1" + whole[entry + 9 :], "has a password; unpack it"),
            (whole[: entry + 27] + b"\x7f" + whole[entry + 28 :], "past the limit of .* 1,024 MiB"),
        ]:
            archive.write_bytes(content)
            self.expect_refusal("class.zip", words)
        self.assertFalse((self.folder / "marks.csv").exists())

        archive.write_bytes(whole)
        self.write("marks.csv", "mine")
        self.expect_refusal("class.zip", "marks.csv exists already")
        self.assertEqual((self.folder / "marks.csv").read_text(), "mine")


if __name__ == "__main__":
    unittest.main()
