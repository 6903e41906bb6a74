"""Watches one student's running code, and ends the marking if that holds too many files."""

from __future__ import annotations

import os
import re
import stat
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from frogjump.check import procfs
from frogjump.check.limits import FILES_BYTES
from frogjump.check.processes import Process
from frogjump.grade.disk import Disk, DiskFull
from frogjump.grade.working_copy import WorkingCopy

# A program may fill the disk and end between two looks. Then only its error shows that.
# Any solver can print these words, so they count only against one that has failed.
NO_SPACE = "(?i)no space left on device|disk quota exceeded"
COUNTING_SHARE = 1 / 50  # of the time, so that a project of many files is not slow to mark
QUICK_COUNT_SECONDS = 0.005  # a count that takes less is also made whenever a process has ended


class Stopped(Exception):
    """The command is ending, and waits for this student's marking to give up."""


class TooManyFiles(Exception):
    """The student's code holds more than FILES_BYTES."""


class StudentWatch:
    def __init__(self, disk: Disk, copy: WorkingCopy, stop: threading.Event) -> None:
        self._disk, self._copy, self._stop = disk, copy, stop
        self._times_filled = disk.times_filled
        self._handed_in_bytes = _total_bytes(_files_in([copy.original]))
        self._counted_at = self._counting_seconds = 0.0
        self._has_complained = False

    def look_at(self, process: Process) -> None:
        """A process calls this each time that it is polled, and once more after its end."""
        if self._stop.is_set():
            raise Stopped
        if process.has_ended and re.search(NO_SPACE, process.errors.text()):
            self._has_complained = True
        if self._disk.is_full():
            raise self._disk.report_full()
        self.require_no_fill()

        start = time.monotonic()
        is_due = start - self._counted_at >= self._counting_seconds / COUNTING_SHARE
        if is_due or (process.has_ended and self._counting_seconds < QUICK_COUNT_SECONDS):
            processor_start = time.thread_time()
            if self._held_bytes(process) > FILES_BYTES:
                raise TooManyFiles
            self._counted_at, self._counting_seconds = start, time.thread_time() - processor_start

    def require_no_complaint(self) -> None:
        if self._has_complained:
            raise self._disk.report_full()

    def require_no_fill(self) -> None:
        if self._disk.times_filled != self._times_filled:
            raise DiskFull

    def _held_bytes(self, process: Process) -> int:
        # The files that lie directly in the scratch folder are the checker's own.
        folders = [path for path in process.launch.scratch.iterdir() if path.is_dir()]
        named = _files_in({*folders, process.launch.cwd, self._copy.folder})
        nameless = procfs.deleted_open_files(process.pids)
        return _total_bytes([*named, *nameless]) - self._handed_in_bytes


def _total_bytes(files: Iterable[os.stat_result]) -> int:
    """A file counts once, however many names or processes lead to it."""
    sizes = {
        (file.st_dev, file.st_ino): file.st_size for file in files if stat.S_ISREG(file.st_mode)
    }
    return sum(sizes.values())


def _files_in(tops: Iterable[Path]) -> Iterator[os.stat_result]:
    folders = [*map(str, tops)]
    while folders:
        folder = folders.pop()
        try:
            names = os.listdir(folder)
        except OSError:  # the code is still running, and may have removed it
            continue
        for path in (os.path.join(folder, name) for name in names):
            try:
                found = os.lstat(path)
            except OSError:
                continue
            if stat.S_ISDIR(found.st_mode):
                folders.append(path)
            yield found
