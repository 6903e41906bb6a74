"""Marks one student: unpacks the work into a folder of its own, and has its files tried there."""

from __future__ import annotations

import contextlib
import errno
import os
import re
import threading
from dataclasses import dataclass, field, replace
from pathlib import Path

from frogjump.check.folders import new_folder
from frogjump.check.languages import BY_SUFFIX
from frogjump.check.limits import FILES_BYTES, MIB
from frogjump.check.puzzle import Puzzle
from frogjump.check.trial import Settings
from frogjump.check.verdict import Checker, Result
from frogjump.grade.choice import MAX_SOURCES, MOST_NAMED, Mark, Tried, choose_mark, no_score
from frogjump.grade.disk import Disk, DiskFull
from frogjump.grade.runtimes import RuntimeCache
from frogjump.grade.sandbox import Sandbox
from frogjump.grade.score import best_score_of
from frogjump.grade.student_launcher import StudentLauncher
from frogjump.grade.students import Student, may_be_several
from frogjump.grade.unpack import File, Submission
from frogjump.grade.watch import StudentWatch, TooManyFiles
from frogjump.grade.working_copy import WorkingCopy

HOLDS_TOO_MUCH = f"it held more than {FILES_BYTES // MIB:,} MiB of files; make it write less"
FILLS_THE_DISK = (
    "it filled the disk of the temporary folder, with no other student running; make it write "
    "less, or name a folder with more room in TMPDIR"
)


@dataclass(frozen=True)
class Marker:
    """Holds what is the same for every student. Several threads use it at once."""

    puzzle: Puzzle
    settings: Settings
    sandbox: Sandbox | None
    runtimes: RuntimeCache
    disk: Disk
    rows: int  # how many students the download has
    stop: threading.Event = field(default_factory=threading.Event)

    def mark(self, student: Student, folder: Path) -> Mark:
        [first, *_] = student
        if not first.label and not first.is_folder and len(first.items) > 1:
            return no_score(
                "its name is in the download more than once, so the files may be different "
                "students'"
            )
        with contextlib.suppress(DiskFull), self.disk.turn(is_alone=False):
            return self._mark_once(student, folder)
        # The disk filled. Only a run with nobody else shows whether this student filled it.
        with self.disk.turn(is_alone=True):
            self.disk.require_space()
            try:
                return self._mark_once(student, folder)
            except DiskFull:
                self.disk.require_space()
                return no_score(FILLS_THE_DISK)

    def _mark_once(self, student: Student, folder: Path) -> Mark:
        try:
            with new_folder(folder):
                return self._mark_in(folder, student)
        except TooManyFiles:
            return no_score(HOLDS_TOO_MUCH)
        except OSError as error:
            if error.errno == errno.ENAMETOOLONG:
                return no_score("a name in it is too long; shorten it")
            if error.errno in (errno.ENOSPC, errno.EDQUOT) or self.disk.is_full():
                raise self.disk.report_full() from None
            raise self.disk.refusal(f"cannot be used ({error.strerror or error})") from None

    def _mark_in(self, folder: Path, student: Student) -> Mark:
        submission = Submission(folder / "original", self.settings.solver)
        submission.unpack(student)
        sources = [file.path for file in submission.files if file.suffix in BY_SUFFIX]
        copy = WorkingCopy(submission.folder, folder / "copy", sources[:MAX_SOURCES])
        watch = StudentWatch(self.disk, copy, self.stop)
        launcher = StudentLauncher(self.sandbox, self.runtimes, watch.look_at, copy)
        checker = Checker(self.puzzle, self.settings, folder, launcher)

        def try_file(file: File, is_short_list_enough: bool) -> Tried:
            copy.renew()  # or the checker might follow a link that an earlier file has left there
            checker.settings = replace(self.settings, only_short_list=is_short_list_enough)
            trials = builds.enter_context(checker.trials_of(str(copy.folder / file.path)))
            read = {*trials[0].runner.build.headers}
            headers = [each for each in submission.files if copy.folder / each.path in read]
            result = checker.result_of(file.shown, trials[0])
            return Tried(result, lambda: best_score_of(trials), headers)

        with contextlib.ExitStack() as builds:  # they are kept until the scores are known
            rows = self.rows if may_be_several(student) else None
            mark = choose_mark(submission, try_file, rows)
        if mark.result.verdict != "passed":
            watch.require_no_complaint()
        watch.require_no_fill()
        result = _without_paths(mark.result, folder)
        result.notes.extend(submission.notes[:MOST_NAMED])
        return mark._replace(result=result)


def _without_paths(result: Result, folder: Path) -> Result:
    """The temporary folders mean nothing to a student, and differ from run to run."""
    ours = re.compile(re.escape(f"{folder}{os.sep}") + r"(copy.\d+.|try\d+.)?")
    notes = [ours.sub("", note) for note in result.notes]
    return replace(result, detail=ours.sub("", result.detail), notes=notes)
