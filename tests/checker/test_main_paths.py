"""A few whole runs of `frogjump check` and `frogjump grade`. The others are in runs/."""

from pathlib import Path

from support.case import needs
from support.grading import HAS_SANDBOX, RIGHT, STUB, Grading, zip_of
from support.solvers import PYTHON, C

NEEDS_RULES = "from src.rules import CHANGES\n" + RIGHT.replace("(-1, 0, 1)", "CHANGES")


class MainPaths(Grading):
    def manual(self, page):
        return (Path(__file__).parents[2] / "docs" / page).read_text()

    def test_check_prints_what_the_manual_shows(self):
        done = self.run_command("check", self.write("solution.py", PYTHON.never_slower))
        self.assertIn(f"$ frogjump check solution.py\n{done.stdout}```", self.manual("check.md"))
        self.assertEqual(done.returncode, 1)

    @needs(C)
    def test_check_passes_a_right_solver_that_it_has_to_compile(self):
        self.expect("c", C.right, "passed", "--all", tried=2716)

    def test_grade_marks_a_class(self):
        project = zip_of({"src/frog.py": NEEDS_RULES, "src/rules.py": "CHANGES = -1, 0, 1"})
        right, wrong, broken = self.grade(
            {
                "a_71_801_work.zip": project,
                "a_71_802_starter.py": STUB,
                "b_LATE_72_803_frog-1.py": PYTHON.never_slower,
                "c_73_804_frog.py": "def canCross(:",
            }
        )
        self.assertEqual((right["file"], right["score"]), ("a_71_801_work.zip/src/frog.py", "100"))
        self.assertEqual((wrong["name"], wrong["id"], wrong["verdict"]), ("b", "72", "wrong"))
        formula = wrong["feedback"].split("The score is ")[1].split(",")[0].replace("-", "−")
        self.assertIn(f"{formula} = {wrong['score']}", self.manual("grade.md"))
        self.assertEqual(broken["score"], "")
        self.assertIn("SyntaxError", broken["feedback"])
        self.assertIn("3 students: 1 passed, 1 failed, 1 needs your eye. The marks", self.report)

    def test_grade_hides_the_teachers_files(self):
        if not HAS_SANDBOX:
            self.skipTest("it needs bubblewrap")
        mine = str(self.folder / self.write("mine", ""))
        row = self.grade_one(f"open({mine!r})\n{STUB}")
        self.assertIn("line 1 was skipped: it raised FileNotFoundError", row["feedback"])
