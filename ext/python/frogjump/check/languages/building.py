"""The steps that several languages' builds share."""

from __future__ import annotations

import contextlib
import re
import shutil
import subprocess
from pathlib import Path

from frogjump.check.errors import Unusable
from frogjump.check.languages.interface import Job
from frogjump.check.limits import MIB
from frogjump.check.processes import Launch

COMPILE_SECONDS = 120
COMPILE_MIB = 4096


def errors_of(command: list[str], job: Job, **variables: str) -> str | None:
    """Runs a compiler. Returns what it printed if it fails, and None if it succeeds."""
    with (
        job.scratch() as scratch,
        job.launcher.start(Launch(command, job.folder, scratch, variables)) as tool,
    ):
        while tool.status is None:
            if tool.is_past(COMPILE_SECONDS) or tool.peak_bytes > COMPILE_MIB * MIB:
                raise Unusable(f"compiling took more than {COMPILE_SECONDS} s or {COMPILE_MIB} MiB")
            tool.poll()
    if tool.status == 0:
        return None
    printed = (tool.errors.text() + tool.output.text()).strip()
    return printed or f"{command[0]} failed, and gave no reason"


def ask_runtime(command: list[str], pattern: str = r"(.+)") -> list[str]:
    """Runs the command, and looks for the pattern in what it prints.

    Returns a list that holds the pattern's group, or an empty list if the runtime is missing.
    """
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        command = [shutil.which(command[0]) or command[0], *command[1:]]
        done = subprocess.run(command, capture_output=True, check=True, timeout=60)
        said = (done.stdout + done.stderr).decode(errors="surrogateescape")
        return [found.strip() for found in re.findall(pattern, said)[:1]]
    return []


def copy_driver(job: Job, beside: str, *names: str) -> str:
    """Copies a driver's files into the build, as the sandbox hides frogjump's own folder.

    The files lie in the folder of the file `beside`. Returns the path of the first copy.
    """
    copies = [shutil.copyfile(Path(beside).with_name(name), job.folder / name) for name in names]
    return str(copies[0])
