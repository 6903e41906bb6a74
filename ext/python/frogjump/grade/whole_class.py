"""Marks a whole download, several students at a time, and says what it found and did."""

from __future__ import annotations

import contextlib
import os
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

from frogjump.check.errors import Refusal
from frogjump.check.puzzle import Puzzle
from frogjump.check.report import Progress, plain, with_count
from frogjump.check.trial import Settings
from frogjump.grade.disk import Disk
from frogjump.grade.download import items_of
from frogjump.grade.marking import Marker
from frogjump.grade.runtimes import RuntimeCache
from frogjump.grade.sandbox import Sandbox
from frogjump.grade.sheet import Sheet
from frogjump.grade.students import Roster, Student, roster_of

STUDENTS_SHOWN = 5  # before the run, so that a misread download shows at once
WARNING = "There is no sandbox: each student's code runs with your own rights."


@dataclass
class ClassGrader:
    submissions: Path
    sheet: Path
    puzzle: Puzzle
    settings: Settings
    progress: Progress

    def grade(self, temporary: Path, jobs: int, has_sandbox: bool) -> None:
        if os.path.lexists(self.sheet):
            raise Refusal(f"{self.sheet} exists already, and is never overwritten; give a new name")
        with items_of(self.submissions) as items:
            folder_name = self.submissions.resolve().name if self.submissions.is_dir() else ""
            roster = roster_of(items, folder_name)
            if not roster.students:
                raise Refusal(
                    f"{self.submissions} is empty; it needs a folder or a file for each student"
                )
            disk = Disk(temporary, min(jobs, len(roster.students)))
            disk.require_space()
            sandbox = Sandbox(temporary, [self.submissions, self.sheet]) if has_sandbox else None
            if not sandbox:
                print(WARNING, file=sys.stderr)
            runtimes = RuntimeCache(temporary, sandbox)
            marker = Marker(
                self.puzzle, self.settings, sandbox, runtimes, disk, len(roster.students)
            )
            with contextlib.closing(Sheet(self.sheet, self.puzzle)) as sheet:
                print(describe_roster(roster))
                verdicts = self._mark_all(roster.students, marker, sheet)
        sheet.require_whole()
        self.progress.clear()
        for [first, *_], verdict in zip(roster.students, verdicts):
            if verdict == "unusable":
                print(f"No score: {plain(first.name)}")
        print(f"{describe_verdicts(verdicts)} The marks are in {plain(str(self.sheet))}.")

    def _mark_all(self, students: list[Student], marker: Marker, sheet: Sheet) -> list[str]:
        verdicts: list[str] = []
        pool = ThreadPoolExecutor(marker.disk.jobs)
        try:
            marks = [
                pool.submit(marker.mark, student, marker.disk.folder / f"{number:06}")
                for number, student in enumerate(students)
            ]
            for student, mark in zip(students, marks):
                self.progress.subject = f"{len(verdicts) + 1} of {len(students)}"
                # On Windows, one long wait would hold off Ctrl-C.
                while not wait([mark], timeout=0.2).done:
                    self.progress.show(student[0].name)
                sheet.add(student, mark.result())
                verdicts.append(mark.result().result.verdict)
        except (KeyboardInterrupt, OSError, Refusal) as error:
            raise Refusal(
                f"{str(error) or 'interrupted'}; {self.sheet} is incomplete: it has "
                f"{len(verdicts)} of the {len(students)} students"
            ) from None
        finally:
            marker.stop.set()
            pool.shutdown(cancel_futures=True)
        return verdicts


def describe_roster(roster: Roster) -> str:
    layout = "the plain layout, with a folder or a file for each"
    if roster.layouts:
        layout = " and ".join(f"{name}'s" for name in roster.layouts) + " layout"
    lines = [f"Found {with_count(len(roster.students), 'student')}, in {layout}."]
    lines += [f"  {plain(first.name)}" for first, *_ in roster.students[:STUDENTS_SHOWN]]
    if len(roster.students) > STUDENTS_SHOWN:
        lines.append(f"  and {len(roster.students) - STUDENTS_SHOWN} more")
    lines += [f"Left out: {plain(name)}" for name in roster.left_out]
    return "\n".join(lines)


def describe_verdicts(verdicts: list[str]) -> str:
    passed, unusable = verdicts.count("passed"), verdicts.count("unusable")
    failed = len(verdicts) - passed - unusable
    need = "needs" if unusable == 1 else "need"
    return (
        f"{with_count(len(verdicts), 'student')}: {passed} passed, {failed} failed, "
        f"{unusable} {need} your eye."
    )
