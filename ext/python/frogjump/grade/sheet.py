"""The mark sheet: a row for each student, with feedback that they can read."""

from __future__ import annotations

import codecs
import csv
import io
import os
from collections.abc import Iterable
from pathlib import Path

from frogjump.check.errors import Refusal
from frogjump.check.puzzle import Puzzle
from frogjump.grade.choice import Mark
from frogjump.grade.feedback import feedback_for
from frogjump.grade.students import Student

COLUMNS = ("student", "file", "verdict", "score", "feedback", "name", "id")


class Sheet:
    """Each row is on the disk as soon as it is added."""

    def __init__(self, path: Path, puzzle: Puzzle) -> None:
        self._path, self._puzzle = path, puzzle
        self._written = bytearray()
        self._file = path.open("xb")
        self._write(codecs.BOM_UTF8 + f"{','.join(COLUMNS)}\r\n".encode())

    def add(self, student: Student, mark: Mark) -> None:
        [first, *_], result = student, mark.result
        points = mark.score.points if mark.score else None
        if result.verdict == "passed":
            points = 100
        feedback = feedback_for(mark, self._puzzle, self._path)
        name_and_id = (first.label.name, first.label.id) if first.label else ("", "")
        self._write(
            _line([first.name, result.file, result.verdict, points, feedback, *name_and_id])
        )

    def close(self) -> None:
        self._file.close()

    def require_whole(self) -> None:
        if not os.path.isfile(self._path) or self._path.read_bytes() != self._written:
            raise Refusal(
                f"something changed or removed {self._path} during the marking, so do not trust it"
            )

    def _write(self, data: bytes) -> None:
        self._file.write(data)
        self._file.flush()
        self._written += data


def _line(cells: Iterable[object]) -> bytes:
    line = io.StringIO()
    writer = csv.writer(line, quoting=csv.QUOTE_NONNUMERIC)  # spreadsheets split at ; too
    writer.writerow(map(_as_text, cells))
    return line.getvalue().encode(errors="backslashreplace")


def _as_text(cell: object) -> object:
    """Puts an apostrophe before text that a spreadsheet would take for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
