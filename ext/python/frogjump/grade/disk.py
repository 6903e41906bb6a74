"""The disk of the temporary folder, which the students share."""

from __future__ import annotations

import contextlib
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path

from frogjump.check.errors import Refusal
from frogjump.check.limits import FILES_BYTES, MIB

LEAST_FREE_BYTES = 16 * MIB  # with less, the disk counts as full


class DiskFull(Exception):
    """The disk filled while a student was being marked, so that marking proves nothing."""


class Disk:
    def __init__(self, folder: Path, jobs: int) -> None:
        """A small disk takes fewer jobs, so that each student can still hold the full amount."""
        self.folder = folder
        self.jobs = max(min(jobs, self._free_bytes() // FILES_BYTES), 1)
        self.times_filled = 0
        self._free_jobs = threading.Semaphore(self.jobs)
        self._queue = threading.Lock()

    def _free_bytes(self) -> int:
        return shutil.disk_usage(self.folder).free

    def is_full(self) -> bool:
        return self._free_bytes() < LEAST_FREE_BYTES

    def report_full(self) -> DiskFull:
        """The other students who are running learn of it from `times_filled`."""
        self.times_filled += 1
        return DiskFull()

    @contextlib.contextmanager
    def turn(self, is_alone: bool) -> Iterator[None]:
        """One student's turn. A turn alone waits for the others to end, and lets none start."""
        jobs = self.jobs if is_alone else 1
        with self._queue:
            for _ in range(jobs):
                self._free_jobs.acquire()
        try:
            yield
        finally:
            self._free_jobs.release(jobs)

    def require_space(self) -> None:
        """For when no student has files on the disk. If it is full then, that is nobody's fault."""
        if self.is_full():
            raise self.refusal("is full")

    def refusal(self, what: str) -> Refusal:
        way_out = "make room there, or name another in TMPDIR"
        return Refusal(f"the temporary folder {self.folder.parent} {what}; {way_out}")
