"""Runs a solution as a whole program: a process for each river, which is its standard input."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from frogjump.check.processes import Process
from frogjump.check.puzzle import River
from frogjump.check.runner import GoesOn, Outcome, Runner, end_of

ANSWERS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}
START_SECONDS = 2  # a program has at least this long to start and to read its input
KEPT_CHARACTERS = 20_000


def judge_input(stones: River) -> str:
    """The count on one line, and the stones on the next."""
    return f"{len(stones)}\n{' '.join(map(str, stones))}\n"


def words_in(output: str) -> list[str]:
    return re.findall(r"-?\d+(?:\.\d+)?\b|\w+", output.lower())


def answer_in(output: str) -> bool | None:
    return ANSWERS.get("".join(words_in(output[-200:])[-1:]))


def _has_been_read(given: IO[bytes]) -> bool:
    return given.tell() > 0 or os.fstat(given.fileno()).st_atime > 0


@dataclass
class ProgramRunner(Runner):
    is_command: bool = False  # whether it came from --run, and so runs in the current folder
    form: Callable[[River], str] = judge_input

    def run(self, rivers: Sequence[River], goes_on: GoesOn = lambda _: True) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for stones in rivers:
            outcomes.append(self._run_one(stones))
            if not goes_on(outcomes[-1]) or outcomes[-1].got is None:
                break
        return outcomes

    def _run_one(self, stones: River) -> Outcome:
        with self.job.scratch() as scratch:
            path = scratch / "input"
            path.write_bytes(self.form(stones).encode())
            os.utime(path, (0, 1))  # a read through /dev/stdin shows only in the time of access
            launch = self._launch(self.build.program, scratch)
            cwd = Path.cwd() if self.is_command else launch.cwd
            with (
                path.open("rb", buffering=0) as given,
                self.job.launcher.start(replace(launch, stdin=given, cwd=cwd)) as process,
            ):
                limit = self._wait(process, given, self._limit(stones))
                was_read = _has_been_read(given)
        output = process.output.text()
        self.printed = output + process.errors.text()
        outcome = self._outcome(stones, process, output, limit)
        return replace(outcome, output=output[-KEPT_CHARACTERS:], was_read=was_read)

    def _wait(self, process: Process, given: IO[bytes], limit: float) -> float:
        """The river's time starts when the program reads it. Returns the limit that held last."""

        def runs() -> bool:
            return process.status is None and process.peak_bytes <= self._most_bytes

        start_limit = max(self.seconds, START_SECONDS)
        while runs() and not _has_been_read(given):
            if process.is_past(start_limit):
                return start_limit
            process.poll()
        if runs():
            process.start_lap()
        while runs() and not process.is_past(limit, self.patience):
            process.poll()
        return limit

    def _outcome(self, stones: River, process: Process, output: str, limit: float) -> Outcome:
        printed = f"printed {end_of(output)!r}" if output.strip() else "printed nothing"
        if process.status == 0 and process.peak_bytes <= self._most_bytes:
            if (got := answer_in(output)) is not None:
                return self._answer(stones, got, process.seconds, f"It {printed}. ")
            # A thread may have crashed, and left the status at 0.
            if not self.language.explain_crash(process.errors.text(), self.job.source):
                return Outcome(stones, "wrong", detail=f"it {printed}, not true or false")
        failure = self._failure(stones, process, limit)
        if output.strip():
            return replace(failure, detail=f"{failure.detail}. It {printed}")
        if failure.verdict != "crash" and process.errors.text().strip():
            return replace(failure, detail=f"{failure.detail}. It said {end_of(self.printed)!r}")
        return failure
