"""What each language's folder must supply, and what it is given to build."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from frogjump.check.folders import new_folder
from frogjump.check.launcher import Launcher, Runtime
from frogjump.check.limits import SMALL_STACK_BYTES, STACK_BYTES
from frogjump.check.source import SolverNames


@dataclass(frozen=True)
class Job:
    """One source file to build and run."""

    source: Path
    text: str
    folder: Path  # new and empty, for the build
    memory: int  # in MiB
    launcher: Launcher
    solver: SolverNames

    def scratch(self) -> contextlib.AbstractContextManager[Path]:
        """A new folder for one process, so that no process depends on what another has left."""
        return new_folder(self.folder.with_name("run"))


@dataclass
class Build:
    """How to run a source file, once it is built."""

    function: list[str] | None  # the command that starts the driver: see ../function.py
    program: list[str] | None  # the command that runs the file as a whole program
    variables: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    why_no_function: str = ""
    reserves_memory: bool = False  # whether it asks the system for far more than it uses
    plain: Callable[[], Build] | None = None  # builds it without checks that cost time and memory
    stack_bytes: int = STACK_BYTES  # the system's limit. A runtime may keep to less
    headers: Sequence[Path] = ()  # the files that went into it and cannot be tried on their own


def with_small_system_stack(build: Build) -> Build:
    return replace(build, stack_bytes=SMALL_STACK_BYTES)


def with_flags(build: Build, old: str, *new: str) -> Build:
    """Puts other flags in the place of one, in both commands."""

    def changed(command: list[str] | None) -> list[str] | None:
        return command and [word for each in command for word in (new if each == old else [each])]

    return replace(build, function=changed(build.function), program=changed(build.program))


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: tuple[str, ...]
    build: Callable[[Job], Build]
    runtime: Callable[[], Runtime]
    # Takes what a run printed as errors. Gives the cause of its crash and the line, or else "".
    explain_crash: Callable[[str, Path], str]
    # Patterns for four kinds of cause.
    out_of_memory: str
    lacks_a_part: str = ""  # a module or a class was not found
    may_be_the_stack: str = "(?i)stack.?overflow"  # besides a signal, which always may be
    stack_overflow: str = "(?i)stack.?overflow"
    # The same build with a stack of SMALL_STACK_BYTES, in which an overflow takes little time.
    with_small_stack: Callable[[Build], Build] = with_small_system_stack
    # Why the compiler may read the source otherwise than its author does, or else "".
    doubt_about_source: Callable[[Job], str] = lambda _: ""
    seconds: float = 2
    runtime_mib: int = 48  # what the runtime needs for itself, on top of the solver's limit


def with_line(cause: str, lines: list[str]) -> str:
    """The form in which explain_crash gives a cause. The first of the line numbers counts."""
    cause = " ".join(cause.split())[:300]
    return f"{cause} (line {lines[0]})" if lines else cause
