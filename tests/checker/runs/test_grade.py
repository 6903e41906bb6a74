"""`frogjump grade`: the sheet, its scores, and how the command ends."""

import signal
import subprocess
import time
import warnings

from support.case import COMMAND, needs, takes_long
from support.grading import RIGHT, SANDBOX, STUB, Grading
from support.solvers import JAVA, JAVASCRIPT, PYTHON, SAMPLES, C, changed


class Sheet(Grading):
    def test_what_becomes_of_the_files_beside_a_stub(self):
        others = {
            "a/mine.py": "def canCross(:",
            "b/mine.py": "input()\nprint('It crosses')",
            "c/notes.py": "def (:",
            "d/main.py": "from starter import can_cross\nprint(can_cross([0, 1]))",
            "e/work.zip": b"PK",
        }
        rows = self.grade({**others, **{f"{name[0]}/starter.py": STUB for name in others}})
        self.assertEqual([row["score"] for row in rows], ["", "", "0", "0", ""])
        self.assertRegex(rows[0]["feedback"], "mine.py: .*SyntaxError")
        self.assertRegex(rows[1]["feedback"], "mine.py: .*printed 'It crosses'")
        self.assertIn("e/work.zip is damaged", rows[4]["feedback"])

    def test_a_row_that_may_be_a_class_has_no_score_and_both_ways_out_work(self):
        for section in ("early", "late"):
            self.write(f"class/{section}/a/frog.py", RIGHT)
            self.write(f"class/{section}/b/frog.py", STUB)
        rows = self.grade("class")
        self.assertEqual([(row["verdict"], row["score"]) for row in rows], [("unusable", "")] * 2)
        self.assertRegex(rows[0]["feedback"], "grade the folder that holds the students.*one file")
        self.assertIn("\nNo score: early\nNo score: late\n2 students: 0 passed", self.report)
        self.assertEqual(self.scores("class/early"), {"a": "100", "b": "0"})
        self.assertEqual(self.scores("class/late/a/frog.py"), {"frog.py": "100"})

    def test_a_row_that_is_the_best_of_several_is_named_and_can_be_graded_alone(self):
        files = {"a.py": STUB, "b/1.py": STUB, "b/2.py": STUB, "c.py": STUB}
        for name, source in {**files, "late/x.py": RIGHT, "late/y.py": STUB}.items():
            self.write(f"class/{name}", source)
        self.assertEqual(self.scores("class")["late"], "100")
        self.assertEqual(self.report.count("Best of several"), 1)
        self.assertRegex(self.report, "\nBest of several: late\n.*grade that folder on its own")
        self.assertEqual(self.scores("class/late"), {"x.py": "100", "y.py": "0"})

        folder = "A_1_assignsubmission_file"
        self.grade({f"{folder}/x.py": RIGHT, f"{folder}/y.py": STUB})
        self.assertNotIn("Best of several", self.report)

    @needs(C)
    def test_work_that_went_unread_gets_no_0_and_passes_once_it_is_saved_as_advised(self):
        commented = C.that("// 可能")
        others = {
            "a/mine.c": C.right.encode("utf-16"),
            "b/mine.py.txt": RIGHT,
            "c/mine.c": changed(
                commented,
                "    // 可能",
                "    int ok = 0; // 可能\n    ok = 1;\n    if (!ok) return 0;",
            ).encode("shift_jis"),
            "d/mine.h": C.right,
            "e/notes.txt": "I did not finish canCross.",
        }
        starters = {f"{name[0]}/starter.py": STUB for name in others}
        stub = {"f/a.c": '#include "a.h"', "f/a.h": "bool canCross(int* s, int n) { return 1; }"}
        rows = self.grade({**others, **starters, **stub})
        self.assertEqual([row["score"] for row in rows], ["", "", "", "", "0", "0"])
        for row, cause in zip(
            rows,
            [
                "mine.c: it is saved as UTF-16; save it as UTF-8",
                "mine.py.txt defines the solver.*give it the suffix of its language",
                "mine.c seems to be in Shift-JIS.*on line 12 .*save it as UTF-8",
                "mine.h defines the solver",
            ],
        ):
            self.assertRegex(row["feedback"], cause)
        saved = {"a.c": C.right, "b.py": RIGHT, "c.c": others["c/mine.c"].decode("shift_jis")}
        self.assertEqual({*self.scores(saved).values()}, {"100"})

    def test_the_students_and_their_feedback_follow_the_given_name(self):
        files = {
            "roster.txt": "",
            "class/a.py": RIGHT.replace("canCross", "hops"),
            "class/b.py": "def hops(:",
            "class/c.py": RIGHT,
        }
        rows = self.grade(files, "--function", "hops")
        self.assertEqual([row["score"] for row in rows], ["100", "", ""])
        self.assertIn("frogjump looks for a function hops that", rows[2]["feedback"])
        for name in ("can-cross", "1a", "é", "", "a\n"):
            done = self.run_command("grade", "--function", name, "class.zip", "other.csv")
            self.assertEqual(done.returncode, 2)
            self.assertIn("is no name; use ASCII letters", done.stderr)

    def test_a_bad_name_costs_at_most_its_own_student(self):
        warnings.simplefilter("ignore")  # zipfile warns of a name that is there twice
        files = [(f"a/{'x' * 300}.py", STUB), ("b.py", STUB), ("b.py", RIGHT), ("../c.py", STUB)]
        rows = self.grade(files)
        self.assertEqual([row["score"] for row in rows], ["0", "", "0"])
        self.assertIn("is too long or is there twice", rows[0]["feedback"])
        self.assertIn("in the download more than once", rows[1]["feedback"])

    def test_one_students_folder_or_file(self):
        folder = "A_1_assignsubmission_file"
        self.write(f"{folder}/frog.py", "from rules import YES\ndef canCross(s): return YES")
        self.write(f"{folder}/rules.py", "YES = True")
        [row] = self.grade(folder)
        self.assertEqual((row["student"], row["file"], row["score"]), (folder, "frog.py", "0"))
        self.assertEqual(self.scores(self.write("late.py", STUB)), {"late.py": "0"})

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
real, calls = shutil.disk_usage, iter([2**30] * int(sys.argv[1]))
shutil.disk_usage = lambda path: real(path)._replace(free=next(calls, 0))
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

        self.write("class.zip", "no zip")
        self.expect_refusal("class.zip", "class.zip is damaged")
        self.assertFalse((self.folder / "marks.csv").exists())

        self.zipped({"a.py": STUB})
        self.assertIn("--jobs must be", self.run_command("grade", "--jobs=0", "a", "b").stderr)
        self.write("marks.csv", "mine")
        self.expect_refusal("class.zip", "marks.csv exists already")
        self.assertEqual((self.folder / "marks.csv").read_text(), "mine")


