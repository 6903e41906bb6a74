"""The mark sheet and its feedback."""

import contextlib
import csv
import json

from frogjump.check.errors import Refusal
from frogjump.check.puzzle import Puzzle
from frogjump.check.verdict import Result
from frogjump.grade.choice import Mark, no_score
from frogjump.grade.score import Score, Share
from frogjump.grade.sheet import Sheet
from support.downloads import InAFolder, roster

PUZZLE = Puzzle(7)
PASSED = Mark(Result("a.py", "passed", tried=2716))
SCORE = Score(52, Share(61, 104), Share(97, 97), False)


def wrong_on(stones, score=SCORE, **more):
    return Mark(Result("a.py", "wrong", stones, True, False, "It crosses.", **more), score)


class Rows(InAFolder):
    def row_of(self, mark, entry="a.py"):
        path = self.folder / "marks.csv"
        path.unlink(missing_ok=True)
        with contextlib.closing(Sheet(path, PUZZLE)) as self.sheet:
            self.sheet.add(roster([entry]).students[0], mark)
        header = b"\xef\xbb\xbfstudent,file,verdict,score,feedback,name,id\r\n"
        self.assertTrue(path.read_bytes().startswith(header))
        [row] = csv.DictReader(path.read_text("utf-8-sig").splitlines(keepends=True))
        return row

    def test_a_pass_has_the_students_name_and_id(self):
        entry = "É A_12_assignsubmission_file_a.py"
        self.assertEqual(
            list(self.row_of(PASSED, entry).values()),
            [entry, "a.py", "passed", "100", "Right on all 2716 rivers.", "É A", "12"],
        )

    def test_a_failure_has_its_river_and_how_the_score_came_about(self):
        row = self.row_of(wrong_on([0, 1], notes=["A note."]))
        self.assertEqual((row["verdict"], row["score"]), ("wrong", "52"))
        self.assertEqual(
            row["feedback"],
            "On the river [0,1] the answer is true, but yours gave false. It crosses. It is right "
            "on 61 of 104 crossable and 97 of 97 blocked rivers of the short list. The score is "
            "90 × (61/104 + 97/97 - 1), rounded down and at least 0 "
            f"(seed 7, frogjump {PUZZLE.version}). A note.",
        )

    def test_a_score_of_0_is_not_the_same_as_none(self):
        self.assertEqual(self.row_of(wrong_on([0, 1], SCORE._replace(points=0)))["score"], "0")
        row = self.row_of(no_score("it does not build"))
        self.assertEqual(row["score"], "")
        self.assertEqual(row["feedback"], "This could not be marked: it does not build.")

    def test_earlier_rivers_and_less_time_are_mentioned(self):
        mark = wrong_on([0, 1], SCORE._replace(had_less_time=True), after=[[0, 2], [0, 3]])
        self.assertRegex(
            self.row_of(mark)["feedback"], r"tried after \[0,2\] and \[0,3\], .* got less time"
        )

    def test_a_smaller_stack_and_new_processes_are_mentioned(self):
        mark = wrong_on([0, 1], SCORE._replace(had_less_stack=True, had_new_processes=True))
        self.assertIn(
            "it got a smaller one, of 32 MiB. The score was taken with a new process for each",
            self.row_of(mark)["feedback"],
        )

    def test_a_long_river_goes_into_a_file_beside_the_sheet(self):
        stones = list(range(300))
        self.assertIn("river in marks-river-1.json", self.row_of(wrong_on(stones))["feedback"])
        self.assertEqual(json.loads((self.folder / "marks-river-1.json").read_text()), stones)

    def test_names_that_could_do_harm_stay_text(self):
        for name in ("=1+1.py", "+1", "-1", "@c.txt"):
            self.assertEqual(self.row_of(PASSED, name)["student"], f"'{name}")
        self.row_of(PASSED, "d;=1")
        self.assertIn(b'\n"d;=1",', (self.folder / "marks.csv").read_bytes())

    def test_a_sheet_that_was_changed_meanwhile_is_refused(self):
        self.row_of(PASSED)
        self.sheet.require_whole()
        (self.folder / "marks.csv").write_text("")
        self.assertRaisesRegex(Refusal, "something changed or removed", self.sheet.require_whole)
