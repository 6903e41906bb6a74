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
from frogjump.grade.choice import Mark
from frogjump.grade.disk import Disk
from frogjump.grade.download import items_of
from frogjump.grade.marking import Marker
from frogjump.grade.runtimes import RuntimeCache
from frogjump.grade.sandbox import Sandbox
from frogjump.grade.sheet import Sheet
from frogjump.grade.students import Roster, Student, may_be_several, roster_of

STUDENTS_SHOWN = 5  # before the run, so that a misread download shows at once
BEST_OF_SEVERAL = (
    "Each such row has the score of its best solver, and another did worse or went unread. If it "
    "is a folder of several students, such as late work, grade that folder on its own."
)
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
            roster = roster_of(items, folder_name, self.settings.solver)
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
                marks = self._mark_all(roster.students, marker, sheet)
        sheet.require_whole()
        self.progress.clear()
        for line in name_rows_to_look_at(roster.students, marks):
            print(line)
        verdicts = [mark.result.verdict for mark in marks]
        print(f"{describe_verdicts(verdicts)} The marks are in {plain(str(self.sheet))}.")

    def _mark_all(self, students: list[Student], marker: Marker, sheet: Sheet) -> list[Mark]:
        marks: list[Mark] = []
        pool = ThreadPoolExecutor(marker.disk.jobs)
        try:
            futures = [
                pool.submit(marker.mark, student, marker.disk.folder / f"{number:06}")
                for number, student in enumerate(students)
            ]
            for student, future in zip(students, futures):
                self.progress.subject = f"{len(marks) + 1} of {len(students)}"
                # On Windows, one long wait would hold off Ctrl-C.
                while not wait([future], timeout=0.2).done:
                    self.progress.show(student[0].name)
                sheet.add(student, future.result())
                marks.append(future.result())
        except (KeyboardInterrupt, OSError, Refusal) as error:
            raise Refusal(
                f"{str(error) or 'interrupted'}; {self.sheet} is incomplete: it has "
                f"{len(marks)} of the {len(students)} students"
            ) from None
        finally:
            marker.stop.set()
            pool.shutdown(cancel_futures=True)
        return marks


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


def name_rows_to_look_at(students: list[Student], marks: list[Mark]) -> list[str]:
    best_of_several, no_score = [], []
    for student, mark in zip(students, marks):
        if mark.result.verdict == "unusable":
            no_score.append(f"No score: {plain(student[0].name)}")
        elif mark.is_best_of_several and may_be_several(student):
            best_of_several.append(f"Best of several: {plain(student[0].name)}")
    if best_of_several:
        best_of_several.append(BEST_OF_SEVERAL)
    return best_of_several + no_score


def describe_verdicts(verdicts: list[str]) -> str:
    passed, unusable = verdicts.count("passed"), verdicts.count("unusable")
    failed = len(verdicts) - passed - unusable
    need = "needs" if unusable == 1 else "need"
    return (
        f"{with_count(len(verdicts), 'student')}: {passed} passed, {failed} failed, "
        f"{unusable} {need} your eye."
    )
