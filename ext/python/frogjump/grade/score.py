"""Partial credit for a solver that has failed, from how much of the short list it gets right."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from frogjump.check.errors import Doubt
from frogjump.check.puzzle import River
from frogjump.check.runner import PAST_A_LIMIT, Outcome, Runner
from frogjump.check.trial import Trial

MOST_POINTS = 90
SAMPLE = 8  # failed rivers that are tried alone, to see whether state is the cause
# Once a solver is known to go past a limit, the longest river gets this share of the time.
SHORT_SHARE, LONGEST_RIVER, LEAST_SECONDS = 1 / 5, 2000, 0.25
GLIMPSE_SECONDS = 0.1  # for as long as such a solver has not answered any river


class Share(NamedTuple):
    right: int
    rivers: int


class Score(NamedTuple):
    points: int
    crossable: Share
    blocked: Share
    was_hurried: bool


def score_of(trial: Trial) -> Score:
    puzzle = trial.runner.puzzle
    keeps_state = bool(trial.failure and trial.failure.after)
    outcomes = _run_short_list(trial, keeps_state)
    if trial.runner.shares_a_process and not keeps_state:
        failed = [o.stones for o in outcomes if o.verdict in ("wrong", "crash")]
        sample = failed[:: len(failed) // SAMPLE + 1]
        if any(trial.runner.alone(stones).verdict == "passed" for stones in sample):
            outcomes = _run_short_list(trial, keeps_state=True)

    right = [o.got for o in outcomes if o.verdict == "passed"]
    answers = [puzzle.can_cross(stones) for stones in puzzle.short_list]
    a, b = (Share(right.count(kind), answers.count(kind)) for kind in (True, False))
    points = max(int(MOST_POINTS * (Fraction(*a) + Fraction(*b) - 1)), 0)
    return Score(points, a, b, any(o.verdict in PAST_A_LIMIT for o in outcomes))


def _hurried(trial: Trial, has_answered: bool) -> Runner:
    def short_limit(stones: River) -> float:
        return max(trial.runner.seconds * SHORT_SHARE * len(stones) / LONGEST_RIVER, LEAST_SECONDS)

    if has_answered:
        return replace(trial.plain, haste=short_limit)
    return replace(trial.plain, haste=lambda _: GLIMPSE_SECONDS, patience=0.5)


def _run_short_list(trial: Trial, keeps_state: bool) -> list[Outcome]:
    rivers = trial.runner.puzzle.short_list
    is_slow = bool(trial.failure and trial.failure.verdict in PAST_A_LIMIT)
    outcomes: list[Outcome] = []
    while len(outcomes) < len(rivers):
        has_answered = trial.tried > 1 or any(outcome.got is not None for outcome in outcomes)
        runner = _hurried(trial, has_answered) if is_slow else trial.runner
        is_alone = keeps_state or (is_slow and not has_answered)
        *earlier, last = runner.run(rivers[len(outcomes) :][: 1 if is_alone else None])
        # Memory may have leaked from the earlier rivers, and the first overrun may be chance.
        if last.verdict in PAST_A_LIMIT and (not is_slow or (earlier and last.verdict == "memory")):
            last = (runner if is_slow else trial.plain).alone(last.stones)
            is_slow |= last.verdict in PAST_A_LIMIT
        if last.got is None and not last.was_read:
            raise Doubt(f"it does not always start: {last.detail}")
        outcomes += [*earlier, last]
    return outcomes
