"""Partial credit for a solver that has failed, from how much of the short list it gets right."""

from __future__ import annotations

import contextlib
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from frogjump.check.errors import Doubt
from frogjump.check.puzzle import Puzzle, River
from frogjump.check.runner import PAST_A_LIMIT, Outcome, Runner
from frogjump.check.trial import Trial

MOST_POINTS = 90
STATE_SAMPLE = 8  # so many failed rivers are tried alone, to see whether kept state is the cause

# A solver that has gone past a limit could take the whole limit on each of 200 rivers, so it gets
# less. A river of LONGEST_RIVER stones gets REDUCED_SHARE of the limit, and a shorter one its part
# of that, but at least LEAST_SECONDS.
REDUCED_SHARE = 1 / 5
LONGEST_RIVER = 2000
LEAST_SECONDS = 0.25
SECONDS_UNTIL_FIRST_ANSWER = 0.1  # for each river, while such a solver has answered none


class Share(NamedTuple):
    right: int
    rivers: int


class Score(NamedTuple):
    points: int
    crossable: Share
    blocked: Share
    had_less_time: bool = False
    had_less_stack: bool = False
    had_new_processes: bool = False


def score_from(outcomes: list[Outcome], puzzle: Puzzle) -> Score:
    """There is an outcome for each river of the short list."""
    right = [outcome.got for outcome in outcomes if outcome.verdict == "passed"]
    answers = [puzzle.can_cross(stones) for stones in puzzle.short_list]
    crossable = Share(right.count(True), answers.count(True))
    blocked = Share(right.count(False), answers.count(False))
    points = int(MOST_POINTS * (Fraction(*crossable) + Fraction(*blocked) - 1))
    had_less_time = any(outcome.verdict in PAST_A_LIMIT for outcome in outcomes)
    return Score(max(points, 0), crossable, blocked, had_less_time, _has_overflowed(outcomes))


def best_score_of(trials: list[Trial]) -> Score:
    """A file may have been tried both as a function and as a program. The first must be usable."""
    scores = [_score_of(trials[0])]
    for trial in trials[1:]:
        with contextlib.suppress(Doubt):
            scores.append(_score_of(trial))
    return max(scores)


def _score_of(trial: Trial) -> Score:
    keeps_state = bool(trial.failure and trial.failure.after)
    outcomes = _run_short_list(trial, keeps_state)
    if trial.runner.shares_a_process and not keeps_state:
        failed = [each.stones for each in outcomes if each.verdict in ("wrong", "crash")]
        sample = failed[:: len(failed) // STATE_SAMPLE + 1]
        runner = _with_stack_after(outcomes, trial.runner)
        keeps_state = any(runner.alone(stones).verdict == "passed" for stones in sample)
        if keeps_state:
            outcomes = _run_short_list(trial, keeps_state)
    return score_from(outcomes, trial.runner.puzzle)._replace(had_new_processes=keeps_state)


def _has_overflowed(outcomes: list[Outcome]) -> bool:
    return any(outcome.overflowed for outcome in outcomes)


def _with_stack_after(outcomes: list[Outcome], runner: Runner) -> Runner:
    """Endless recursion would fill the whole stack on each of 200 rivers."""
    return runner.with_small_stack() if _has_overflowed(outcomes) else runner


def _with_less_time(trial: Trial, has_answered: bool) -> Runner:
    def seconds_for(stones: River) -> float:
        share = REDUCED_SHARE * len(stones) / LONGEST_RIVER
        return max(trial.runner.seconds * share, LEAST_SECONDS)

    if has_answered:
        return replace(trial.plain, shorter_limit=seconds_for)
    return replace(trial.plain, shorter_limit=lambda _: SECONDS_UNTIL_FIRST_ANSWER, patience=0.5)


def _run_short_list(trial: Trial, keeps_state: bool) -> list[Outcome]:
    rivers = trial.runner.puzzle.short_list
    is_past_a_limit = bool(trial.failure and trial.failure.verdict in PAST_A_LIMIT)
    outcomes: list[Outcome] = []
    while len(outcomes) < len(rivers):
        has_answered = trial.tried > 1 or any(outcome.got is not None for outcome in outcomes)
        runner = _with_less_time(trial, has_answered) if is_past_a_limit else trial.runner
        runner = _with_stack_after(outcomes, runner)
        batch = rivers[len(outcomes) :]
        if keeps_state or (is_past_a_limit and not has_answered):
            batch = batch[:1]
        *earlier, last = runner.run(batch)
        if last.verdict in PAST_A_LIMIT and not is_past_a_limit:
            last = trial.plain.alone(last.stones)  # as the first overrun may be chance
            is_past_a_limit = last.verdict in PAST_A_LIMIT
        elif last.verdict == "memory" and earlier:
            last = runner.alone(last.stones)  # as the memory may have leaked from earlier rivers
        if last.got is None and not last.was_read:
            raise Doubt(f"it does not always start: {last.detail}")
        outcomes += [*earlier, last]
    return outcomes
