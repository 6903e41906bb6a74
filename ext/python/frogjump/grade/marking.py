"""Marks one student: the best of their solvers, and no score if some of the work went unread."""

from __future__ import annotations

import contextlib
import errno
import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from frogjump.check.errors import Doubt, NoSolver, Unusable
from frogjump.check.folders import new_folder
from frogjump.check.language import SOLVER, text_of
from frogjump.check.languages import BY_SUFFIX
from frogjump.check.puzzle import Puzzle
from frogjump.check.shapes import LOOKED_FOR
from frogjump.check.trial import Settings, Trial
from frogjump.check.verdict import Checker, Result
from frogjump.grade.kinds import ARCHIVES, NOTEBOOKS, OTHER_LANGUAGES, is_test
from frogjump.grade.room import OwnCopy, Room, School
from frogjump.grade.score import Score, score_of
from frogjump.grade.students import Student
from frogjump.grade.unpack import File, Work

MAX_SOURCES = 50  # of one student
MOST_NAMED = 8  # in a list in the feedback


class Mark(NamedTuple):
    result: Result
    score: Score | None = None


def mark(
    student: Student, folder: Path, school: School, puzzle: Puzzle, settings: Settings
) -> Mark:
    school.require_room()
    try:
        with new_folder(folder), contextlib.ExitStack() as builds:
            work = Work(folder / "kept")
            work.folder.mkdir()
            work.add_student(student)
            sources = [file for file in work.files if file.path.suffix.lower() in BY_SUFFIX]
            copy = OwnCopy(
                work.folder, folder / "copy", [file.path for file in sources[:MAX_SOURCES]]
            )
            checker = Checker(puzzle, settings, folder, Room(school, folder, copy))
            found = Marking(work, copy, checker, builds).best_of(sources)
    except OSError as error:
        if error.errno != errno.ENAMETOOLONG:
            school.require_room()
            raise school.fault(f"cannot be used ({error.strerror or error})") from None
        return Mark(Result("", "unusable", detail="a name in it is too long; shorten it"))
    [first, *_] = student
    if not first.label and not first.is_folder and len(first.items) > 1:
        detail = (
            "its name is in the download more than once, so the files may be different students'"
        )
        return Mark(Result("", "unusable", detail=detail))
    return found._replace(result=_without_paths(found.result, folder, work.notes[:MOST_NAMED]))


def _without_paths(result: Result, folder: Path, more_notes: list[str]) -> Result:
    """The temporary folders mean nothing to a student, and differ from run to run."""
    ours = re.compile(re.escape(f"{folder}{os.sep}") + r"(copy.\d+.|try\d+.)?")
    notes = [ours.sub("", note) for note in result.notes]
    return replace(result, detail=ours.sub("", result.detail), notes=[*notes, *more_notes])


def _listed(names: list[str], between: str = ", ") -> str:
    return between.join([*names[:MOST_NAMED], *["..."] * (len(names) > MOST_NAMED)])


@dataclass
class Marking:
    work: Work
    copy: OwnCopy
    checker: Checker
    builds: contextlib.ExitStack
    passed: Result | None = None
    failed: list[tuple[Result, list[Trial]]] = field(default_factory=list)
    unread: list[Result] = field(default_factory=list)  # files that may hold the real solver
    broken: list[Result] = field(default_factory=list)  # any others that could not be tried

    def best_of(self, sources: list[File]) -> Mark:
        self._note_other_work()
        sources = sorted(
            sources, key=lambda f: (not self._names_the_solver(f), len(f.parts), f.shown)
        )
        tests = [file for file in sources if is_test(file.parts)]
        self._try([file for file in sources if not is_test(file.parts)])
        if not (self.passed or self.failed or self.unread or self.work.unread):
            self._try(tests)
        best = self._best()
        others = [result for result, _ in self.failed if result.file != best.result.file]
        others += self.unread if self.passed else []
        if others:
            named = _listed([f"{result.file} ({result.verdict})" for result in others])
            best.result.notes.append(f"These did not pass: {named}.")
        return best

    def _names_the_solver(self, file: File) -> bool:
        return bool(re.search(SOLVER, text_of(self.work.folder / file.path)))

    def _note_other_work(self) -> None:
        for file in self.work.files:
            suffix = file.path.suffix.lower()
            if suffix in ARCHIVES:
                self.work.unread.append(
                    f"{file.shown} is an archive, and only a zip file is opened"
                )
            elif suffix in NOTEBOOKS:
                self.work.unread.append(f"{file.shown} is a notebook; save it as a script")
            elif suffix in OTHER_LANGUAGES and self._names_the_solver(file):
                self.work.unread.append(f"{file.shown} is in a language that frogjump cannot build")

    def _try(self, files: list[File]) -> None:
        if len(files) > MAX_SOURCES:
            self.work.unread.append(
                f"only {MAX_SOURCES} of its {len(files)} source files were tried"
            )
        for file in files[:MAX_SOURCES]:
            self.copy.renew()  # so that no link left by an earlier file is read from outside
            checker = replace(
                self.checker, settings=replace(self.checker.settings, is_glance=bool(self.passed))
            )
            try:
                trials = self.builds.enter_context(
                    checker.trials_of(str(self.copy.folder / file.path))
                )
            except NoSolver:
                continue
            except Unusable as error:
                may_solve = isinstance(error, Doubt) or self._names_the_solver(file)
                (self.unread if may_solve else self.broken).append(
                    Result(file.shown, "unusable", detail=str(error))
                )
                continue
            result = checker.result_of(file.shown, trials[0])
            if result.verdict != "passed":
                self.failed.append((result, trials))
            self.passed = self.passed or (result if result.verdict == "passed" else None)

    def _best(self) -> Mark:
        if self.passed:
            return Mark(self.passed)
        if self.failed and not self.unread and not self.work.unread:
            marks = [self._scored(result, trials) for result, trials in self.failed]
            if not self.unread:
                return max(marks, key=lambda each: each.score.points if each.score else 0)
        results = self.unread or ([] if self.work.unread else self.broken)
        causes = [f"{result.file}: {result.detail}" for result in results] + self.work.unread
        names = _listed([file.parts[-1] for file in self.work.files]) or "its empty folder"
        detail = (
            _listed(causes, ". ") or f"it has no solver in {names}; frogjump looks for {LOOKED_FOR}"
        )
        return Mark(Result(results[0].file if results else "", "unusable", detail=detail))

    def _scored(self, result: Result, trials: list[Trial]) -> Mark:
        try:
            scores = [score_of(trials[0])]
        except Unusable as error:
            self.unread.append(Result(result.file, "unusable", detail=str(error)))
            return Mark(result)
        for trial in trials[1:]:
            with contextlib.suppress(Unusable):
                scores.append(score_of(trial))
        return Mark(result, max(scores))
