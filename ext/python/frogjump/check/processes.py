"""Starts a program, and later ends it with everything that it has started and nothing else."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
import uuid
from pathlib import Path

MIB = 1 << 20
STACK_BYTES = 256 * MIB
FILE_BYTES = 256 * MIB  # so that a flood of output does not fill the disk


def _set_limits() -> None:
    import resource  # which Windows lacks

    for kind, wanted in [
        (resource.RLIMIT_STACK, STACK_BYTES),
        (resource.RLIMIT_FSIZE, FILE_BYTES),
        (resource.RLIMIT_CORE, 0),
    ]:
        hard = resource.getrlimit(kind)[1]
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (wanted if hard < 0 else min(wanted, hard), hard))


def _read(path: str) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError:  # the process has ended, or is someone else's
        return b""


class Family:
    """A program and its descendants. Its output and its errors share one pipe.

    They have a process group of their own. A process can leave its group, so on Linux each is also
    known by a mark in its environment, which only they inherit.
    """

    def __init__(self, command: list[str], folder: Path, variables: dict[str, str]) -> None:
        self.mark = uuid.uuid4().hex
        temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))
        self.first = subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, **temporary, **variables, "FROGJUMP_MARK": self.mark},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            start_new_session=True,
            preexec_fn=None if sys.platform == "win32" else _set_limits,
        )

    def members(self) -> set[int]:
        names = os.listdir("/proc") if sys.platform == "linux" else []
        mark = f"FROGJUMP_MARK={self.mark}".encode()
        return {
            int(pid) for pid in names if pid.isdigit() and mark in _read(f"/proc/{pid}/environ")
        }

    def has_lost_its_first(self) -> bool:
        """This leaves the program unreaped, so that no other process can get its group's id."""
        if sys.platform != "linux":
            return False
        return bool(os.waitid(os.P_PID, self.first.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT))

    def largest_resident_bytes(self) -> int:
        if sys.platform == "darwin":
            command = ["ps", "-o", "rss=", "-g", str(self.first.pid)]
            sizes = subprocess.run(command, capture_output=True, check=False).stdout.split()
            return 1024 * max(map(int, sizes), default=0)
        pages = [_read(f"/proc/{pid}/statm").split()[1:2] for pid in self.members()]
        return max(
            (int(count[0]) * os.sysconf("SC_PAGE_SIZE") for count in pages if count), default=0
        )

    def end_all_but(self, spared: set[int]) -> None:
        while strays := self.members() - spared:
            for pid in strays:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)

    def end(self) -> int:
        """Returns the program's exit status."""
        if sys.platform == "win32":
            command = ["taskkill", "/F", "/T", "/PID", str(self.first.pid)]
            subprocess.run(command, capture_output=True, check=False)
            self.first.kill()
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.first.pid, signal.SIGKILL)
            self.end_all_but(set())
        return self.first.wait()
