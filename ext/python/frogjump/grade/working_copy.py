"""The copy of a student's files that the student's code sees, and may change."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path

from frogjump.check.folders import remove


class WorkingCopy:
    def __init__(self, original: Path, folder: Path, sources: Sequence[Path]) -> None:
        """`sources` are the paths, inside either folder, of the files that will be run."""
        self.original, self.folder, self._sources = original, folder, sources
        self._fingerprint: list[object] = []

    def renew(self) -> None:
        remove(self.folder)
        shutil.copytree(self.original, self.folder)
        self._fingerprint = self._take_fingerprint()

    def renew_if_sources_changed(self) -> None:
        """A solver that has tidied its own files away must still start on the next river."""
        if self._take_fingerprint() != self._fingerprint:
            self.renew()

    def _take_fingerprint(self) -> list[object]:
        try:
            found = [(self.folder / source).lstat() for source in self._sources]
        except OSError:
            return []
        return [(each.st_ino, each.st_size, each.st_mtime_ns, each.st_mode) for each in found]
