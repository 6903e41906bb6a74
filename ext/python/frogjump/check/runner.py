"""What the two runners share. A runner reports what happened, and fairness.py judges it."""

from __future__ import annotations

import re
import signal
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar

from frogjump.check.errors import UnfitMachine
from frogjump.check.languages.interface import Build, Job, Language
from frogjump.check.limits import (
    FILES_BYTES,
    MIB,
    SMALL_STACK_BYTES,
    STACK_BYTES,
    lack_of_memory,
    lack_of_stack,
)
from frogjump.check.processes import PATIENCE, Launch, Process
from frogjump.check.puzzle import Puzzle, River

PAST_A_LIMIT = ("slow", "memory")
FILE_TOO_LARGE = "(?i)file too large|file size limit exceeded"  # the error, and the signal
SHOWN_CHARACTERS = 200
BY_SIGNAL = 128  # a shell or a sandbox adds this to the number of a signal


@dataclass(frozen=True)
class Outcome:
    stones: River
    verdict: str
    got: bool | None = None
    detail: str = ""
    seconds: float = 0
    repeats_alone: bool = True
    after: Sequence[River] = ()  # the rivers that must come first in its process, for it to fail
    overflowed: bool = False  # whether it crashed as its stack was full
    floods: bool = False  # whether it printed more than anyone would read
    output: str = ""  # the end of what a whole program printed
    was_read: bool = True  # whether a whole program read its input


GoesOn = Callable[[Outcome], bool]


def end_of(printed: str) -> str:
    words = " ".join(printed[-10 * SHOWN_CHARACTERS :].split())
    return words if len(words) <= SHOWN_CHARACTERS else f"...{words[-SHOWN_CHARACTERS:]}"


@dataclass
class Runner:
    shares_a_process: ClassVar[bool] = False

    language: Language
    build: Build
    job: Job
    puzzle: Puzzle
    seconds: float
    shorter_limit: Callable[[River], float] | None = None  # in seconds, for each river
    patience: float = PATIENCE
    notes: list[str] = field(default_factory=list)
    printed: str = ""  # by the latest process

    def run(self, rivers: Sequence[River], goes_on: GoesOn = lambda _: True) -> list[Outcome]:
        """Stops after a river on which `goes_on` says no, or when its process is of no more use."""
        raise NotImplementedError

    def alone(self, stones: River) -> Outcome:
        return self.run([stones])[0]

    def with_small_stack(self) -> Runner:
        """For the many more runs of a solver that has overflowed. Its crashes name no line."""
        build = self.language.with_small_stack(self.build)
        variables = build.variables | {"FROGJUMP_SMALL_STACK": str(SMALL_STACK_BYTES)}
        return replace(self, build=replace(build, variables=variables))

    def _limit(self, stones: River) -> float:
        return min(self.seconds, self.shorter_limit(stones)) if self.shorter_limit else self.seconds

    def _launch(self, command: list[str] | None, scratch: Path) -> Launch:
        assert command
        (scratch / "work").mkdir()
        # The watch on memory misses a huge table that is hardly touched, so the system refuses one.
        data_bytes = None if self.build.reserves_memory else self._most_bytes + STACK_BYTES
        variables = {**self.build.variables, "ONLINE_JUDGE": "1"}
        return Launch(
            command,
            scratch / "work",
            scratch,
            variables,
            reads=[self.job.folder],
            stack_bytes=self.build.stack_bytes,
            data_bytes=data_bytes,
        )

    @property
    def _most_bytes(self) -> int:
        return (self.job.memory + self.language.runtime_mib) * MIB

    def _answer(self, stones: River, got: bool, seconds: float, detail: str = "") -> Outcome:
        verdict = "passed" if got == self.puzzle.can_cross(stones) else "wrong"
        return Outcome(stones, verdict, got, detail, seconds)

    def _failure(self, stones: River, process: Process, limit: float) -> Outcome:
        """Why a process that has ended by now gave no answer."""
        cause = self.language.explain_crash(process.errors.text(), self.job.source)
        lacks_memory = bool(cause and re.search(self.language.out_of_memory, cause))
        self._require_fit_machine(process, cause, lacks_memory)
        floods = process.output.is_full or process.errors.is_full
        # A sanitizer's report takes time and memory of its own, which are not the solver's.
        was_reporting = bool(cause and self.build.plain)
        if lacks_memory or (process.peak_bytes > self._most_bytes and not was_reporting):
            detail = f"it needed more than {self.job.memory} MiB"
            return Outcome(stones, "memory", detail=detail, floods=floods)
        if process.was_past and not was_reporting:
            detail = f"it did not finish within {limit:g} s"
            if floods:
                detail += ", and printed without end"
            return Outcome(stones, "slow", detail=detail, floods=floods)
        ending = f"it ended {_how(process.status or 0)}"
        if last_words := end_of(process.errors.text()):
            ending += f": {last_words}"
        overflowed = self._has_overflowed(process, cause)
        return Outcome(stones, "crash", detail=cause or ending, overflowed=overflowed)

    def _has_overflowed(self, process: Process, cause: str) -> bool:
        if cause:
            return bool(re.search(self.language.stack_overflow, cause))
        # With no sanitizers, an overflow shows only in the signal and the memory that it took.
        is_full = process.peak_bytes >= self.build.stack_bytes
        return is_full and _signal_in(process.status or 0) == signal.SIGSEGV

    def _require_fit_machine(self, process: Process, cause: str, lacks_memory: bool) -> None:
        """Raises if a limit other than the solver's time and memory may have ended the process."""
        ending = cause or f"it ended {_how(process.status or 0)}"
        by_signal = _signal_in(process.status or 0)
        may_be_the_stack = by_signal or re.search(self.language.may_be_the_stack, cause)
        if re.search(FILE_TOO_LARGE, ending):
            lack = f"a file may have {FILES_BYTES // MIB:,} MiB at most, or what `ulimit -f` allows"
        elif lacks_memory:
            lack = lack_of_memory(self._most_bytes + STACK_BYTES)
        else:
            lack = lack_of_stack() if may_be_the_stack else ""
        if lack:
            raise UnfitMachine(f"{ending}, but {lack}")


def _signal_in(status: int) -> int | None:
    number = -status if status < 0 else status - BY_SIGNAL
    return number if number in signal.valid_signals() else None


def _how(status: int) -> str:
    number = _signal_in(status)
    return f"by a signal ({signal.strsignal(number)})" if number else f"with status {status}"
