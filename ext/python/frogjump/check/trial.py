"""Tries a solver in one shape, and finds the smallest river that it fails."""

from __future__ import annotations

import contextlib
import functools
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from frogjump.check.errors import Doubt
from frogjump.check.fairness import doubt_about
from frogjump.check.processes import POLL_SECONDS
from frogjump.check.puzzle import River
from frogjump.check.runner import PAST_A_LIMIT, Outcome, Runner
from frogjump.check.shrink import Budget, fewest, shrink
from frogjump.check.source import SolverNames

# Counted from the end of the build.
RIVERS_UNTIL_SECONDS = 20
SHRINK_UNTIL_SECONDS = 26

SHRINK_SECONDS = (2, 10)  # at least, and at most
SHRINK_WORK = 40_000  # when marking, in place of a time
MORE_FOR_A_PROGRAM = 300  # when marking, after the short list
SMALL_STONES = 8


@dataclass(frozen=True)
class Settings:
    seconds: float | None  # None for each language's own
    memory: int
    runs_all: bool = False
    solver: SolverNames = field(default_factory=SolverNames)
    is_marking: bool = False  # then nothing depends on the clock
    only_short_list: bool = False  # and then a failing river is not shrunk
    river: River | None = None  # the only one to try


@dataclass
class Trial:
    runner: Runner
    settings: Settings
    started: float
    show: Callable[[str], None]
    failure: Outcome | None = None
    was_read: bool = False  # whether a program read the river that it failed
    tried: int = 0
    notes: list[str] = field(default_factory=list)
    seconds: float = POLL_SECONDS  # on the slowest river that it got right

    @functools.cached_property
    def plain(self) -> Runner:
        """The runner without sanitizers, whose time and memory must not count against a solver."""
        build, before = self.runner.build.plain, time.monotonic()
        runner = replace(self.runner, build=build()) if build else self.runner
        self.started += time.monotonic() - before
        return runner

    def run(self) -> Trial:
        """It raises Doubt for a failure that may not be the solver's."""
        only = self.settings.river
        self._find_failure([only] if only else self.runner.puzzle.short_list, lambda: True)
        if only:
            self.notes.append("Only the river that you gave was tried.")
        elif not self.settings.only_short_list:
            self._run_the_others()
            if self.failure and self.failure.repeats_alone:
                self._shrink(self.failure)
        return self

    def _run_the_others(self) -> None:
        settings, others = self.settings, self.runner.puzzle.others
        if settings.is_marking and not settings.runs_all and not self.runner.shares_a_process:
            others = others[:MORE_FOR_A_PROGRAM]
            self.notes.append(
                f"As a whole program, it gets the short list and {len(others)} more rivers, "
                "not all."
            )

        def has_time() -> bool:
            is_early = time.monotonic() < self.started + RIVERS_UNTIL_SECONDS
            return is_early or settings.runs_all or settings.is_marking

        if not self.failure:
            others = self._find_failure(others, has_time)
        if self.failure:  # only the small rivers that are shorter can improve on it
            most = min(len(self.failure.stones) - 1, SMALL_STONES)
            self._find_failure(sorted((r for r in others if len(r) <= most), key=len), has_time)
        elif others:
            self.notes.append(
                f"{len(others)} rivers were left out after {RIVERS_UNTIL_SECONDS} s; "
                "--all runs them."
            )

    def _find_failure(self, rivers: list[River], has_time: Callable[[], bool]) -> list[River]:
        """Runs the rivers until one fails or the time is up. Returns those that were not run."""

        def goes_on(outcome: Outcome) -> bool:
            self.show(f"river {self.tried + 1} of {self.runner.puzzle.count}")
            self.tried += 1
            return outcome.verdict == "passed" and has_time()

        while rivers and has_time():
            tried = self.tried
            *earlier, last = self.runner.run(rivers, goes_on)
            self.tried, rivers = tried + len(earlier) + 1, rivers[len(earlier) + 1 :]
            last = self._confirm(last, [outcome.stones for outcome in earlier])
            if last.verdict != "passed":
                self.failure = last
                break
            self.seconds = max(self.seconds, *(each.seconds for each in [*earlier, last]))
        return rivers

    def _confirm(self, seen: Outcome, earlier: list[River]) -> Outcome:
        """Runs a failing river again, in a process of its own."""
        if seen.verdict == "passed":
            return seen
        self.was_read = seen.was_read and not self.runner.shares_a_process
        doubt = doubt_about(self.runner, seen)
        if doubt and not earlier:
            raise Doubt(doubt)  # it had a new process already, so do not wait out a limit again
        if seen.verdict in PAST_A_LIMIT:
            seen = self._repeat_past_a_limit(seen)
        if doubt and seen.verdict != "passed":
            raise Doubt(doubt)
        if seen.verdict in ("passed", *PAST_A_LIMIT):
            return seen
        again = self.runner.alone(seen.stones)
        if again.verdict in ("wrong", "crash"):
            return again
        if seen.overflowed and again.verdict in PAST_A_LIMIT:
            return seen  # to fill the stack takes about as much as the limits allow

        def are_enough(before: list[River]) -> bool:
            outcomes = self.runner.run([*before, seen.stones])
            return len(outcomes) > len(before) and outcomes[-1].verdict == seen.verdict

        if self.runner.shares_a_process and earlier and are_enough(earlier):
            budget = self._budget()
            after = fewest(earlier, lambda some: budget.pay_for(some) and are_enough(some))
            # Chance alone could have come this far, and will hardly do so three times more.
            if all(are_enough(after) and not are_enough([]) for _ in range(3)):
                return replace(seen, after=after, repeats_alone=False)
        self.notes.append("The failure did not repeat, so the solver does not always do the same.")
        return replace(seen, repeats_alone=False)

    def _repeat_past_a_limit(self, seen: Outcome) -> Outcome:
        again = self.plain.alone(seen.stones)
        if again.verdict == "passed":
            limit = "time" if seen.verdict == "slow" else "memory"
            how = "in a new process" + ("" if self.plain is self.runner else " with no sanitizers")
            self.notes.append(f"It went past the limit of {limit}, but that did not repeat {how}.")
        return again

    def _budget(self, kept_seconds: float = 0) -> Budget:
        if self.settings.is_marking:
            return Budget(math.inf, SHRINK_WORK)
        least, most = SHRINK_SECONDS
        seconds = min(max(self.started + SHRINK_UNTIL_SECONDS - time.monotonic(), least), most)
        return Budget(time.monotonic() + seconds - kept_seconds, math.inf)

    def _shrink(self, failure: Outcome) -> None:
        if failure.verdict in PAST_A_LIMIT and self.settings.is_marking:
            return  # the smallest river that is too slow would depend on the machine
        runner = self.plain if failure.verdict in PAST_A_LIMIT else self.runner
        # To show that a river is slow takes the whole limit, and then again to confirm it.
        is_slow = failure.verdict == "slow"
        budget = self._budget(2 * runner.seconds if is_slow else 0)
        searcher = runner.with_small_stack() if failure.overflowed else runner
        found = [failure]

        def goes_on(outcome: Outcome) -> bool:
            has_more = budget.pay_for([outcome.stones], is_new_process=not runner.shares_a_process)
            return has_more and outcome.verdict != failure.verdict

        def first_failing(rivers: list[River]) -> River | None:
            while rivers:
                self.show(f"shrinking {len(found[-1].stones)} stones")
                if not budget.pay_for([]):
                    raise TimeoutError
                seconds = runner.seconds if is_slow else min(runner.seconds, budget.seconds)
                outcomes = replace(searcher, seconds=seconds).run(rivers, goes_on)
                if outcomes[-1].verdict == failure.verdict:
                    found.append(outcomes[-1])
                    return outcomes[-1].stones
                if outcomes[-1].verdict in PAST_A_LIMIT and self.settings.is_marking:
                    raise TimeoutError
                rivers = rivers[len(outcomes) :]
            return None

        with contextlib.suppress(TimeoutError):
            shrink(failure.stones, first_failing)
        # The rivers of a batch share a process, so the smallest must also fail alone.
        for smaller in reversed(found[1:][-2:]):
            again = runner.alone(smaller.stones)
            if again.verdict == failure.verdict and not doubt_about(self.runner, again):
                self.failure = again
                return
