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
from frogjump.check.report import Progress, counted, plain
from frogjump.check.trial import Settings
from frogjump.grade.download import items_of
from frogjump.grade.marking import mark
from frogjump.grade.room import School
from frogjump.grade.sandbox import Sandbox
from frogjump.grade.sheet import Sheet
from frogjump.grade.students import Roll, Student, roll_of

WARNING = "There is no sandbox: each student's code runs with your own rights."


@dataclass
class Course:
    submissions: Path
    sheet: Path
    puzzle: Puzzle
    settings: Settings
    progress: Progress

    def grade(self, workplace: Path, jobs: int, has_sandbox: bool) -> None:
        if os.path.lexists(self.sheet):
            raise Refusal(f"{self.sheet} exists already, and is never overwritten; give a new name")
        with items_of(self.submissions) as items:
            folder_name = self.submissions.resolve().name if self.submissions.is_dir() else ""
            roll = roll_of(items, folder_name)
            if not roll.students:
                raise Refusal(
                    f"{self.submissions} is empty; it needs a folder or a file for each student"
                )
            school = School(workplace, None, min(jobs, len(roll.students)))
            school.require_room()
            if has_sandbox:
                school.sandbox = Sandbox(workplace, [self.submissions, self.sheet])
            else:
                print(WARNING, file=sys.stderr)
            with contextlib.closing(Sheet(self.sheet, self.puzzle)) as sheet:
                _report(roll)
                verdicts = self._mark_all(roll.students, school, sheet)
        sheet.require_whole()
        passed, unusable = verdicts.count("passed"), verdicts.count("unusable")
        self.progress.clear()
        print(
            f"{counted(len(verdicts), 'student')}: {passed} passed, {len(verdicts) - passed - unusable} failed, "
            f"{unusable} need{'s' * (unusable == 1)} your eye. The marks are in {plain(str(self.sheet))}."
        )

    def _mark_all(self, students: list[Student], school: School, sheet: Sheet) -> list[str]:
        verdicts: list[str] = []
        pool = ThreadPoolExecutor(school.jobs)
        try:
            marks = [
                pool.submit(
                    mark,
                    student,
                    school.workplace / f"{number:06}",
                    school,
                    self.puzzle,
                    self.settings,
                )
                for number, student in enumerate(students)
            ]
            for student, future in zip(students, marks):
                self.progress.subject = f"{len(verdicts) + 1} of {len(students)}"
                while not wait(
                    [future], timeout=0.2
                ).done:  # a long wait would hold off Ctrl-C on Windows
                    self.progress.show(student[0].name)
                sheet.add(student, future.result())
                verdicts.append(future.result().result.verdict)
        except (KeyboardInterrupt, OSError, Refusal) as error:
            state = f"{self.sheet} is incomplete: it has {len(verdicts)} of the {len(students)} students"
            raise Refusal(f"{str(error) or 'interrupted'}; {state}") from None
        finally:
            school.stop.set()
            pool.shutdown(cancel_futures=True)
        return verdicts


def _report(roll: Roll) -> None:
    layout = " and ".join(f"{name}'s" for name in roll.layouts)
    how = (
        f"in {layout} layout" if layout else "in the plain layout, with a folder or a file for each"
    )
    print(f"Found {counted(len(roll.students), 'student')}, {how}.")
    for name in roll.left_out:
        print(f"Left out: {plain(name)}")
