"""Which of a student's files counts. A table stands in for running them."""

import unittest
from pathlib import Path

from frogjump.check.errors import Doubt, NoSolver, Unusable
from frogjump.check.verdict import Result
from frogjump.grade.choice import Tried, choose_mark
from frogjump.grade.score import Score, Share
from frogjump.grade.unpack import File

# What comes of a file: 100 if it passes, its score if it fails, or what it raises.
HELPER = NoSolver("it has no solver")
BROKEN_SOLVER = Unusable("it does not build")
BROKEN_OTHER = Unusable("it does not build")  # and does not name the solver
IN_DOUBT = Doubt("it prints no answer")
NOT_SCORED = Doubt("it does not always start")  # raised only once it is scored


def choose(fates, unopened=()):
    def try_file(file, _is_short_list_enough):
        fate = fates[file.shown]
        if isinstance(fate, Exception) and fate is not NOT_SCORED:
            raise fate

        def score():
            if fate is NOT_SCORED:
                raise fate
            return Score(fate, Share(0, 1), Share(0, 1), False)

        return Tried(Result(file.shown, "passed" if fate == 100 else "wrong"), score)

    unnamed = (HELPER, BROKEN_OTHER, IN_DOUBT)
    files = [
        File(name, tuple(name.split("/")), Path(name), fate not in unnamed)
        for name, fate in fates.items()
    ]
    return choose_mark(files, list(unopened), try_file)


class Choosing(unittest.TestCase):
    def expect_score(self, mark, file, points):
        got = 100 if mark.result.verdict == "passed" else mark.score and mark.score.points
        self.assertEqual((mark.result.file, got), (file, points), mark)

    def expect_no_score(self, mark, cause):
        self.assertEqual((mark.result.verdict, mark.score), ("unusable", None), mark)
        self.assertRegex(mark.result.detail, cause)


class Choice(Choosing):
    def test_the_best_solver_counts(self):
        for fates, file, points in [
            ({"a.py": 0, "b.py": 100, "c.py": 50}, "b.py", 100),
            ({"a.py": 0, "b.py": 52, "c.py": 50}, "b.py", 52),
            ({"a.py": HELPER, "b.PY": 0, "notes.py": BROKEN_OTHER}, "b.PY", 0),
            ({"a.py": BROKEN_SOLVER, "b.py": 100, "work.rar": HELPER}, "b.py", 100),
            ({"a.py": 0, "mine.rs": HELPER, "report.pdf": HELPER}, "a.py", 0),
        ]:
            with self.subTest(fates):
                self.expect_score(choose(fates), file, points)

    def test_the_others_that_did_not_pass_are_named(self):
        mark = choose({"a.py": 0, "b.py": 100, "c.py": BROKEN_SOLVER, "d.py": HELPER})
        self.assertEqual(mark.result.notes, ["These did not pass: a.py (wrong), c.py (unusable)."])

    def test_a_test_file_counts_only_if_no_other_has_a_solver(self):
        for test in ["tests/f.py", "a/Test/f.py", "test_f.py", "f_test.go", "f.test.js", "FTest.c"]:
            with self.subTest(test):
                self.expect_score(choose({test: 100, "mine.py": 0}), "mine.py", 0)
                self.expect_score(choose({test: 100, "mine.py": HELPER}), test, 100)
                self.expect_no_score(choose({test: 100, "mine.py": BROKEN_SOLVER}), "mine.py")
        self.expect_score(choose({"latest.py": 100, "mine.py": 0}), "latest.py", 100)

    def test_with_work_unread_and_no_pass_there_is_no_score(self):
        for name, fate, cause in [
            ("work.tar.gz", HELPER, "work.tar.gz is an archive"),
            ("frog.jar", HELPER, "frog.jar is an archive"),
            ("frog.ipynb", HELPER, "frog.ipynb is a notebook"),
            ("mine.rs", 100, "mine.rs is in a language that frogjump cannot build"),
            ("mine.py", BROKEN_SOLVER, "mine.py: it does not build"),
            ("mine.py", IN_DOUBT, "mine.py: it prints no answer"),
            ("mine.py", NOT_SCORED, "mine.py: it does not always start"),
        ]:
            with self.subTest(cause):
                self.expect_no_score(choose({"starter.py": 0, name: fate}), cause)
        self.expect_no_score(choose({"starter.py": 0}, ["a.zip is damaged"]), "a.zip is damaged")

    def test_only_so_many_files_are_tried(self):
        fates = {f"{number}.py": 0 for number in range(51)}
        self.expect_no_score(choose(fates), "only 50 of its 51 source files were tried")

    def test_with_no_solver_the_files_are_named(self):
        mark = choose({"report.pdf": HELPER, "helper.py": HELPER})
        self.expect_no_score(mark, "no solver in report.pdf, helper.py; frogjump looks for")
        self.expect_no_score(choose({"notes.py": BROKEN_OTHER}), "notes.py: it does not build")
        self.expect_no_score(choose({}), "no solver in its empty folder")
