"""Partial credit. A stand-in for the solver says what it answers, and how long that takes."""

import re
import unittest
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from frogjump.check.puzzle import Puzzle
from frogjump.check.runner import Outcome, Runner
from frogjump.check.trial import Settings, Trial
from frogjump.grade.score import best_score_of

PUZZLE = Puzzle(1)
HANGS = float("inf")


@dataclass
class Imitation(Runner):
    shares_a_process = True

    solver: object = None  # from a river and those before it in its process, to answer and seconds

    def run(self, rivers, goes_on=lambda _: True):
        outcomes = []
        for place, stones in enumerate(rivers):
            got, seconds = self.solver(stones, rivers[:place])
            if seconds > self._limit(stones):
                return [*outcomes, Outcome(stones, "slow")]
            outcomes.append(self._answer(stones, got, seconds))
        return outcomes


def score_of(*solvers):
    runners = [Imitation(None, SimpleNamespace(plain=None), None, PUZZLE, 10) for _ in solvers]
    for runner, solver in zip(runners, solvers):
        runner.solver = solver
    return best_score_of([Trial(runner, Settings(None, 512), 0, print) for runner in runners])


def wrong_on(rivers):
    return lambda stones, _: (PUZZLE.can_cross(stones) != (stones in rivers), 0)


CROSSABLE = [stones for stones in PUZZLE.short_list if PUZZLE.can_cross(stones)]
BLOCKED = [stones for stones in PUZZLE.short_list if stones not in CROSSABLE]


class Scores(unittest.TestCase):
    def test_the_manuals_worked_example(self):
        manual = (Path(__file__).parents[3] / "docs/grade.md").read_text()
        example = re.search(r"90 × \((\d+)/(\d+) \+ (\d+)/(\d+) − 1\) = (\d+)", manual)
        a, of_a, b, of_b, points = map(int, example.groups())
        score = score_of(wrong_on(CROSSABLE[a:] + BLOCKED[b:]))
        self.assertEqual(score, (points, (a, of_a), (b, of_b), False, False, False))

    def test_the_points_are_rounded_down_and_at_least_0(self):
        for rivers, points in [
            ([], 90),
            (BLOCKED[-1:], 89),
            (CROSSABLE[52:], 45),
            (CROSSABLE, 0),
            (BLOCKED, 0),
            (CROSSABLE + BLOCKED, 0),
        ]:
            self.assertEqual(score_of(wrong_on(rivers)).points, points)

    def test_to_hang_on_a_river_costs_what_a_wrong_answer_there_costs(self):
        rivers = CROSSABLE[20::10]
        hangs = score_of(lambda s, _: (PUZZLE.can_cross(s), HANGS if s in rivers else 0.2))
        self.assertEqual(hangs, score_of(wrong_on(rivers))._replace(had_less_time=True))

    def test_once_past_the_limit_a_solver_gets_less_time(self):
        def takes(seconds):
            return lambda s, _: (PUZZLE.can_cross(s), seconds if len(s) > 1500 else 0)

        def after_hanging(solver):
            return lambda s, before: (True, HANGS) if s == CROSSABLE[20] else solver(s, before)

        self.assertEqual(score_of(takes(3)).points, 90)
        self.assertEqual(score_of(after_hanging(takes(1))).points, 89)
        self.assertLess(score_of(after_hanging(takes(3))).points, 89)

    def test_a_solver_that_keeps_state_is_scored_with_a_process_for_each_river(self):
        score = score_of(lambda stones, before: (PUZZLE.can_cross([*before, stones][0]), 0))
        self.assertEqual((score.points, score.had_new_processes), (90, True))

    def test_of_a_function_and_its_program_the_better_counts(self):
        self.assertEqual(score_of(wrong_on(CROSSABLE), wrong_on(CROSSABLE[52:])).points, 45)
