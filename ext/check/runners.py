"""The two ways to run a solution on rivers: as a function under a driver, or as a whole program.

A driver is a small program in the solution's language. It loads the solution once, with empty
input, and calls it on each line of the file FROGJUMP_RIVERS: a count, then the stones. It leaves a
crash to its runtime. As it goes, it adds lines to the file FROGJUMP_REPLIES:

    note TEXT       something that weakens the verdict
    ready           it has loaded a solver. If the file has none, the driver ends without this
    true [VALUE]    or false, for each river. VALUE is what was returned, if that was no boolean
"""

from __future__ import annotations

import os
import re
import signal
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, ClassVar

from frogjump.check.language import Build, Job, Language, Unusable
from frogjump.check.processes import MIB, STACK_BYTES, Process
from frogjump.check.puzzle import Puzzle, River

LOAD_SECONDS = 10
WORDS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}
MEMO_ADVICE = (
    ". Remember the answer for each (stone, last jump) that occurs, so none is tried twice"
)


class NotLoaded(Unusable):
    """The driver got no solver from the file. There is no message if the file simply has none."""


@dataclass(frozen=True)
class Outcome:
    stones: River
    verdict: str
    got: bool | None = None
    detail: str = ""
    seconds: float = 0
    repeats_alone: bool = True
    after: Sequence[River] = ()  # the rivers that must come first in its process, for it to fail


GoesOn = Callable[[Outcome], bool]


@dataclass
class Runner:
    shares_a_process: ClassVar[bool] = False

    language: Language
    build: Build
    job: Job
    puzzle: Puzzle
    seconds: float
    cwd: Path | None = None
    notes: list[str] = field(default_factory=list)
    printed: str = ""  # by the latest process

    def run(self, rivers: Sequence[River], goes_on: GoesOn = lambda _: True) -> list[Outcome]:
        """Stops after a river on which `goes_on` says no, or that gets no answer."""
        raise NotImplementedError

    def alone(self, stones: River) -> Outcome:
        return self.run([stones])[0]

    def _start(
        self, command: list[str] | None, stdin: IO[bytes] | None, variables: dict[str, str]
    ) -> Process:
        assert command
        # The watch on memory misses a huge table that is hardly touched, so the system refuses one.
        data_bytes = None if self.build.reserves_memory else self._most_bytes + STACK_BYTES
        variables = {**variables, **self.build.variables, "ONLINE_JUDGE": "1"}
        return Process(command, self.job.folder, variables, stdin, self.cwd, data_bytes)

    @property
    def _most_bytes(self) -> int:
        return (self.job.memory + self.language.runtime_mib) * MIB

    def _answer(self, stones: River, got: bool, seconds: float, detail: str = "") -> Outcome:
        verdict = "passed" if got == self.puzzle.can_cross(stones) else "wrong"
        return Outcome(stones, verdict, got, detail, seconds)

    def _failure(self, stones: River, process: Process) -> Outcome:
        """Why a process that has ended by now gave no answer."""
        cause = self.language.explain_crash(process.errors.text(), self.job.source)
        lacks_memory = bool(cause and re.search(self.language.out_of_memory, cause))
        # A sanitizer's report takes time and memory of its own, and must not pass for either.
        if lacks_memory or not (cause and self.build.plain):
            if lacks_memory or process.peak_bytes > self._most_bytes:
                detail = f"it needed more than {self.job.memory} MiB{MEMO_ADVICE}"
                return Outcome(stones, "memory", detail=detail)
            if process.was_past:
                detail = f"it gave no answer within {self.seconds:g} s{MEMO_ADVICE}"
                return Outcome(stones, "slow", detail=detail)
        status = process.status or 0
        ended = (
            f"by a signal ({signal.strsignal(-status)})" if status < 0 else f"with status {status}"
        )
        last_words = "".join(f": {line[:200]}" for line in process.errors.text().splitlines()[-1:])
        return Outcome(stones, "crash", detail=cause or f"it ended {ended}{last_words}")


