"""What a language tells the checker, and the helpers that its build may use."""

from __future__ import annotations

import contextlib
import re
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from frogjump.check.errors import Unusable
from frogjump.check.folders import new_folder
from frogjump.check.place import Place, Runtime
from frogjump.check.processes import MIB, Launch

SOLVER = r"\b(?:canCross|can_cross)\b"
# In any of the languages. Its group is the class, in a C++ method that is defined outside it.
DEFINITION = (
    rf"\bdef\s+{SOLVER}|\b(?:func(?:\s*\([^()]*\))?|function|bool|[bB]oolean|int|void|auto)\s+"
    rf"(?:(\w+)::)?{SOLVER}\s*\([^;{{]*\{{"
)
MAX_SOURCE_MIB = 4
COMPILE_SECONDS = 120
COMPILE_MIB = 4096


@dataclass(frozen=True)
class Job:
    source: Path
    text: str
    folder: Path  # new and empty, for the build
    memory: int  # in MiB
    place: Place

    def scratch(self) -> contextlib.AbstractContextManager[Path]:
        """A new folder for one process, so that none depends on what another has left."""
        return new_folder(self.folder.with_name("run"))


@dataclass
class Build:
    function: list[str] | None  # the command that starts the driver: see function.py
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
    runtime: Callable[[], Runtime]
    # From what a run printed as errors: the cause and the line, or nothing if it did not crash.
    explain_crash: Callable[[str, Path], str]
    out_of_memory: str  # a pattern for such a cause
    lacks_a_part: str = ""  # the same, for a module or class that could not be loaded
    seconds: float = 2
    runtime_mib: int = 48  # the runtime's own, on top of the limit


def complaint_of(command: list[str], job: Job, **variables: str) -> str | None:
    """Runs a compiler, and returns what it printed if it fails."""
    with (
        job.scratch() as scratch,
        job.place.start(Launch(command, job.folder, scratch, variables)) as tool,
    ):
        while tool.status is None:
            if tool.is_past(COMPILE_SECONDS) or tool.peak_bytes > COMPILE_MIB * MIB:
                raise Unusable(f"compiling took more than {COMPILE_SECONDS} s or {COMPILE_MIB} MiB")
            tool.poll()
    printed = (tool.errors.text() + tool.output.text()).strip()
    return None if tool.status == 0 else printed or f"{command[0]} failed, and gave no reason"


def ask(command: list[str], pattern: str = r"(.+)") -> list[str]:
    """What a runtime says of itself: the pattern's group, or nothing if it is missing."""
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        command = [shutil.which(command[0]) or command[0], *command[1:]]
        done = subprocess.run(command, capture_output=True, check=True, timeout=60)
        said = (done.stdout + done.stderr).decode(errors="surrogateescape")
        return [found.strip() for found in re.findall(pattern, said)[:1]]
    return []


def copy_driver(job: Job, beside: str, *names: str) -> str:
    """A solution may not see frogjump's own folder. Returns the path of the first copy."""
    copies = [shutil.copyfile(Path(beside).with_name(name), job.folder / name) for name in names]
    return str(copies[0])


def text_of(file: Path) -> str:
    with file.open(encoding="utf-8-sig", errors="replace") as source:
        return source.read(MAX_SOURCE_MIB * MIB)


def without_comments(text: str) -> str:
    """Blanks // and /* */ comments, strings and characters. Everything else keeps its place."""
    pattern = r"""//.*|/\*[\s\S]*?\*/|'\\?.'|"(?:\\.|[^"\\\n])*\""""
    return re.sub(pattern, lambda found: re.sub(".", " ", found[0]), text)


def with_line(cause: str, lines: list[str]) -> str:
    return " ".join(cause.split())[:300] + (f" (line {lines[0]})" if lines else "")
