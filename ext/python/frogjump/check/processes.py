"""Starts a program, times it, and ends it with everything that it started and nothing else."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from frogjump.check import procfs
from frogjump.check.procfs import IS_LINUX

if sys.platform != "win32":
    import resource

MIB = 1 << 20
STACK_BYTES = 256 * MIB
FILE_BYTES = 256 * MIB  # so that a flood does not fill the disk
KEPT_BYTES = MIB  # from the end of what a program prints
POLL_SECONDS = 0.01
LIST_SECONDS = 0.1  # between two searches for its processes
PATIENCE = 2  # a program that uses no processor may overrun by this many times its limit
MOST_OVERRUN_SECONDS = 4


@dataclass(frozen=True)
class Launch:
    command: list[str]
    cwd: Path
    scratch: Path  # a folder for this launch alone
    variables: dict[str, str]
    # What a sandbox must let the program write and read, besides its cwd.
    writes: Sequence[Path] = ()
    reads: Sequence[Path] = ()
    stdin: IO[bytes] | None = None
    data_bytes: int | None = None


def _set_limits(data_bytes: int | None) -> None:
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

    @property
    def is_full(self) -> bool:
        return len(self._kept) >= KEPT_BYTES

    def text(self) -> str:
        return self._kept.decode(errors="replace").replace("\r\n", "\n")


class Process(contextlib.AbstractContextManager["Process"]):
    """A program and its descendants, with a stopwatch. `watch` may raise to end it."""

    def __init__(
        self, launch: Launch, is_confined: bool = False, watch: Callable[[], None] = lambda: None
    ) -> None:
        mark = {} if is_confined else {procfs.FOLDER_VARIABLE: f"{launch.scratch}{os.sep}"}
        self._scratch, self._is_confined, self._watch = launch.scratch, is_confined, watch
        self._first = subprocess.Popen(
            launch.command,
            cwd=launch.cwd,
            env={**launch.variables, **mark},
            stdin=launch.stdin or subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
            preexec_fn=None if sys.platform == "win32" else lambda: _set_limits(launch.data_bytes),
        )
        self.output, self.errors = Tail(self._first.stdout), Tail(self._first.stderr)
        self.status: int | None = None
        self.peak_bytes = 0
        self.was_past = False
        self._pids = [self._first.pid]
        self._started = self._listed = self._now = self._lap = time.monotonic()
        self._processor = self._lap_processor = 0.0

    def poll(self) -> None:
        """Waits a moment, and brings the status, the stopwatch and the peak memory up to date."""
        self.output.join(POLL_SECONDS)  # the pipe closes as the program ends
        if not self.output.is_alive():
            time.sleep(POLL_SECONDS / 20)
        self._watch()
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
        elif self._now > self._listed + LIST_SECONDS:
            self._listed = self._now
            command = ["ps", "-o", "rss=", "-g", str(self._first.pid)]
            sizes = subprocess.run(command, capture_output=True, check=False).stdout.split()
            self.peak_bytes = max([self.peak_bytes, *(1024 * int(size) for size in sizes)])

    def _others(self) -> list[int]:
        if not self._is_confined:
            return procfs.started_for(self._scratch)
        return procfs.descendants(self._first.pid) if self.status is None else []

    def _measure(self) -> None:
        # The first searches come sooner, as a sandbox starts the program a moment after itself.
        if self._now - self._listed >= min(self._listed - self._started, LIST_SECONDS):
            self._pids, self._listed = [*{self._first.pid, *self._others()}], self._now
        self.peak_bytes = max(self.peak_bytes, procfs.memory_bytes(self._pids))
        self._processor = max(self._processor, procfs.processor_seconds(self._pids))

    def start_lap(self) -> None:
        self._lap, self._lap_processor = self._now, self._processor

    @property
    def seconds(self) -> float:
        """This lap's processor time, or its clock time if helper threads have made that less."""
        passed = self._now - self._lap
        return min(passed, self._processor - self._lap_processor) if IS_LINUX else passed

    def is_past(self, limit: float, patience: float = PATIENCE) -> bool:
        """Whether this lap has worked past the limit, or slept well past it."""
        overdue = self._now - self._lap - limit - min(patience * limit, MOST_OVERRUN_SECONDS)
        self.was_past = self.seconds > limit or (
            overdue > 0 and overdue > procfs.waiting_seconds(self._pids)
        )
        return self.was_past

    def __exit__(self, *_: object) -> None:
        if sys.platform != "win32":
            procfs.end_all(self._others)
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._first.pid, signal.SIGKILL)
        elif self.status is None:
            command = ["taskkill", "/F", "/T", "/PID", str(self._first.pid)]
            subprocess.run(command, capture_output=True, check=False)
            self._first.kill()
        self._first.wait()
        for tail in (self.output, self.errors):
            tail.join(1)