class FunctionRunner(Runner):
    """As on LeetCode, one process answers river after river."""

    shares_a_process = True

    def run(self, rivers: Sequence[River], goes_on: GoesOn = lambda _: True) -> list[Outcome]:
        names = {"FROGJUMP_RIVERS": "frogjump.rivers", "FROGJUMP_REPLIES": "frogjump.replies"}
        requests, replies = (self.job.folder / name for name in names.values())
        requests.write_text("".join(f"{len(r)} {' '.join(map(str, r))}\n" for r in rivers))
        outcomes: list[Outcome] = []
        is_ready = False
        with replies.open("w+b") as told, self._start(self.build.function, None, names) as process:
            for word, text, seconds in self._replies(process, told):
                is_ready |= word == "ready"
                if word == "note":
                    self.notes.append(text)
                elif word in WORDS and len(outcomes) < len(rivers):
                    text = text and f"It returned {text[:60]}, which counts as {word}. "
                    outcomes.append(self._answer(rivers[len(outcomes)], WORDS[word], seconds, text))
                    if not goes_on(outcomes[-1]) and len(outcomes) < len(rivers):
                        return outcomes
        self.printed = process.output.text() + process.errors.text()
        if not is_ready:
            failure = replace(self, seconds=LOAD_SECONDS)._failure([], process)
            cause = failure.detail.removesuffix(MEMO_ADVICE)
            raise NotLoaded("" if process.status == 0 else f"it does not load: {cause}")
        if len(outcomes) < len(rivers):
            outcomes.append(self._failure(rivers[len(outcomes)], process))
        return outcomes

    def _replies(self, process: Process, told: IO[bytes]) -> Iterator[tuple[str, str, float]]:
        """Each one's word, text and time, until the process ends or passes a limit."""
        limit: float = LOAD_SECONDS
        unread = b""
        while process.status is None and not process.is_past(limit):
            seconds = process.seconds  # what comes after this may be a later river's
            process.poll()
            is_too_large = process.peak_bytes > self._most_bytes
            *lines, unread = (unread + told.read()).split(b"\n")
            for line in lines:
                word, _, text = line.decode(errors="replace").strip().partition(" ")
                if is_too_large and word in WORDS:
                    return
                yield word, text, seconds
                process.start_lap()
                seconds, limit = 0, self.seconds if word == "ready" else limit
            if is_too_large:
                return


class ProgramRunner(Runner):
    """A process for each river, which is its standard input."""

    has_read = False  # whether any of them has read its input

    def run(self, rivers: Sequence[River], goes_on: GoesOn = lambda _: True) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for stones in rivers:
            outcomes.append(self._run_one(stones))
            if not goes_on(outcomes[-1]) or outcomes[-1].got is None:
                break
        return outcomes

    def _run_one(self, stones: River) -> Outcome:
        path = self.job.folder / "frogjump.input"
        path.write_bytes(f"{len(stones)}\n{' '.join(map(str, stones))}\n".encode())
        os.utime(path, (0, 1))  # a read through /dev/stdin shows only in the time of access
        with (
            path.open("rb", buffering=0) as given,
            self._start(self.build.program, given, {}) as process,
        ):
            process.wait(self.seconds + self.language.start_seconds, self._most_bytes)
            self.has_read |= given.tell() > 0 or os.fstat(given.fileno()).st_atime > 0
        output, errors = process.output.text(), process.errors.text()
        self.printed = output + errors
        if process.status == 0 and not process.was_past and process.peak_bytes <= self._most_bytes:
            last_word = re.findall(r"-?\d+(?:\.\d+)?\b|\w+", output[-200:].lower())[-1:]
            if (got := WORDS.get("".join(last_word))) is not None:
                return self._answer(stones, got, process.seconds)
            if not self.language.explain_crash(errors, self.job.source):  # as a thread may have
                detail = f"it printed {output.strip()[-60:]!r}, not true or false"
                return Outcome(stones, "wrong", detail=detail)
        return self._failure(stones, process)
