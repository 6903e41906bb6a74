"""Starts a program, measures it, and ends it with everything that it started and nothing else."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO

MIB = 1 << 20
STACK_BYTES = 256 * MIB
FILE_BYTES = 256 * MIB  # so that a flood does not fill the disk
KEPT_BYTES = MIB  # from the end of what a program prints
POLL_SECONDS = 0.01
SLEEP_FACTOR = 3  # a program that uses no processor gets this many times its limit
IS_LINUX = sys.platform == "linux"


def _read(path: str | Path) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:  # the process has ended, or is someone else's
        return b""


def _marked(folder: Path) -> list[int]:
    """The processes that were started for this folder, or one inside it.

    A process can leave its group, so on Linux each is also known by a mark in its environment.
    """
    mark = os.fsencode(f"FROGJUMP_FOLDER={folder}{os.sep}")
    pids = filter(str.isdigit, os.listdir("/proc") if IS_LINUX else [])
    return [int(pid) for pid in pids if mark in _read(f"/proc/{pid}/environ")]


def _end_marked(folder: Path) -> None:
    while strays := _marked(folder):
        for pid in strays:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)


@contextlib.contextmanager
def workplace() -> Iterator[Path]:
    """A temporary folder for the whole command. It goes, with its processes, however that ends."""
    endings = [getattr(signal, name, signal.SIGINT) for name in ("SIGINT", "SIGTERM", "SIGHUP")]

    def handle_with(handler: signal._HANDLER) -> None:
        for ending in endings:
            if signal.getsignal(ending) != signal.SIG_IGN:
                signal.signal(ending, handler)

    def interrupt(*_: object) -> None:
        handle_with(signal.SIG_IGN)  # a second Ctrl-C must not cut the cleaning short
        raise KeyboardInterrupt

    handle_with(interrupt)
    with tempfile.TemporaryDirectory(prefix="frogjump-") as name:
        try:
            yield Path(name)
        finally:
            handle_with(signal.SIG_IGN)
            _end_marked(Path(name))


def _set_limits(data_bytes: int | None) -> None:
    import resource  # which Windows lacks

    for kind, wanted in [
        (resource.RLIMIT_STACK, STACK_BYTES),
        (resource.RLIMIT_FSIZE, FILE_BYTES),
        (resource.RLIMIT_CORE, 0),
        *([(resource.RLIMIT_DATA, data_bytes)] if data_bytes and IS_LINUX else []),
    ]:
        hard = resource.getrlimit(kind)[1]
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (wanted if hard < 0 else min(wanted, hard), hard))


class Tail(threading.Thread):
    """Empties a pipe, so that its writer never waits, and keeps the end of what came."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        self._pipe = pipe
        self._kept = bytearray()
        self.start()

    def run(self) -> None:
        assert self._pipe
        with self._pipe:
            while chunk := self._pipe.read(1 << 16):
                self._kept += chunk
                del self._kept[:-KEPT_BYTES]

    def text(self) -> str:
        return self._kept.decode(errors="replace").replace("\r\n", "\n")


class Process(contextlib.AbstractContextManager["Process"]):
    """A program and its descendants, with a stopwatch. `folder` takes their temporary files."""

    def __init__(
        self,
        command: list[str],
        folder: Path,
        variables: dict[str, str],
        stdin: IO[bytes] | None = None,
        cwd: Path | None = None,
        data_bytes: int | None = None,
    ) -> None:
        ours = dict.fromkeys(("TMPDIR", "TEMP", "TMP", "FROGJUMP_FOLDER"), f"{folder}{os.sep}")
        self._folder = folder
        self._first = subprocess.Popen(
            command,
            cwd=cwd or folder,
            env={**os.environ, **ours, **variables},
            stdin=stdin or subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
            preexec_fn=None if sys.platform == "win32" else lambda: _set_limits(data_bytes),
        )
        self.output, self.errors = Tail(self._first.stdout), Tail(self._first.stderr)
        self.status: int | None = None
        self.peak_bytes = 0
        self.was_past = False
        self._members = [self._first.pid]
        self._listed = self._now = self._lap = time.monotonic()
        self._processor = self._lap_processor = 0.0

    def poll(self) -> None:
        """Waits a moment, and brings the status, the stopwatch and the peak memory up to date."""
        self.output.join(POLL_SECONDS)  # the pipe closes as the program ends
        if not self.output.is_alive():
            time.sleep(POLL_SECONDS / 20)
        self._now = time.monotonic()
        if sys.platform == "win32":
            self.status = self._first.poll()
            return
        pid, status, usage = os.wait4(self._first.pid, os.WNOHANG)
        if pid:
            self.status = self._first.returncode = os.waitstatus_to_exitcode(status)
            self._processor = max(self._processor, usage.ru_utime + usage.ru_stime)
            self.peak_bytes = max(self.peak_bytes, usage.ru_maxrss * (1024 if IS_LINUX else 1))
        elif IS_LINUX:
            self._measure()
        elif self._now > self._listed + 0.1:
            self._listed = self._now
            command = ["ps", "-o", "rss=", "-g", str(self._first.pid)]
            sizes = subprocess.run(command, capture_output=True, check=False).stdout.split()
            self.peak_bytes = max([self.peak_bytes, *(1024 * int(size) for size in sizes)])

    def _measure(self) -> None:
        if self._now > self._listed + 0.1:
            self._members, self._listed = [*{self._first.pid, *_marked(self._folder)}], self._now
        ticks = 0
        for pid in self._members:
            # User and system time, its own and that of the children it has waited for.
            ticks += sum(map(int, _read(f"/proc/{pid}/stat").rpartition(b")")[2].split()[11:15]))
            for size in _read(f"/proc/{pid}/status").partition(b"VmHWM:")[2].split()[:1]:
                self.peak_bytes = max(self.peak_bytes, 1024 * int(size))
        self._processor = max(self._processor, ticks / os.sysconf("SC_CLK_TCK"))

    def start_lap(self) -> None:
        self._lap, self._lap_processor = self._now, self._processor

    @property
    def seconds(self) -> float:
        """Of this lap. A runtime's helper threads can make processor time exceed the clock's."""
        passed = self._now - self._lap
        return min(passed, self._processor - self._lap_processor) if IS_LINUX else passed

    def is_past(self, limit: float) -> bool:
        """Whether this lap has worked past the limit, or slept past several times as much."""
        overdue = self._now - self._lap - SLEEP_FACTOR * limit
        if overdue > 0:  # to wait for a turn on a busy machine is not to sleep
            files = (
                file
                for pid in self._members
                for file in Path(f"/proc/{pid}").glob("task/*/schedstat")
            )
            with contextlib.suppress(OSError):
                overdue -= max(
                    (int(n) / 1e9 for f in files for n in _read(f).split()[1:2]), default=0
                )
        self.was_past = self.seconds > limit or overdue > 0
        return self.was_past

    def wait(self, limit: float, most_bytes: int) -> None:
        """Until the program ends, or passes a limit."""
        while not self.is_past(limit) and self.peak_bytes <= most_bytes and self.status is None:
            self.poll()

    def __exit__(self, *_: object) -> None:
        if sys.platform != "win32":
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._first.pid, signal.SIGKILL)
            _end_marked(self._folder)
        elif self.status is None:
            command = ["taskkill", "/F", "/T", "/PID", str(self._first.pid)]
            subprocess.run(command, capture_output=True, check=False)
            self._first.kill()
        self._first.wait()
        for tail in (self.output, self.errors):
            tail.join(1)
