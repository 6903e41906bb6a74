"""Partial credit for a solver that has failed, from how much of the short list it gets right."""

from __future__ import annotations

from fractions import Fraction

from frogjump.check.puzzle import River
from frogjump.check.runners import Outcome
from frogjump.check.trial import PAST_A_LIMIT, Trial

MOST_POINTS = 90
MOST_TIME_OUTS = 2
SAMPLE = 8  # failed rivers that are tried alone, to see whether state is the cause


def score_of(trial: Trial) -> int:
    puzzle = trial.runner.puzzle
    keeps_state = bool(trial.failure and trial.failure.after)
    outcomes = _run_short_list(trial, keeps_state)
    if trial.runner.shares_a_process and not keeps_state:
        failed = [o.stones for o in outcomes if o.verdict in ("wrong", "crash")]
        sample = failed[:: len(failed) // SAMPLE + 1]
        if any(trial.runner.alone(stones).verdict == "passed" for stones in sample):
            outcomes = _run_short_list(trial, keeps_state=True)

    slow = [len(o.stones) for o in outcomes if o.verdict == "slow"]
    too_long = min(slow) if len(slow) >= MOST_TIME_OUTS else float("inf")
    right = [o.got for o in outcomes if o.verdict == "passed" and len(o.stones) < too_long]
    answers = [puzzle.can_cross(stones) for stones in puzzle.short_list]
    shares = sum(Fraction(right.count(kind), answers.count(kind)) for kind in (True, False))
    return max(int(MOST_POINTS * (shares - 1)), 0)


def _run_short_list(trial: Trial, keeps_state: bool) -> list[Outcome]:
    """The list is in order of length, so nothing after the second time-out can count."""
    rivers: list[River] = trial.runner.puzzle.short_list
    known = trial.time_outs
    outcomes: list[Outcome] = []
    while (
        len(outcomes) < len(rivers) and sum(o.verdict == "slow" for o in outcomes) < MOST_TIME_OUTS
    ):
        trial.show(f"scoring river {len(outcomes) + 1} of {len(rivers)}")
        rest = rivers[len(outcomes) :][: 1 if keeps_state else None]
        # A river that has timed out twice already need not do so again.
        batch = rest[: next((place for place, r in enumerate(rest) if r in known), None)]
        *earlier, last = trial.runner.run(batch) if batch else [Outcome(rest[0], "slow")]
        is_settled = not batch or (
            known and last.verdict == "slow" and not trial.runner.build.plain
        )
        if last.verdict in PAST_A_LIMIT and not is_settled:
            last = trial.plain.alone(last.stones)
        outcomes += [*earlier, last]
    return outcomes
