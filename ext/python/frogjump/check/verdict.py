"""Builds a file, has it tried, and gives its result."""

from __future__ import annotations

import contextlib
import itertools
import re
import shlex
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from frogjump.check.errors import Doubt, NoSolver, Unusable
from frogjump.check.folders import new_folder
from frogjump.check.languages import BY_SUFFIX
from frogjump.check.languages.interface import Build, Job, Language
from frogjump.check.launcher import Launcher, Runtime
from frogjump.check.limits import MIB
from frogjump.check.program import ProgramRunner
from frogjump.check.puzzle import Puzzle, River
from frogjump.check.runner import end_of
from frogjump.check.shapes import try_shapes
from frogjump.check.source import IN_UTF16, MAX_SOURCE_MIB, is_utf16, text_of
from frogjump.check.trial import Settings, Trial

KEEPS_STATE = (
    "It gets this river right alone, and fails it after another in the same process, so something "
    "is not cleared between calls. "
)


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
    folder: Path
    launcher: Launcher
    show: Callable[[str], None] = lambda _: None
    _numbers: Iterator[int] = field(default_factory=itertools.count)

    @contextlib.contextmanager
    def trials_of(self, file: str, is_command: bool = False) -> Iterator[list[Trial]]:
        """The first trial gives the verdict. The build stays until the block ends, for a score."""
        with new_folder(self.folder / f"try{next(self._numbers)}") as folder:
            source = Path(file).absolute()
            language = _any_language(file, self.launcher) if is_command else _language_of(source)
            self.show("building")
            (folder / "build").mkdir()
            launcher = self.launcher.with_runtime(language.runtime, folder / "build")
            text = "" if is_command else text_of(source)
            memory, solver = self.settings.memory, self.settings.solver
            job = Job(source.resolve(), text, folder / "build", memory, launcher, solver)
            doubt = language.doubt_about_source(job)
            try:
                trials = self._try(language, job, is_command)
            except Unusable as error:
                raise Doubt(f"{doubt}. As it is: {error}") if doubt else error from None
            if doubt and trials[0].failure:
                raise Doubt(doubt)
            yield trials

    def _try(self, language: Language, job: Job, is_command: bool) -> list[Trial]:
        seconds = self.settings.seconds or language.seconds
        program = ProgramRunner(
            language, _build(language, job), job, self.puzzle, seconds, is_command=is_command
        )
        started = time.monotonic()
        if is_command:
            return [Trial(program, self.settings, started, self.show).run()]
        return try_shapes(program, lambda r: Trial(r, self.settings, started, self.show))

    def result_of(self, file: str, trial: Trial) -> Result:
        notes = [*trial.runner.build.notes, *trial.runner.notes, *trial.notes]
        if sys.platform == "win32":
            notes.append("On Windows, frogjump cannot watch memory, so --memory may not hold.")
        result = Result(file, "passed", tried=trial.tried, notes=[*dict.fromkeys(notes)])
        if not (failure := trial.failure):
            detail = f"it is right on {trial.tried} of the {self.puzzle.count} rivers"
            detail = "it is right on this river" if self.settings.river else detail
            return replace(result, detail=detail, seconds=round(trial.seconds, 2))
        detail = failure.detail
        if failure.after:
            detail = KEEPS_STATE + detail
        if failure.got is not None:
            detail += self.puzzle.explain(failure.stones)
        return replace(
            result,
            verdict=failure.verdict,
            stones=failure.stones,
            expected=self.puzzle.can_cross(failure.stones),
            got=failure.got,
            detail=detail,
            after=list(failure.after) if failure.after else None,
        )


def _build(language: Language, job: Job) -> Build:
    try:
        return language.build(job)
    except Unusable as error:
        if re.search(rf"undefined\b.*{job.solver.anywhere}", str(error)):
            raise NoSolver(f"{error}; name the file that defines it") from None
        raise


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
    if is_utf16(source):
        raise Unusable(f"it {IN_UTF16}")
    return BY_SUFFIX[source.suffix.lower()]


def _any_language(command: str, launcher: Launcher) -> Language:
    """Stands for the unknown language of --run, whose runtime may reserve any amount of memory."""
    if sys.platform == "win32":
        command = command.replace("\\", "\\\\")  # or shlex would drop a path's backslashes
    try:
        name, *arguments = shlex.split(command)
    except ValueError:
        raise Unusable("the command is empty, or has an unclosed quote") from None
    program = [launcher.find_program("its program", name), *arguments]
    build = Build(None, program, reserves_memory=True)
    return Language(
        "", (), lambda _: build, lambda: Runtime([]), _explain_any_crash, "out of memory"
    )


def _explain_any_crash(printed: str, _source: Path) -> str:
    """Some runtimes give the cause before a long stack, and some after it."""
    first = re.search(r"(?im)^.*(panic|exception|error|fatal).*\n?.*", printed[-20_000:])
    if not first:
        return ""
    cause, end = " ".join(first[0].split())[:300], end_of(printed)
    return end if cause in end else f"{cause} {end}"
