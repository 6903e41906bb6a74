"""`frogjump grade`: the sheet, its scores, and how the command ends."""

import json
import re
import signal
import subprocess
import time
import unittest
from pathlib import Path

from case import COMMAND, needs, takes_long
from grading import RIGHT, SANDBOX, STUB, Grading
from solvers import JAVA, JAVASCRIPT, PYTHON, changed


class Sheet(Grading):
    def test_names_that_could_do_harm_stay_text(self):
        files = {"in/=1+1.py": STUB, "in/b.py": "def canCross(:", "../in/@c.txt": "", "in/d;=1": ""}
        rows = self.grade(files)
        self.assertEqual(
            [list(row.values())[:4] for row in rows],
            [
                ["'=1+1.py", "in/=1+1.py", "wrong", "0"],
                ["'@c.txt", "", "unusable", ""],
                ["b.py", "in/b.py", "unusable", ""],
                ["d;=1", "", "unusable", ""],
            ],
        )
        self.assertIn("SyntaxError", rows[2]["feedback"])
        self.assertIn(b'\n"d;=1",', (self.folder / "marks.csv").read_bytes())
        self.assertIn("4 students: 0 passed, 1 failed, 3 need your eye. The marks", self.report)

    @needs(JAVA)
    def test_java_in_two_files_in_a_folder_that_stays_as_it_was(self):
        self.write("class/a/src/Frog.java", changed(JAVA.right, "last - 1", "last - Rules.STEP"))
        self.write("class/a/src/Rules.java", "public class Rules { static int STEP = 1; }")
        self.write("class/b/frog.py", f"open(__file__ + '.mine', 'w')\nopen(__file__, 'w')\n{STUB}")
        before = {path: path.read_bytes() for path in self.folder.glob("class/**/*.*")}
        self.assertEqual(self.scores("class"), {"a": "100", "b": "0"})
        after = {path: path.read_bytes() for path in self.folder.glob("class/**/*.*")}
        self.assertEqual(after, before)

    def test_any_number_of_jobs_gives_the_same_sheet(self):
        files = {"a.py": PYTHON.that("open(__file__ + 'x')"), "b.py": RIGHT, "c.py": STUB}
        files["d.py"] = PYTHON.that("if len(stones) > 150: return False")
        rows = self.grade(files, "--jobs", "1")
        self.assertEqual(self.grade(files, "--jobs", "3"), rows)
        self.assertIn("No such file or directory: 'a.pyx'", rows[0]["feedback"])

    def test_ctrl_c_keeps_the_rows_so_far(self):
        self.zipped({"a.py": STUB, "b.py": PYTHON.that("all(count(1))")})
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        sheet, pipes = (
            self.folder / "marks.csv",
            dict.fromkeys(["stdout", "stderr"], subprocess.PIPE),
        )
        run = self.start_command("grade", *SANDBOX, "class.zip", sheet.name, until=sheet, **pipes)
        while b"a.py" not in sheet.read_bytes() and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        self.assertIn(b"is incomplete: it has 1 of the 2 students", run.communicate(timeout=30)[1])
        self.assertEqual((run.returncode, len(self.rows())), (2, 1))

    def test_a_sheet_that_was_changed_meanwhile_is_not_reported_as_written(self):
        self.zipped({"a.py": f"open({str(self.folder / 'marks.csv')!r}, 'w')\n{STUB}"})
        done = self.run_command("grade", "--no-sandbox", "class.zip", "marks.csv")
        self.assertEqual(done.returncode, 2)
        self.assertIn("something changed or removed marks.csv", done.stderr)

    def test_a_full_temporary_folder_is_no_students_fault(self):
        script = """
import shutil, sys, tempfile
tempfile.tempdir = "."  # as when it finds the others full
real, calls = shutil.disk_usage, iter(range(int(sys.argv[1])))
shutil.disk_usage = lambda path: real(path)._replace(free=2**30 * (next(calls, None) is not None))
from frogjump.__main__ import main
sys.exit(main(sys.argv[2:]))
"""
        self.zipped({"a.py": RIGHT})
        for calls, state in [("0", ""), ("4", "; marks.csv is incomplete: it has 0 of the 1")]:
            command = [COMMAND[0], "-c", script, calls]
            done = self.run_command("grade", *SANDBOX, "class.zip", "marks.csv", command=command)
            self.assertEqual(done.returncode, 2)
            way_out = "make room there, or name another in TMPDIR"
            self.assertIn(f"folder {self.temporary} is full; {way_out}{state}", done.stderr)

    def test_refusals(self):
        (self.folder / "empty").mkdir()
        self.expect_refusal("empty", "empty is empty")
        self.expect_refusal("absent", "there is no folder, zip file or source file called absent")

        archive = self.folder / self.zipped({"a.py": STUB})
        whole = archive.read_bytes()
        entry = whole.index(b"PK\1\2")  # in the directory: flags at 8, method at 10, size at 24

        def with_byte(place, byte):
            return whole[:place] + byte + whole[place + 1 :]

        for content, words in [
            (whole[:-30], "is damaged"),
            (with_byte(40, b"\xff"), "is damaged"),
            (with_byte(entry + 10, b"\x0e"), "is damaged"),
            (with_byte(entry + 10, b"\x09"), "has a compression that this Python lacks.*unpack it"),
            (with_byte(entry + 8, b"\1"), "has a password; unpack it"),
            (with_byte(entry + 27, b"\x7f"), "past the limit of .* 1,024 MiB"),
        ]:
            archive.write_bytes(content)
            self.expect_refusal("class.zip", words)
        self.assertFalse((self.folder / "marks.csv").exists())

        archive.write_bytes(whole)
        self.assertIn("--jobs must be", self.run_command("grade", "--jobs=0", "a", "b").stderr)
        self.write("marks.csv", "mine")
        self.expect_refusal("class.zip", "marks.csv exists already")
        self.assertEqual((self.folder / "marks.csv").read_text(), "mine")


