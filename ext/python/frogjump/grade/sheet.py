"""The mark sheet: a row for each student, with feedback that they can read."""

from __future__ import annotations

import codecs
import csv
import io
import json
import os
from collections.abc import Iterable
from pathlib import Path

from frogjump.check.errors import Refusal
from frogjump.check.puzzle import Puzzle
from frogjump.check.report import brief, shown_or_saved
from frogjump.check.verdict import Result
from frogjump.grade.marking import Mark
from frogjump.grade.score import MOST_POINTS, Score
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
        points = 100 if result.verdict == "passed" else mark.score and mark.score.points
        feedback = [self._finding(result), *self._reckoning(mark.score), *map(brief, result.notes)]
        who = (first.label.name, first.label.id) if first.label else ("", "")
        self._write(
            _line([first.name, result.file, result.verdict, points, " ".join(feedback), *who])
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

    def _finding(self, result: Result) -> str:
        detail = brief(result.detail).rstrip(".")
        if result.verdict == "passed":
            return f"Right on all {result.tried} rivers."
        if not result.stones:
            return f"This could not be marked: {detail}."
        river = shown_or_saved([result.stones], self._path)
        after = f", tried after {shown_or_saved(result.after, self._path)}," if result.after else ""
        came = "no answer:" if result.got is None else f"{json.dumps(result.got)}."
        expected = json.dumps(result.expected)
        return (
            f"On the river {river}{after} the answer is {expected}, but yours gave {came} {detail}."
        )

    def _reckoning(self, score: Score | None) -> list[str]:
        if not score:
            return []
        (a, of_a), (b, of_b) = score.crossable, score.blocked
        hurried = ["After it went past a limit, each river got less time."] * score.was_hurried
        return [
            f"It is right on {a} of {of_a} crossable and {b} of {of_b} blocked rivers of the short list.",
            *hurried,
            f"The score is {MOST_POINTS} × ({a}/{of_a} + {b}/{of_b} - 1), rounded down and at least 0",
            f"(seed {self._puzzle.seed}, frogjump {self._puzzle.version}).",
        ]


def _line(cells: Iterable[object]) -> bytes:
    line = io.StringIO()
    writer = csv.writer(line, quoting=csv.QUOTE_NONNUMERIC)  # spreadsheets split at ; too
    writer.writerow(map(_as_text, cells))
    return line.getvalue().encode(errors="backslashreplace")


def _as_text(cell: object) -> object:
    """A spreadsheet would take these for the start of a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
