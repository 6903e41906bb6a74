"""Marks one student: unpacks the work into a folder of its own, and has its files tried there."""

from __future__ import annotations

import contextlib
import errno
import functools
import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from frogjump.check.folders import new_folder
from frogjump.check.languages import BY_SUFFIX
from frogjump.check.puzzle import Puzzle
from frogjump.check.trial import Settings
from frogjump.check.verdict import Checker, Result
from frogjump.grade.choice import MAX_SOURCES, MOST_NAMED, Mark, Tried, choose_mark, no_score
from frogjump.grade.disk import Disk
from frogjump.grade.runtimes import RuntimeCache
from frogjump.grade.sandbox import Sandbox
from frogjump.grade.score import best_score_of
from frogjump.grade.student_launcher import StudentLauncher
from frogjump.grade.students import Student
from frogjump.grade.unpack import File, Submission
from frogjump.grade.working_copy import WorkingCopy


@dataclass(frozen=True)
class Marker:
    """Holds what is the same for every student. Several threads use it at once."""

    puzzle: Puzzle
    settings: Settings
    sandbox: Sandbox | None
    runtimes: RuntimeCache
    disk: Disk

    def mark(self, student: Student, folder: Path) -> Mark:
        [first, *_] = student
        if not first.label and not first.is_folder and len(first.items) > 1:
            return no_score(
                "its name is in the download more than once, so the files may be different "
                "students'"
            )
        self.disk.require_space()
        try:
            with new_folder(folder):
                return self._mark_in(folder, student)
        except OSError as error:
            if error.errno == errno.ENAMETOOLONG:
                return no_score("a name in it is too long; shorten it")
            self.disk.require_space()
            raise self.disk.refusal(f"cannot be used ({error.strerror or error})") from None

    def _mark_in(self, folder: Path, student: Student) -> Mark:
        submission = Submission(folder / "original")
        submission.unpack(student)
        sources = [file.path for file in submission.files if file.suffix in BY_SUFFIX]
        copy = WorkingCopy(submission.folder, folder / "copy", sources[:MAX_SOURCES])
        watch_for = functools.partial(self.disk.watch_for, copy)
        launcher = StudentLauncher(self.sandbox, self.runtimes, watch_for, copy)
        checker = Checker(self.puzzle, self.settings, folder, launcher)

        def try_file(file: File, is_short_list_enough: bool) -> Tried:
            copy.renew()  # or the checker might follow a link that an earlier file has left there
            checker.settings = replace(self.settings, only_short_list=is_short_list_enough)
            trials = builds.enter_context(checker.trials_of(str(copy.folder / file.path)))
            return Tried(checker.result_of(file.shown, trials[0]), lambda: best_score_of(trials))

        with contextlib.ExitStack() as builds:  # they are kept until the scores are known
            result, score = choose_mark(submission.files, submission.unopened, try_file)
        result = _without_paths(result, folder)
        result.notes.extend(submission.notes[:MOST_NAMED])
        return Mark(result, score)


def _without_paths(result: Result, folder: Path) -> Result:
    """The temporary folders mean nothing to a student, and differ from run to run."""
    ours = re.compile(re.escape(f"{folder}{os.sep}") + r"(copy.\d+.|try\d+.)?")
    notes = [ours.sub("", note) for note in result.notes]
    return replace(result, detail=ours.sub("", result.detail), notes=notes)
