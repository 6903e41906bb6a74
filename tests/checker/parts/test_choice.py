"""Which of a student's files counts. A table stands in for running them."""

import unittest
from pathlib import Path

from frogjump.check.errors import Doubt, NoSolver, UnfitMachine, Unusable
from frogjump.check.source import SolverNames
from frogjump.check.verdict import Result
from frogjump.grade.choice import Tried, choose_mark
from frogjump.grade.score import Score, Share
from frogjump.grade.unpack import File, Submission

# What comes of a file: 100 if it passes, its score if it fails, or what it raises.
HELPER = NoSolver("it has no solver")
BROKEN_SOLVER = Unusable("it does not build")
BROKEN_OTHER = Unusable("it does not build")  # and does not name the solver
IN_DOUBT = Doubt("it prints no answer")
NO_COMPILER = UnfitMachine("Go is missing")
FAILS_LATE = 90  # and passes the short list
NOT_SCORED = Doubt("it does not always start")  # raised only once it is scored


def choose(fates, unopened=(), rows=None):
    def try_file(file, is_short_list_enough):
        fate = fates[file.shown]
        if fate == FAILS_LATE and is_short_list_enough:
            fate = 100
        if isinstance(fate, Exception) and fate is not NOT_SCORED:
            raise fate

        def score():
            if fate is NOT_SCORED:
                raise fate
            return Score(fate, Share(0, 1), Share(0, 1))

        return Tried(Result(file.shown, "passed" if fate == 100 else "wrong"), score)

    unnamed = (HELPER, BROKEN_OTHER, IN_DOUBT, NO_COMPILER)
    files = [
        File(name, tuple(name.split("/")), Path(name), *[fate not in unnamed] * 2)
        for name, fate in fates.items()
    ]
    return choose_mark(Submission(Path(), SolverNames(), files, list(unopened)), try_file, rows)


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
            ("mine.go", NO_COMPILER, "mine.go: Go is missing"),
            ("mine.py", NOT_SCORED, "mine.py: it does not always start"),
        ]:
            with self.subTest(cause):
                self.expect_no_score(choose({"starter.py": 0, name: fate}), cause)
        self.expect_no_score(choose({"starter.py": 0}, ["a.zip is damaged"]), "a.zip is damaged")

    def test_an_untried_solver_takes_away_only_a_score_of_0(self):
        self.expect_no_score(choose({"starter.py": 0, "mine.py.txt": 100}), "^mine.py.txt defines")
        self.expect_no_score(choose({"mine.txt": 100}), "^mine.txt defines")
        self.expect_score(choose({"a.py": 1, "mine.py.txt": 100}), "a.py", 1)
        self.expect_score(choose({"a.py": 0, "test_a.py.txt": 100}), "a.py", 0)

    def test_a_mark_says_whether_another_solver_did_worse_or_went_unread(self):
        for is_so, fates in [
            (True, {"a.py": 100, "b.py": 0}),
            (True, {"a.py": 100, "b.py": FAILS_LATE}),
            (True, {"a.py": 52, "b.py": 51}),
            (True, {"a.py": 100, "b.py": BROKEN_SOLVER}),
            (True, {"a.py": 100, "b.ipynb": HELPER}),
            (False, {"a.py": 100, "b.py": 100, "c.py": HELPER, "test_a.py": 0}),
            (False, {"a.py": 52, "b.py": 52}),
        ]:
            self.assertEqual(choose(fates, rows=30).is_best_of_several, is_so, fates)

    def test_only_so_many_files_are_tried(self):
        fates = {f"{number}.py": 0 for number in range(51)}
        self.expect_no_score(choose(fates), "only 50 of its 51 source files were tried")

    def test_with_no_solver_the_files_are_named(self):
        mark = choose({"report.pdf": HELPER, "helper.py": HELPER})
        self.expect_no_score(mark, "no solver in report.pdf, helper.py; frogjump looks for")
        self.expect_no_score(choose({"notes.py": BROKEN_OTHER}), "notes.py: it does not build")
        self.expect_no_score(choose({}), "no solver in its empty folder")


class ManySolvers(Choosing):
    def choose(self, rows, *fates):
        return choose({f"{number:02}.py": fate for number, fate in enumerate(fates)}, rows=rows)

    def test_as_many_solvers_as_rows_get_no_score_unless_all_pass(self):
        for rows, *fates in [
            (1, 100, 0),
            (2, 100, 0),
            (2, 50, 0),
            (2, 100, FAILS_LATE),
            (3, 100, 100, 0),
            (2, 100, BROKEN_SOLVER),
            (3, 100, IN_DOUBT, 100),
            (2, *[100] * 51),  # the last is not tried
        ]:
            with self.subTest(rows=rows, fates=fates):
                mark = self.choose(rows, *fates)
                self.expect_no_score(mark, "whole class.*grade the folder.*grade the one file")

    def test_unread_work_counts_and_is_named(self):
        mark = choose({"a.py": 100, "b.ipynb": HELPER}, ["c.zip is damaged"], rows=3)
        self.expect_no_score(mark, "3 pieces of work.*whole class.*c.zip is damaged.*b.ipynb is a")

    def test_fewer_solvers_are_one_students_attempts(self):
        for points, rows, *fates in [
            (50, 1, 50),
            (100, 3, 100, 0),
            (100, 2, 100, 100),
            (100, 2, 100, HELPER, BROKEN_OTHER),
            (100, 3, 100, BROKEN_SOLVER),
            (100, None, 100, 0, 0),
        ]:
            with self.subTest(rows=rows, fates=fates):
                self.expect_score(self.choose(rows, *fates), "00.py", points)
