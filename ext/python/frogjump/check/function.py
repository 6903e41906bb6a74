"""Runs a solution as a function, under a driver. As on LeetCode, one process gets all rivers.

A driver is a small program in the solution's language. It loads the solution once, with empty
input, and calls it on each line of the file FROGJUMP_RIVERS: a count, then the stones.
FROGJUMP_NAMES has the solver's names. The driver leaves a crash to its runtime. As it goes, it
adds lines to the file FROGJUMP_REPLIES:

    note TEXT       something that weakens the verdict
    doubt TEXT      why a failure may not be the solver's fault
    ready           it has loaded a solver. If the file has none, the driver ends without this
    true [VALUE]    or false, for each river. VALUE is what was returned, if that was no boolean
    overflow        in place of an answer, from a driver that can go on after a stack overflow. It
                    does so only if FROGJUMP_SMALL_STACK is set, which holds that stack's bytes
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import IO

from frogjump.check.errors import NoFunction, NotLoaded
from frogjump.check.limits import MIB
from frogjump.check.processes import Process
from frogjump.check.puzzle import River
from frogjump.check.runner import GoesOn, Outcome, Runner

LOAD_SECONDS = 10
ANSWERS = {"true": True, "false": False}
ABOUT_A_RIVER = (*ANSWERS, "overflow")
MOST_NOTES = 8
MOST_CHARACTERS = 500  # of one reply


@dataclass
class FunctionRunner(Runner):
    shares_a_process = True

    doubt: str = ""

    def run(self, rivers: Sequence[River], goes_on: GoesOn = lambda _: True) -> list[Outcome]:
        outcomes: list[Outcome] = []
        is_ready = has_overflowed = False

        def is_past(process: Process) -> bool:
            if is_ready and len(outcomes) < len(rivers):
                return process.is_past(self._limit(rivers[len(outcomes)]), self.patience)
            return process.is_past(LOAD_SECONDS)

        with self.job.scratch() as scratch:
            requests, replies = scratch / "rivers", scratch / "replies"
            requests.write_text("".join(f"{len(r)} {' '.join(map(str, r))}\n" for r in rivers))
            launch = self._launch(self.build.function, scratch)
            launch.variables.update(FROGJUMP_RIVERS=str(requests), FROGJUMP_REPLIES=str(replies))
            launch.variables.update(FROGJUMP_NAMES=" ".join(self.job.solver.names))
            launch = replace(launch, reads=[*launch.reads, requests], writes=[replies])
            with replies.open("w+b") as told, self.job.launcher.start(launch) as process:
                for word, text, seconds in self._replies(process, told, is_past):
                    if word == "ready" and not is_ready:
                        is_ready = True
                        process.start_lap()
                    elif word in ABOUT_A_RIVER and len(outcomes) < len(rivers):
                        outcome = self._outcome(rivers[len(outcomes)], word, text, seconds)
                        if has_overflowed and not outcome.overflowed:
                            return outcomes  # an overflow may leave state, so ask a new process
                        outcomes.append(outcome)
                        has_overflowed |= outcome.overflowed
                        process.start_lap()
                        if not goes_on(outcomes[-1]) and len(outcomes) < len(rivers):
                            return outcomes
                    elif word == "doubt":
                        self.doubt = self.doubt or text
                    elif word == "note" and text not in self.notes and len(self.notes) < MOST_NOTES:
                        self.notes.append(text)
        self.printed = process.output.text() + process.errors.text()
        if not is_ready:
            cause = self._failure([], process, LOAD_SECONDS).detail
            if process.status != 0:
                raise NotLoaded(f"it does not load: {cause}")
            raise NotLoaded(self.doubt) if self.doubt else NoFunction()
        if len(outcomes) < len(rivers) and not has_overflowed:
            stones = rivers[len(outcomes)]
            outcomes.append(self._failure(stones, process, self._limit(stones)))
        return outcomes

    def _outcome(self, stones: River, word: str, value: str, seconds: float) -> Outcome:
        if word == "overflow":
            return Outcome(stones, "crash", detail="it overflowed its stack", overflowed=True)
        detail = f"It returned {value[:60]}, which counts as {word}. " if value else ""
        return self._answer(stones, ANSWERS[word], seconds, detail)

    def _replies(
        self, process: Process, told: IO[bytes], is_past: Callable[[Process], bool]
    ) -> Iterator[tuple[str, str, float]]:
        """Each reply's first word, its text and its time, until the process ends or overruns."""
        unread = b""
        while process.status is None and not is_past(process):
            seconds = process.seconds  # what comes after this may be a later river's
            process.poll()
            is_too_large = process.peak_bytes > self._most_bytes
            *lines, unread = (unread[:MOST_CHARACTERS] + told.read(MIB)).split(b"\n")
            for line in lines:
                word, _, text = (
                    line[:MOST_CHARACTERS].decode(errors="replace").strip().partition(" ")
                )
                if is_too_large and word in ABOUT_A_RIVER:
                    return
                yield word, text, seconds
                seconds = 0
            if is_too_large:
                return
