"""Builds a file, tries it as a function or as a whole program, and gives its result."""

from __future__ import annotations

import contextlib
import shlex
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from frogjump.check.language import Build, Job, Language, Unusable, find_program
from frogjump.check.languages import BY_SUFFIX
from frogjump.check.processes import MIB
from frogjump.check.puzzle import Puzzle, River
from frogjump.check.runners import FunctionRunner, NotLoaded, ProgramRunner
from frogjump.check.trial import Settings, Trial

MAX_SOURCE_MIB = 4
EASY_RIVERS = [[0, 1], [0, 1, 3, 5, 6, 8, 12, 17]]
LOOKED_FOR = (
    "a function canCross or can_cross that takes the stones, alone or in a class Solution; or a "
    "whole program that reads a count and the stones, and prints true or false"
)
KEEPS_STATE = (
    "It gets this river right alone, and fails it after another in the same process: something, "
    "such as a global, static or class-level memo, is not cleared between calls. "
)


class NoSolver(Unusable):
    """The file is in order, but is no solution to the puzzle."""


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
    after: list[River] | None = None
    seconds: float | None = None
    notes: list[str] = field(default_factory=list)


@dataclass
class Checker:
    puzzle: Puzzle
    settings: Settings
    workplace: Path
    show: Callable[[str], None]

    @contextlib.contextmanager
    def trials_of(self, file: str, is_command: bool = False) -> Iterator[list[Trial]]:
        """The trial that decides comes first. They can go on running until the block ends."""
        started = time.monotonic()
        with tempfile.TemporaryDirectory(dir=self.workplace) as folder:
            if is_command:
                job = Job(Path(file), "", Path(folder), self.settings.memory)
                runner = self._runner(_any_language(file), job, cwd=Path.cwd())
                yield [Trial(runner, self.settings, started, self.show).run()]
                return
            source = Path(file).absolute()
            language = _language_of(source)
            text = source.read_text("utf-8-sig", errors="replace")
            self.show("building")
            job = Job(source.resolve(), text, Path(folder), self.settings.memory)
            yield self._try_shapes(self._runner(language, job), started)

    def _runner(self, language: Language, job: Job, cwd: Path | None = None) -> ProgramRunner:
        seconds = self.settings.seconds or language.seconds
        return ProgramRunner(language, language.build(job), job, self.puzzle, seconds, cwd)

    def _try_shapes(self, program: ProgramRunner, started: float) -> list[Trial]:
        build = program.build
        as_program = Trial(program, self.settings, started, self.show)
        function = FunctionRunner(
            program.language, build, program.job, self.puzzle, program.seconds
        )
        try:
            if not build.function:
                raise NotLoaded(build.why_no_function)
            as_function = Trial(function, self.settings, started, self.show).run()
        except NotLoaded as cause:
            if why_not := self._why_no_program(program, as_program):
                no_solver = NoSolver(f"{why_not}; frogjump looks for {LOOKED_FOR}")
                raise (cause if str(cause) else no_solver) from None
            return [as_program.run()]
        if not as_function.failure:
            return [as_function]

        # The function may rely on what the rest of the program has read or checked.
        trials = [as_function]
        hasty = replace(program, seconds=min(program.seconds, 2))
        if not self._why_no_program(hasty, as_program) and hasty.has_read:
            trials.append(as_program)
            if program.alone(as_function.failure.stones).verdict == "passed":
                if not as_program.run().failure:
                    stones = as_function.failure.stones
                    where = stones if len(stones) < 20 else f"{len(stones)} stones"
                    note = f"It passed as a whole program. Called alone, its function fails on {where}."
                    as_program.notes.append(note)
                    return [as_program]
                as_function.notes.append("As a whole program it fails too, on another river.")
        if as_function.failure.verdict in ("wrong", "crash") and _prints_as_it_loads(function):
            as_function.notes.append(
                "The file printed as it loaded. If that was its own tests, they may have left "
                "something behind that is not cleared, such as a memo."
            )
        return trials

    def _why_no_program(self, program: ProgramRunner, trial: Trial) -> str | None:
        """A whole program reads its input, and answers at least an easy river."""
        if not program.build.program:
            return "it has no solver"
        for stones in [self.settings.river] if self.settings.river else EASY_RIVERS:
            outcome = program.alone(stones)
            trial.seen_before.append(outcome)
            answers = outcome.got is not None or self.settings.river
            if outcome.verdict in ("slow", "memory") or (answers and program.has_read):
                return None
        is_deaf = outcome.verdict != "crash" and not program.has_read
        detail = "it does not read its input" if is_deaf else outcome.detail
        return f"it has no such function, and as a program, {detail}"

    def result_of(self, file: str, trial: Trial) -> Result:
        notes = [*trial.runner.build.notes, *trial.runner.notes, *trial.notes]
        if sys.platform == "win32":
            notes.append("On Windows, frogjump cannot watch memory, so --memory may not hold.")
        result = Result(file, "passed", tried=trial.tried, notes=[*dict.fromkeys(notes)])
        if not (failure := trial.failure):
            detail = f"it is right on {trial.tried} of the {self.puzzle.count} rivers"
            detail = "it is right on this river" if self.settings.river else detail
            return replace(result, detail=detail, seconds=round(trial.seconds, 2))
        explanation = "" if failure.got is None else self.puzzle.explain(failure.stones)
        return replace(
            result,
            verdict=failure.verdict,
            stones=failure.stones,
            expected=self.puzzle.can_cross(failure.stones),
            got=failure.got,
            detail=(KEEPS_STATE if failure.after else "") + failure.detail + explanation,
            after=list(failure.after) if failure.after else None,
        )


def _prints_as_it_loads(function: FunctionRunner) -> bool:
    idle = replace(function)
    idle.run([])
    return bool(idle.printed)


def _language_of(source: Path) -> Language:
    way_out = "to mark a class's files in it, use frogjump grade"
    if source.is_dir():
        raise Unusable(f"it is a folder; name a file in it, or {way_out}")
    if not source.is_file():
        raise Unusable("there is no such file")
    if source.suffix.lower() == ".zip":
        raise Unusable(f"it is a zip file; unpack it, or {way_out}")
    if source.suffix.lower() not in BY_SUFFIX:
        raise Unusable(
            f"its suffix names no language that frogjump knows; those are {', '.join(BY_SUFFIX)}. "
            "Rename it, or for a whole program in any language, use --run COMMAND"
        )
    if source.stat().st_size > MAX_SOURCE_MIB * MIB:
        raise Unusable(f"it is over the limit of {MAX_SOURCE_MIB} MiB for a source file")
    return BY_SUFFIX[source.suffix.lower()]


def _any_language(command: str) -> Language:
    """For --run. It knows no runtime's words, and leaves room for the memory that any needs."""
    try:
        name, *arguments = shlex.split(
            command.replace("\\", "\\\\" if sys.platform == "win32" else "\\")
        )
    except ValueError:
        raise Unusable("the command is empty, or has an unclosed quote") from None
    build = Build(None, [find_program("its program", name), *arguments], reserves_memory=True)
    return Language("", (), lambda _: build, lambda *_: "", "", start_seconds=0)
