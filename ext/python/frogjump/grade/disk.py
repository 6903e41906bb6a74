"""Keeps students' code from filling the disk of the temporary folder."""

from __future__ import annotations

import os
import shutil
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from frogjump.check.errors import Refusal, Unusable
from frogjump.check.processes import MIB, Launch
from frogjump.grade.working_copy import WorkingCopy

MOST_WRITTEN_MIB = 1024  # by one student's code
LEAST_FREE_MIB = 16


class Stopped(Exception):
    """The command is ending, and waits for this student's marking to give up."""


@dataclass
class Disk:
    folder: Path
    jobs: int
    stop: threading.Event = field(default_factory=threading.Event)

    def free_bytes(self) -> int:
        return shutil.disk_usage(self.folder).free

    def require_space(self) -> None:
        if self.free_bytes() < LEAST_FREE_MIB * MIB:
            raise self.refusal("is full")

    def refusal(self, what: str) -> Refusal:
        way_out = "make room there, or name another in TMPDIR"
        return Refusal(f"the temporary folder {self.folder.parent} {what}; {way_out}")

    def watch_for(self, copy: WorkingCopy, launch: Launch) -> Callable[[], None]:
        at_start = looked_at = self.free_bytes()
        most = min(MOST_WRITTEN_MIB * MIB, at_start // (2 * self.jobs))
        most = max(most, LEAST_FREE_MIB * MIB)

        def watch() -> None:
            nonlocal looked_at
            if self.stop.is_set():
                raise Stopped
            free = self.free_bytes()
            if looked_at - free > most // 4 or free < LEAST_FREE_MIB * MIB:
                looked_at = free
                written = _bytes_in(launch.scratch) + _bytes_in(copy.folder)
                if written - _bytes_in(copy.original) > most:
                    raise Unusable(
                        f"it wrote more than {most // MIB} MiB of files; make it write less"
                    )
                self.require_space()

        return watch


def _bytes_in(folder: Path) -> int:
    total, folders = 0, [str(folder)]
    while folders:
        try:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    total += max(entry.stat(follow_symlinks=False).st_size, 4096)
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        except OSError:  # the code is still running, and may have removed it
            continue
    return total
