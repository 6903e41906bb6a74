"""What a language tells the checker, and the helpers that its build may use."""

from __future__ import annotations

import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from frogjump.check.processes import MIB, Process

SOLVER = r"\b(?:canCross|can_cross)\b"
COMPILE_SECONDS = 120
COMPILE_MIB = 4096


class Unusable(Exception):
    """The file cannot be tried at all."""


@dataclass(frozen=True)
class Job:
    source: Path
    text: str
    folder: Path  # new and empty. The build and the solution both run in it
    memory: int  # in MiB


@dataclass
class Build:
    function: list[str] | None  # the command that starts the driver: see runners.py
    program: list[str] | None  # the command that runs the file as a whole program
    variables: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    why_no_function: str = ""
    reserves_memory: bool = False  # whether it asks the system for far more than it uses
    plain: Callable[[], Build] | None = None  # builds it without checks that cost time and memory


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: tuple[str, ...]
    build: Callable[[Job], Build]
    # From what a run printed as errors: the cause and the line, or nothing if it did not crash.
    explain_crash: Callable[[str, Path], str]
    out_of_memory: str  # a pattern for such a cause
    seconds: float = 2
    start_seconds: float = 0.2  # these two are the runtime's own, on top of the limits
    runtime_mib: int = 48


def find_program(what: str, *names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise Unusable(f"{what} is missing: there is no {' or '.join(names)} on the PATH; install it")


def complaint_of(command: list[str], job: Job, **variables: str) -> str | None:
    """Runs a compiler, and returns what it printed if it fails."""
    with Process(command, job.folder, variables) as tool:
        tool.wait(COMPILE_SECONDS, COMPILE_MIB * MIB)
    if tool.status is None:
        raise Unusable(f"compiling took more than {COMPILE_SECONDS} s or {COMPILE_MIB} MiB")
    printed = (tool.errors.text() + tool.output.text()).strip()
    return None if tool.status == 0 else printed or f"{command[0]} failed, and gave no reason"


def without_comments(text: str) -> str:
    """Blanks // and /* */ comments and the insides of strings. Everything else keeps its place."""
    pattern = r"""//.*|/\*[\s\S]*?\*/|'"'|"(?:\\.|[^"\\\n])*\""""
    return re.sub(pattern, lambda found: re.sub(".", " ", found[0]), text)


def with_line(cause: str, lines: list[str]) -> str:
    return " ".join(cause.split())[:300] + (f" (line {lines[0]})" if lines else "")