class Scores(Grading):
    def test_a_fault_outside_the_short_list_scores_90(self):
        row = self.grade_one(PYTHON.that("if stones == [0, 1, 3, 5, 7, 10, 13, 16]: return False"))
        self.assertEqual((row["verdict"], row["score"]), ("wrong", "90"))

    def test_a_solver_that_hangs_on_one_river_is_scored_on_the_others(self):
        # A constant answer takes no time on any machine.
        row = self.grade_one("def canCross(s):\n while s == [0, 1]: pass\n return 1", "--time", "1")
        self.assertEqual(row["verdict"], "slow")
        self.assertIn("yours gave no answer: it did not finish within 1 s.", row["feedback"])
        self.assertRegex(row["feedback"], "on 10[23] of 104 crossable.*each river got less time")

    def test_an_overflow_costs_what_another_crash_on_those_rivers_costs(self):
        # The solver leaves state behind when it overflows, and then answers wrongly.
        def failing(statement):
            steps = [
                "if busy: return False",
                f"if 2 < len(stones) < 5: busy.append(1); {statement}",
            ]
            return PYTHON.that("\n        ".join(steps), "busy = []\ndef down(): down()\n")

        overflows, crashes = self.grade({"a.py": failing("down()"), "b.py": failing("1 / 0")})
        self.assertEqual(overflows["score"], crashes["score"])
        self.assertGreater(int(crashes["score"]), 0)
        self.assertIn("After it overflowed its stack", overflows["feedback"])
        self.assertNotIn("stack", crashes["feedback"])

    @needs(C)
    def test_only_a_solver_that_has_overflowed_gets_the_smaller_stack(self):
        deep = "if (stonesSize > 1900) { volatile char big[stonesSize << 15]; big[0] = 0; }"
        fails = "if (stonesSize == 2 && stones[1] == 1) {}"
        sources = {
            "a.c": C.that(fails.format("return 0;") + deep),
            "b.c": C.that(fails.format("return 0;")),
            "c.c": C.that(fails.format("return !canCross(stones, 2) + rand();") + deep),
        }
        with_deep, without, overflowed = (int(row["score"]) for row in self.grade(sources))
        self.assertEqual(with_deep, without)
        self.assertLess(overflowed, without)

    @takes_long
    def test_endless_recursion_is_scored_in_every_language(self):
        installed = [sample for sample in SAMPLES.values() if sample.is_installed]
        rows = self.grade({f"a.{each.suffix}": each.recurses_without_end for each in installed})
        for row in rows:
            self.assertEqual((row["verdict"], row["score"]), ("crash", "0"), row)
            self.assertRegex(row["feedback"], r"\(line \d+\).*a smaller one, of 32 MiB")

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

    @takes_long
    def test_a_solver_that_keeps_state_is_scored_with_a_process_for_each_river(self):
        before, statement = PYTHON.counts_calls
        row = self.grade_one(PYTHON.that(statement, before))
        self.assertEqual((row["verdict"], row["score"]), ("wrong", "90"))
        self.assertRegex(row["feedback"], r"tried after \[0,1\] and \[0,\d\],.*is not cleared")
        self.assertIn("The score was taken with a new process for each river.", row["feedback"])

    @takes_long
    def test_a_whole_program_gets_300_rivers_after_the_short_list(self):
        row = self.grade_one(PYTHON.as_program(PYTHON.right))
        self.assertRegex(row["feedback"], r"^Right on all 501 rivers.*short list and 300 more")