class Scores(Grading):
    def test_the_manuals_worked_example(self):
        manual = (Path(__file__).parents[2] / "docs/grade.md").read_text()
        example = re.search(r"90 × \((\d+)/(\d+) \+ (\d+)/(\d+) − 1\) = (\d+)", manual)
        a, of_a, b, of_b, score = map(int, example.groups())
        self.assertEqual(90 * (a * of_b + b * of_a - of_a * of_b) // (of_a * of_b), score)
        row = self.grade_one(PYTHON.never_slower)
        self.assertEqual(row["score"], str(score))
        self.assertIn("[0,1,3,4] the answer is true, but yours gave false.", row["feedback"])
        shares = f"{a} of {of_a} crossable and {b} of {of_b} blocked"
        self.assertRegex(row["feedback"], rf"{shares}.*\(seed 1, frogjump \d+\.\d+\.\d+\)")

    def test_a_fault_outside_the_short_list_scores_90(self):
        row = self.grade_one(PYTHON.that("if stones == [0, 1, 3, 5, 7, 10, 13, 16]: return False"))
        self.assertEqual((row["verdict"], row["score"]), ("wrong", "90"))

    def test_to_hang_on_one_kind_of_river_costs_what_a_wrong_answer_there_costs(self):
        kind = "len(stones) == 3 and stones[1] == 1 and stones[2] < 4 or len(stones) == 150"
        hangs, wrong = (
            changed(RIGHT, "    jumps = ", f"    while {kind}: {then}\n    jumps = ")
            for then in ("pass", "return False")
        )
        rows = self.grade({"a.py": hangs, "b.py": wrong}, "--time", "4")
        self.assertEqual([row["verdict"] for row in rows], ["slow", "wrong"])
        self.assertAlmostEqual(int(rows[0]["score"]), int(rows[1]["score"]), delta=2)
        self.assertTrue(80 < int(rows[0]["score"]) < 90)

    @takes_long
    @needs(JAVASCRIPT)
    def test_no_memo_scores_above_greed_and_a_look_at_the_gaps(self):
        greedy = changed(
            JAVASCRIPT.right,
            ".some((jump) => jump > 0 && present.has(stone + jump) &&",
            ".filter((jump) => jump > 0 && present.has(stone + jump)).slice(0, 1).some((jump) =>",
        )
        gaps = "var canCross = (s) => s.every((x, i) => !i || x - s[i - 1] <= i);"
        rows = self.grade({"a.js": JAVASCRIPT.no_memo, "b.js": greedy, "c.js": gaps})
        no_memo, *others = (int(row["score"]) for row in rows)
        self.assertGreater(no_memo, max(others))

    def test_a_long_river_goes_into_a_file_beside_the_sheet(self):
        row = self.grade_one(PYTHON.that("if len(stones) == 300: return 1 / 0"))
        saved = re.search(r"On the river in (marks-river-\d.json)", row["feedback"])[1]
        self.assertEqual(len(json.loads((self.folder / saved).read_text())), 300)

    @takes_long
    def test_a_solver_that_keeps_state_is_scored_with_a_process_for_each_river(self):
        before, statement = PYTHON.counts_calls
        row = self.grade_one(PYTHON.that(statement, before))
        self.assertEqual((row["verdict"], row["score"]), ("wrong", "90"))
        self.assertRegex(row["feedback"], r"tried after \[0,1\] and \[0,\d\],.*is not cleared")

    @takes_long
    def test_a_whole_program_gets_300_rivers_after_the_short_list(self):
        row = self.grade_one(PYTHON.as_program(PYTHON.right))
        self.assertRegex(row["feedback"], r"^Right on all 501 rivers.*short list and 300 more")


if __name__ == "__main__":
    unittest.main()
