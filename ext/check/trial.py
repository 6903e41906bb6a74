"""Tries a solver in one shape: finds the smallest river that it fails, and scores it."""

from __future__ import annotations

import contextlib
import functools
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from frogjump.check.processes import POLL_SECONDS
from frogjump.check.puzzle import River
from frogjump.check.runners import Outcome, Runner
from frogjump.check.shrink import fewest, shrink

# Counted from the start of a file's check.
RIVERS_UNTIL_SECONDS = 20
SHRINK_UNTIL_SECONDS = 26

SHRINK_AT_LEAST_SECONDS = 2
SMALL_STONES = 8
PAST_A_LIMIT = ("slow", "memory")


@dataclass(frozen=True)
class Settings:
    seconds: float | None  # None for each language's own
    memory: int
    runs_all: bool = False
    river: River | None = None  # the only one to try
    shrink_seconds: float = 10


@dataclass
class Trial:
    runner: Runner
    settings: Settings
    started: float
    show: Callable[[str], None]
    seen_before: list[Outcome] = field(default_factory=list)  # while its shape was being found
    failure: Outcome | None = None
    tried: int = 0
    notes: list[str] = field(default_factory=list)
    time_outs: list[River] = field(default_factory=list)  # those that repeated
    seconds: float = POLL_SECONDS  # on the slowest river that it got right

    @functools.cached_property
    def plain(self) -> Runner:
        """The time and memory that a build's checks cost must not count against a solution."""
        build = self.runner.build.plain
        return replace(self.runner, build=build()) if build else self.runner

    def run(self) -> Trial:
        puzzle, only = self.runner.puzzle, self.settings.river
        self._find_failure([only] if only else puzzle.short_list, math.inf)
        for outcome in self.seen_before:
            if outcome.verdict in ("wrong", "crash") and not self.failure:
                self.failure = self._confirm(outcome, [])
        if only:
            self.notes.append("Only the river that you gave was tried.")
            return self
        # After a failure, only the small rivers that are shorter can improve on it.
        most = min(len(self.failure.stones) - 1, SMALL_STONES) if self.failure else math.inf
        deadline = math.inf if self.settings.runs_all else self.started + RIVERS_UNTIL_SECONDS
        if left_out := self._find_failure([r for r in puzzle.others if len(r) <= most], deadline):
            self.notes.append(
                f"{left_out} rivers were left out after {RIVERS_UNTIL_SECONDS} s; --all runs them."
            )
        if self.failure and self.failure.repeats_alone:
            self._shrink(self.failure)
        return self

    def _find_failure(self, rivers: list[River], deadline: float) -> int:
        """Returns how many rivers the deadline left out."""

        def goes_on(outcome: Outcome) -> bool:
            self.show(f"river {self.tried + 1} of {self.runner.puzzle.count}")
            self.tried += 1
            return outcome.verdict == "passed" and time.monotonic() < deadline

        while rivers and time.monotonic() < deadline:
            tried = self.tried
            *earlier, last = self.runner.run(rivers, goes_on)
            self.tried, rivers = tried + len(earlier) + 1, rivers[len(earlier) + 1 :]
            last = self._confirm(last, [outcome.stones for outcome in earlier])
            if last.verdict != "passed":
                self.failure = last
                return 0
            self.seconds = max(self.seconds, *(each.seconds for each in [*earlier, last]))
        return len(rivers)

    def _confirm(self, seen: Outcome, earlier: list[River]) -> Outcome:
        """Runs a failing river again, in a process of its own."""
        if seen.verdict == "passed":
            return seen
        if seen.verdict in PAST_A_LIMIT:
            return self._repeat_past_a_limit(seen)
        again = self.runner.alone(seen.stones)
        if again.verdict in ("wrong", "crash"):
            return again

        def are_enough(before: list[River]) -> bool:
            outcomes = self.runner.run([*before, seen.stones])
            return len(outcomes) > len(before) and outcomes[-1].verdict == seen.verdict

        if self.runner.shares_a_process and earlier and are_enough(earlier):
            deadline = self._shrink_deadline()
            after = fewest(earlier, lambda some: time.monotonic() < deadline and are_enough(some))
            # Chance alone could have come this far, and will hardly do so three times more.
            if all(are_enough(after) and not are_enough([]) for _ in range(3)):
                return replace(seen, after=after, repeats_alone=False)
        self.notes.append("The failure did not repeat, so the solver does not always do the same.")
        return replace(seen, repeats_alone=False)

    def _repeat_past_a_limit(self, seen: Outcome) -> Outcome:
        again = self.plain.alone(seen.stones)
        if again.verdict == "slow":
            self.time_outs.append(seen.stones)
        if again.verdict == "passed":
            limit = "time" if seen.verdict == "slow" else "memory"
            how = "in a new process" + ("" if self.plain is self.runner else " with no sanitizers")
            self.notes.append(f"It went past the limit of {limit}, but that did not repeat {how}.")
        return again

    def _shrink_deadline(self) -> float:
        left = self.started + SHRINK_UNTIL_SECONDS - time.monotonic()
        seconds = min(max(left, SHRINK_AT_LEAST_SECONDS), self.settings.shrink_seconds)
        return time.monotonic() + seconds

    def _shrink(self, failure: Outcome) -> None:
        runner = self.plain if failure.verdict in PAST_A_LIMIT else self.runner
        # To show that a river is slow takes the whole limit, and then again to confirm it.
        is_slow = failure.verdict == "slow"
        deadline = self._shrink_deadline() - (2 * runner.seconds if is_slow else 0)
        found = [failure]

        def first_failing(rivers: list[River]) -> River | None:
            while rivers:
                self.show(f"shrinking {len(found[-1].stones)} stones")
                if (left := deadline - time.monotonic()) <= 0:
                    raise TimeoutError
                hasty = runner if is_slow else replace(runner, seconds=min(runner.seconds, left))
                outcomes = hasty.run(
                    rivers, lambda o: o.verdict != failure.verdict and time.monotonic() < deadline
                )
                if outcomes[-1].verdict == failure.verdict:
                    found.append(outcomes[-1])
                    return outcomes[-1].stones
                rivers = rivers[len(outcomes) :]
            return None

        with contextlib.suppress(TimeoutError):
            shrink(failure.stones, first_failing)
        # The rivers of a batch share a process, so the smallest must also fail alone.
        for smaller in reversed(found[1:][-2:]):
            if (again := runner.alone(smaller.stones)).verdict == failure.verdict:
                self.failure = again
                return
