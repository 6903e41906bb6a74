"""Marks a class: a row of a sheet for each student, from the best of their files."""

from __future__ import annotations

import csv
import json
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from frogjump.check.language import Unusable
from frogjump.check.report import Progress, brief, count_of, plain, shown_or_saved
from frogjump.check.score import score_of
from frogjump.check.submissions import Refusal, files_of, sources_among, students_in, unpack
from frogjump.check.verdict import LOOKED_FOR, Checker, NoSolver, Result

COLUMNS = ("student", "file", "verdict", "score", "feedback")
MAX_SOURCES = 50  # of one student


class Mark(NamedTuple):
    result: Result
    score: int | None = None


def grade(
    submissions: Path, sheet: Path, checker: Checker, progress: Progress, warning: str
) -> None:
    if sheet.exists():
        raise Refusal(f"{sheet} exists already, and is never overwritten; give a new name")
    if not submissions.exists():
        raise Refusal(f"there is no folder or zip file called {submissions}")
    top = submissions if submissions.is_dir() else unpack(submissions, checker.workplace / "class")
    if not (students := students_in(top)):
        raise Refusal(f"{submissions} is empty; it needs a folder or a file for each student")

    checker.settings = replace(checker.settings, runs_all=True, shrink_seconds=3)
    verdicts: list[str] = []
    try:
        with sheet.open("x", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
            print(warning, file=sys.stderr)
            csv.writer(file).writerow(COLUMNS)
            writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)  # spreadsheets split at ; too
            for entry in students:
                file.flush()
                progress.subject = f"{len(verdicts) + 1} of {len(students)}, {entry.name}"
                result, score = _mark(entry, entry.parent.relative_to(top), checker)
                row = (entry.name, result.file, result.verdict, score, _feedback(result, sheet))
                writer.writerow(map(_as_text, row))
                verdicts.append(result.verdict)
    except (KeyboardInterrupt, OSError) as error:
        cause = f"{sheet} is incomplete: it has {len(verdicts)} of the {len(students)} students"
        raise Refusal(
            f"{str(error) or 'interrupted'}; {cause if sheet.exists() else 'no sheet was written'}"
        ) from None
    progress.clear()
    print(f"{count_of(verdicts, 'student')}. The marks are in {plain(str(sheet))}.")


def _as_text(cell: object) -> object:
    """A spreadsheet would take these for the start of a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell


def _mark(entry: Path, prefix: Path, checker: Checker) -> Mark:
    """It runs a copy, so that a solver finds no other student's files, and can change nothing."""
    marks = []
    with tempfile.TemporaryDirectory(dir=checker.workplace) as folder:
        copy = Path(folder, entry.name)
        try:
            if entry.is_dir():
                shutil.copytree(entry, copy, symlinks=True, ignore=shutil.ignore_patterns(".git"))
            else:
                shutil.copyfile(entry, copy)
            files = files_of(copy)
            sources = sources_among(files)
        except OSError as error:
            return Mark(Result("", "unusable", detail=f"the submission cannot be read: {error}"))
        for source in sources[:MAX_SOURCES]:
            name = (prefix / source.relative_to(folder)).as_posix()
            try:
                with checker.trials_of(str(source)) as trials:
                    result = checker.result_of(name, trials[0])
                    is_right = result.verdict == "passed"
                    marks.append(Mark(result, 100 if is_right else max(map(score_of, trials))))
                if is_right:
                    break
            except NoSolver:
                continue
            except (Unusable, OSError) as error:
                marks.append(Mark(Result(name, "unusable", detail=str(error))))
    found = ", ".join(file.name for file in files[:8]) + (", ..." if len(files) > 8 else "")
    detail = f"it has no solver in {found or 'its empty folder'}; frogjump looks for {LOOKED_FOR}"
    best = max(marks, key=lambda mark: -1 if mark.score is None else mark.score, default=None)
    best = best or Mark(Result("", "unusable", detail=detail))
    if len(sources) > MAX_SOURCES and best.score != 100:
        best.result.notes.append(
            f"Only {MAX_SOURCES} of its {len(sources)} source files were tried."
        )
    return best


def _feedback(result: Result, sheet: Path) -> str:
    detail = brief(result.detail).rstrip(".")
    if result.stones:
        river = shown_or_saved([result.stones], sheet)
        after = f", tried after {shown_or_saved(result.after, sheet)}," if result.after else ""
        came = "no answer:" if result.got is None else f"{json.dumps(result.got)}."
        expected = json.dumps(result.expected)
        words = (
            f"On the river {river}{after} the answer is {expected}, but yours gave {came} {detail}."
        )
    elif result.verdict == "passed":
        words = f"Right on all {result.tried} rivers."
    else:
        words = f"This could not be marked: {detail}."
    return " ".join([words, *map(brief, result.notes)])
