"""Chooses which of a student's files counts, or says why the student gets no score."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from frogjump.check.errors import Doubt, NoSolver, UnfitMachine, Unusable
from frogjump.check.languages import BY_SUFFIX
from frogjump.check.shapes import LOOKED_FOR
from frogjump.check.verdict import Result
from frogjump.grade.file_kinds import ARCHIVES, NOTEBOOKS, OTHER_LANGUAGES, is_test
from frogjump.grade.score import Score
from frogjump.grade.unpack import File

MAX_SOURCES = 50  # of one student
MOST_NAMED = 8  # in a list in the feedback
MAY_BE_A_CLASS = (
    "it has {} solvers, and not all are known to pass, so it may be a whole class or section. If "
    "it is, grade the folder that holds the students. If it is one student's, grade the one file "
    "that counts"
)


class Mark(NamedTuple):
    result: Result
    score: Score | None = None  # for a solver that failed


class Tried(NamedTuple):
    result: Result
    score: Callable[[], Score]  # runs the solver again, so it is called only if the score counts


# Builds and runs a file, or raises Unusable. Given True, it may stop after the short list.
TryFile = Callable[[File, bool], Tried]


def no_score(cause: str, file: str = "") -> Mark:
    return Mark(Result(file, "unusable", detail=cause))


def choose_mark(
    files: list[File], unopened: list[str], try_file: TryFile, rows: int | None = None
) -> Mark:
    """`unopened` has a sentence for each part of the work that could not be unpacked.

    `rows` is the number of students in the download. It is None if a course system vouches that
    these files are one student's.
    """
    crowd = max(rows, 2) if rows else math.inf  # so many solvers may be a whole class
    findings = _Findings(try_file, crowd, unopened + [*filter(None, map(_why_not_read, files))])
    sources = [file for file in files if file.suffix in BY_SUFFIX]
    sources.sort(key=lambda file: (not file.names_the_solver, len(file.parts), file.shown))
    findings.try_all([file for file in sources if not is_test(file.parts)])
    if not (findings.passed or findings.failed or findings.in_doubt or findings.unread):
        findings.try_all([file for file in sources if is_test(file.parts)])

    if findings.may_be_a_class():
        return no_score(MAY_BE_A_CLASS.format(findings.solvers))
    mark = findings.best_mark() or findings.explain_no_score(files)
    others = [each.result for each in findings.failed if each.result.file != mark.result.file]
    if findings.passed:
        others += findings.in_doubt
    if others:
        named = _listed([f"{result.file} ({result.verdict})" for result in others])
        mark.result.notes.append(f"These did not pass: {named}.")
    return mark


def _why_not_read(file: File) -> str | None:
    if file.suffix in ARCHIVES:
        return f"{file.shown} is an archive, and only a zip file is opened"
    if file.suffix in NOTEBOOKS:
        return f"{file.shown} is a notebook; save it as a script"
    if file.suffix in OTHER_LANGUAGES and file.names_the_solver:
        return f"{file.shown} is in a language that frogjump cannot build"
    return None


def _listed(names: list[str], between: str = ", ") -> str:
    if len(names) > MOST_NAMED:
        names = [*names[:MOST_NAMED], "..."]
    return between.join(names)


@dataclass
class _Findings:
    try_file: TryFile
    crowd: float
    unread: list[str]  # sentences about work that was not tried at all
    passed: list[Result] = field(default_factory=list)
    failed: list[Tried] = field(default_factory=list)
    in_doubt: list[Result] = field(default_factory=list)  # unusable, but may be the real solver
    broken: list[Result] = field(default_factory=list)  # unusable, with no sign of a solver
    has_untried_sources: bool = False

    @property
    def solvers(self) -> int:
        return len(self.passed) + len(self.failed)

    def may_be_a_class(self) -> bool:
        """If all of its solvers pass, the mark is right for whoever wrote them."""
        return self.solvers >= self.crowd and (bool(self.failed) or self.has_untried_sources)

    def try_all(self, files: list[File]) -> None:
        if len(files) > MAX_SOURCES:
            self.has_untried_sources = True
            self.unread.append(f"only {MAX_SOURCES} of its {len(files)} source files were tried")
        for file in files[:MAX_SOURCES]:
            # After a pass, the other solvers matter only if they are enough to be a class.
            is_settled = bool(self.passed) and len(files) < self.crowd
            try:
                tried = self.try_file(file, is_settled)
            except NoSolver:
                continue
            except Unusable as error:
                result = no_score(str(error), file.shown).result
                if isinstance(error, (Doubt, UnfitMachine)) or file.names_the_solver:
                    self.in_doubt.append(result)
                else:
                    self.broken.append(result)
                continue
            if tried.result.verdict == "passed":
                self.passed.append(tried.result)
            else:
                self.failed.append(tried)

    def best_mark(self) -> Mark | None:
        """A partial score counts only if no other file of the student's could be better."""
        if self.passed:
            return Mark(self.passed[0])
        if self.in_doubt or self.unread:
            return None
        scored: list[tuple[Result, Score]] = []
        for result, score in self.failed:
            try:
                scored.append((result, score()))
            except Unusable as error:
                self.in_doubt.append(no_score(str(error), result.file).result)
        if self.in_doubt or not scored:
            return None
        return Mark(*max(scored, key=lambda pair: pair[1].points))

    def explain_no_score(self, files: list[File]) -> Mark:
        results = self.in_doubt if self.in_doubt or self.unread else self.broken
        causes = [f"{result.file}: {result.detail}" for result in results] + self.unread
        if causes:
            return no_score(_listed(causes, ". "), results[0].file if results else "")
        names = _listed([file.parts[-1] for file in files]) or "its empty folder"
        return no_score(f"it has no solver in {names}; frogjump looks for {LOOKED_FOR}")
