"""Runs one file on the rivers of frog_tests, and decides its verdict."""

from __future__ import annotations

import contextlib
import tempfile
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from frogjump.check.driver import Absent, Driver, Outcome
from frogjump.check.languages import LOOKED_FOR, Build, Unusable, language_of
from frogjump.check.puzzle import Puzzle, River
from frogjump.check.shrink import shrink

# Shrinking ends this long after the file's check began, but gets at least the second number.
SHRINK_UNTIL_SECONDS = 22
SHRINK_AT_LEAST_SECONDS = 6

# A program that answers neither of these is not of the shape that was looked for.
EASY_RIVERS = ([0, 1], [0, 1, 3, 5, 6, 8, 12, 17])


@dataclass(frozen=True)
class Settings:
    seconds: float | None  # None for each language's own
    memory: int


@dataclass(frozen=True)
class Result:
    """The keys of --json, in order."""

    file: str
    verdict: str
    stones: River | None = None
    expected: bool | None = None
    got: bool | None = None
    detail: str = ""
    tried: int = 0


def check_file(
    file: str, puzzle: Puzzle, settings: Settings, show: Callable[[str], None]
) -> Result:
    source = Path(file).absolute()
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="frogjump-") as name, contextlib.ExitStack() as drivers:

        def driver_for(build: Build, shape: str) -> Driver:
            driver = Driver(build, shape, Path(name), settings.memory)
            drivers.callback(driver.close)
            return driver

        try:
            if not source.is_file():
                raise Unusable("it is a folder" if source.is_dir() else "there is no such file")
            language = language_of(source)
            show("building")
            build = language.build(source, Path(name), settings.memory)
            seconds = settings.seconds or language.seconds
            return Trial(file, puzzle, seconds, started, driver_for, show).run(build)
        except (Unusable, OSError) as error:
            return Result(file, "unusable", detail=str(error))


@dataclass
class Trial:
    file: str
    puzzle: Puzzle
    seconds: float
    started: float
    driver_for: Callable[[Build, str], Driver]
    show: Callable[[str], None]
    unchecked: Driver | None = None  # once a failure of time or memory has needed it

    def run(self, build: Build) -> Result:
        function = self.driver_for(build, "function")
        try:
            result, driver = self._first_failure(function)
        except Absent as absent:
            program = self.driver_for(function.build, "program")
            if why_not := self._why_no_program(program, self.seconds):
                raise Unusable(
                    f"{str(absent) or why_not}; frogjump looks for {LOOKED_FOR}"
                ) from None
            result, driver = self._first_failure(program)
        else:
            # In a whole program, the function may rely on what main() has read or checked.
            program = self.driver_for(function.build, "program")
            if result.verdict in ("wrong", "crash") and self._passes_as_program(program, result):
                as_program, witness = self._first_failure(program)
                if as_program.verdict == "passed" or as_program.tried > result.tried:
                    result, driver = as_program, witness
        return self._shrunk(result, driver) if result.stones else result

    def _why_no_program(self, program: Driver, seconds: float) -> str | None:
        try:
            for stones in EASY_RIVERS:
                outcome = program.run(stones, seconds)
                if outcome.kind not in ("silent", "crash"):
                    return None
        except Absent:
            return "it has no solver"
        return f"it has no such function, and as a program, {outcome.detail}"

    def _passes_as_program(self, program: Driver, failure: Result) -> bool:
        with contextlib.suppress(Absent):
            assert failure.stones
            return program.run(failure.stones, min(self.seconds, 2)).got == failure.expected
        return False

    def _judge(self, stones: River, outcome: Outcome) -> Result:
        expected = self.puzzle.can_cross(stones)
        if outcome.got == expected:
            return Result(self.file, "passed")
        if outcome.kind == "answer":
            return Result(
                self.file, "wrong", stones, expected, outcome.got, self.puzzle.explain(stones)
            )
        verdict = "wrong" if outcome.kind == "silent" else outcome.kind
        return Result(self.file, verdict, stones, expected, None, outcome.detail)

    def _first_failure(self, driver: Driver) -> tuple[Result, Driver]:
        """Also gives the driver that showed the failure."""
        waiting = deque(self.puzzle.tests)
        tried = 0
        while waiting:
            suite, stones = waiting.popleft()
            self.show(f"river {tried + 1} of {len(self.puzzle.tests)}")
            before = time.monotonic()
            result = self._judge(stones, driver.run(stones, self.seconds))
            tried += 1
            if result.stones:
                witness = self._witness_for(result, driver)
                result = self._judge(stones, witness.run_alone(stones, self.seconds))
                if result.stones:
                    return replace(result, tried=tried), witness
            if suite == "random" and time.monotonic() - before > self.seconds / 20:
                # If the solver's time is exploding, the next many rivers would each take nearly the
                # limit. So those that are half as long again go first.
                waiting = deque(
                    sorted(waiting, key=lambda test: 2 * len(test[1]) < 3 * len(stones))
                )
        return Result(
            self.file, "passed", detail=f"it is right on all {tried} rivers", tried=tried
        ), driver

    def _witness_for(self, failure: Result, driver: Driver) -> Driver:
        """The time and memory that sanitizers cost must not count against a solution."""
        if failure.verdict not in ("slow", "memory") or not driver.build.unchecked:
            return driver
        self.unchecked = self.unchecked or self.driver_for(driver.build.unchecked(), driver.shape)
        return self.unchecked

    def _shrunk(self, failure: Result, driver: Driver) -> Result:
        now = time.monotonic()
        deadline = max(self.started + SHRINK_UNTIL_SECONDS, now + SHRINK_AT_LEAST_SECONDS)
        # To show that a river is slow takes the whole limit, and then again to confirm it.
        is_slow = failure.verdict == "slow"
        reserve = 2 * self.seconds if is_slow else 0
        found = [failure]

        def fails(stones: River) -> bool:
            self.show(f"shrinking {len(found[-1].stones or [])} stones")
            seconds = self.seconds if is_slow else min(self.seconds, deadline - time.monotonic())
            result = self._judge(stones, driver.run(stones, seconds))
            if result.verdict == failure.verdict:
                found.append(result)
            return result.verdict == failure.verdict

        assert failure.stones
        shrink(failure.stones, fails, lambda: time.monotonic() + reserve < deadline)

        # A solver need not do the same each time, so the smallest river must fail once more.
        for result in reversed(found[1:][-2:]):
            assert result.stones
            again = self._judge(result.stones, driver.run_alone(result.stones, self.seconds))
            if again.verdict == failure.verdict:
                return replace(again, tried=failure.tried)
        return failure
