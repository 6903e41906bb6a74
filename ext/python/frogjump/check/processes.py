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
from frogjump.check.errors import FailedStart, Refusal
from frogjump.check.folders import temporary_folder
from frogjump.check.limits import FILES_BYTES, MIB, STACK_BYTES, ulimit_commands
from frogjump.check.procfs import IS_LINUX

if sys.platform != "win32":
    import resource

KEPT_BYTES = MIB  # from the end of what a program prints
START_BYTES = 0 if sys.platform == "win32" else 1  # see _command_for
MAXRSS_UNIT = 1024 if IS_LINUX else 1  # in bytes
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
    stack_bytes: int = STACK_BYTES
    data_bytes: int | None = None
    file_bytes: float = FILES_BYTES  # of any one file


# Gives the command line that runs a command in a sandbox.
Confine = Callable[[list[str]], list[str]]


def _command_for(launch: Launch) -> list[str]:
    """A shell sets the limits, prints one byte, and then becomes the program.

    That byte shows that the start has worked. Without it, a failure is the machine's or the
    sandbox's, and nothing that the program does can take the byte back.
    """
    if sys.platform == "win32":
        return launch.command
    limits = ulimit_commands(launch.stack_bytes, launch.data_bytes, launch.file_bytes)
    steps = [*limits, "printf +", 'exec "$@"']
    return ["/bin/sh", "-c", " && ".join(steps), "sh", *launch.command]


def _require_executable(launch: Launch) -> None:
    program = launch.command[0]
    is_a_file = os.path.isabs(program) and os.path.isfile(program)
    if IS_LINUX and is_a_file and os.statvfs(program).f_flag & os.ST_NOEXEC:
        raise Refusal(
            f"the temporary folder {temporary_folder()} is mounted noexec, so a compiled program "
            "cannot run there; name another folder in TMPDIR"
        )


class Tail(threading.Thread):
    """Empties a pipe, so that its writer never waits, and keeps the end of what came."""

    def __init__(self, pipe: IO[bytes] | None, first_bytes: int = 0) -> None:
        """So many bytes at the start are kept apart, in `first`."""
        super().__init__(daemon=True)
        self._pipe, self._first_bytes = pipe, first_bytes
        self.first = b""
        self._kept = bytearray()
        self.start()

    def run(self) -> None:
        assert self._pipe
        with self._pipe:
            self.first = self._pipe.read(self._first_bytes)
            while chunk := self._pipe.read(1 << 16):
                self._kept += chunk
                del self._kept[:-KEPT_BYTES]

    @property
    def is_full(self) -> bool:
        return len(self._kept) >= KEPT_BYTES

    def text(self) -> str:
        return self._kept.decode(errors="replace").replace("\r\n", "\n")


class Process(contextlib.AbstractContextManager["Process"]):
    """A program and its descendants, with a stopwatch. It may raise FailedStart.

    `watch` is called at each poll and after the end, and may raise to end the program.
    """

    def __init__(
        self,
        launch: Launch,
        confine: Confine | None = None,
        watch: Callable[[Process], None] = lambda _: None,
    ) -> None:
        self.launch, self._is_confined, self._watch = launch, bool(confine), watch
        _require_executable(launch)
        command, variables = _command_for(launch), launch.variables
        if confine:
            command = confine(command)
        else:
            variables = variables | {procfs.FOLDER_VARIABLE: f"{launch.scratch}{os.sep}"}
        try:
            self._first = subprocess.Popen(
                command,
                cwd=launch.cwd,
                env=variables,
                stdin=launch.stdin or subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                start_new_session=True,
            )
        except OSError as error:
            raise FailedStart(str(error)) from None
        self.output = Tail(self._first.stdout, first_bytes=START_BYTES)
        self.errors = Tail(self._first.stderr)
        self.has_ended = False
        self.status: int | None = None
        self.peak_bytes = 0
        self.was_past = False
        self.pids = [self._first.pid]
        self._started = self._listed = self._now = self._lap = time.monotonic()
        self._processor = self._lap_processor = 0.0

    def poll(self) -> None:
        """Waits a moment, and brings the status, the stopwatch and the peak memory up to date."""
        self.output.join(POLL_SECONDS)  # the pipe closes as the program ends
        if not self.output.is_alive():
            time.sleep(POLL_SECONDS / 20)
        self._watch(self)
        self._now = time.monotonic()
        if sys.platform == "win32":
            self.status = self._first.poll()
            return
        pid, status, usage = os.wait4(self._first.pid, os.WNOHANG)
        if pid:
            self.status = self._first.returncode = os.waitstatus_to_exitcode(status)
            self._processor = max(self._processor, usage.ru_utime + usage.ru_stime)
            # A new process starts with its parent's peak, so only a higher one is its own.
            if usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss:
                self.peak_bytes = max(self.peak_bytes, usage.ru_maxrss * MAXRSS_UNIT)
        elif IS_LINUX:
            self._measure()
        elif self._now > self._listed + LIST_SECONDS:
            self._listed = self._now
            command = ["ps", "-o", "rss=", "-g", str(self._first.pid)]
            sizes = subprocess.run(command, capture_output=True, check=False).stdout.split()
            self.peak_bytes = max([self.peak_bytes, *(1024 * int(size) for size in sizes)])

    def _others(self) -> list[int]:
        if not self._is_confined:
            return procfs.started_for(self.launch.scratch)
        return procfs.descendants(self._first.pid) if self.status is None else []

    def _measure(self) -> None:
        # The first searches come sooner, as a sandbox starts the program a moment after itself.
        if self._now - self._listed >= min(self._listed - self._started, LIST_SECONDS):
            self.pids, self._listed = [*{self._first.pid, *self._others()}], self._now
        self.peak_bytes = max(self.peak_bytes, procfs.memory_bytes(self.pids))
        self._processor = max(self._processor, procfs.processor_seconds(self.pids))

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
            overdue > 0 and overdue > procfs.waiting_seconds(self.pids)
        )
        return self.was_past

    def __exit__(self, raised: object, *_: object) -> None:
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
        self.has_ended, self.pids = True, []
        if raised:
            return
        self._watch(self)
        if len(self.output.first) < START_BYTES:
            cause = " ".join(self.errors.text().split()).rstrip(".")
            raise FailedStart(cause or f"it ended with status {self._first.returncode}")
