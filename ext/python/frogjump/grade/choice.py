"""Chooses which of a student's files counts, or says why the student gets no score."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from frogjump.check.errors import Doubt, NoSolver, UnfitMachine, Unusable
from frogjump.check.languages import BY_SUFFIX
from frogjump.check.shapes import looked_for
from frogjump.check.verdict import Result
from frogjump.grade.file_kinds import ARCHIVES, NOTEBOOKS, OTHER_LANGUAGES, WORK, is_test
from frogjump.grade.score import Score
from frogjump.grade.unpack import File, Submission

MAX_SOURCES = 50  # of one student
MOST_NAMED = 8  # in a list in the feedback
MAY_BE_A_CLASS = (
    "it has {} pieces of work, and not all are known to pass, so it may be a whole class or "
    "section. If it is, grade the folder that holds the students. If it is one student's, grade "
    "the one file that counts"
)


class Mark(NamedTuple):
    result: Result
    score: Score | None = None  # for a solver that failed
    is_best_of_several: bool = False  # whether another solver did worse, or went unread


class Tried(NamedTuple):
    result: Result
    score: Callable[[], Score]  # runs the solver again, so it is called only if the score counts
    headers: Sequence[File] = ()  # which were tried as parts of the file


# Builds and runs a file, or raises Unusable. Given True, it may stop after the short list.
TryFile = Callable[[File, bool], Tried]


def no_score(cause: str, file: str = "") -> Mark:
    return Mark(Result(file, "unusable", detail=cause))


def choose_mark(submission: Submission, try_file: TryFile, rows: int | None = None) -> Mark:
    """`rows` is the number of students in the download.

    It is None if a course system vouches that these files are one student's.
    """
    files = submission.files
    unread = submission.unopened + [*filter(None, map(_why_not_read, files))]
    findings = _Findings(try_file, rows, unread)
    sources = [file for file in files if file.suffix in BY_SUFFIX]
    sources.sort(key=lambda file: (not file.names_the_solver, len(file.parts), file.shown))
    findings.try_all([file for file in sources if not is_test(file.parts)])
    if not (findings.passed or findings.failed or findings.causes):
        findings.try_all([file for file in sources if is_test(file.parts)])

    if findings.may_be_a_class():
        return no_score(_listed([MAY_BE_A_CLASS.format(findings.pieces), *findings.causes], ". "))
    mark = findings.best_mark()
    # The file that scores 0 may be the starter, and the real work may have a suffix such as .txt.
    has_no_solver = not (mark or findings.causes or findings.broken)
    if has_no_solver or (mark and mark.score and mark.score.points == 0):
        findings.add_untried_solvers(files)
    if not mark or (findings.causes and not findings.passed):
        mark = findings.explain_no_score(submission)
    others = [each.result for each in findings.failed if each.result.file != mark.result.file]
    if findings.passed:
        others += findings.in_doubt
    if others:
        named = _listed([f"{result.file} ({result.verdict})" for result in others])
        mark.result.notes.append(f"These did not pass: {named}.")
    if findings.passed and findings.unread:
        mark.result.notes.append(f"Not read: {_listed(findings.unread, '. ')}.")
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


def _cause_of(result: Result) -> str:
    return f"{result.file}: {result.detail}"


@dataclass
class _Findings:
    try_file: TryFile
    rows: int | None
    unread: list[str]  # a sentence for each piece of work that was not tried at all
    passed: list[Result] = field(default_factory=list)
    failed: list[Tried] = field(default_factory=list)
    in_doubt: list[Result] = field(default_factory=list)  # unusable, but may be the real solver
    broken: list[Result] = field(default_factory=list)  # unusable, with no sign of a solver
    past_the_limit: list[str] = field(default_factory=list)  # says so if some sources were left out

    @property
    def causes(self) -> list[str]:
        """Why a solver that is better than those tried may have been missed."""
        return [*map(_cause_of, self.in_doubt), *self.unread, *self.past_the_limit]

    @property
    def pieces(self) -> int:
        return len(self.passed) + len(self.failed) + len(self.in_doubt) + len(self.unread)

    def may_be_a_class(self) -> bool:
        """If all of its solvers pass, the mark is right for whoever wrote them."""
        is_crowded = self.rows is not None and self.pieces >= max(self.rows, 2)
        return is_crowded and bool(self.failed or self.causes)

    def try_all(self, files: list[File]) -> None:
        if len(files) > MAX_SOURCES:
            self.past_the_limit = [
                f"only {MAX_SOURCES} of its {len(files)} source files were tried"
            ]
        for file in files[:MAX_SOURCES]:
            # After a pass, the other solvers matter only if they may be other students'.
            is_settled = bool(self.passed) and self.rows is None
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

    def add_untried_solvers(self, files: list[File]) -> None:
        headers = {header for tried in self.failed for header in tried.headers}
        for file in files:
            is_known = file.suffix in WORK or file in headers
            if file.defines_the_solver and not is_known and not is_test(file.parts):
                self.unread.append(
                    f"{file.shown} defines the solver, but frogjump tries no file with that "
                    "suffix; give it the suffix of its language"
                )

    def best_mark(self) -> Mark | None:
        """A partial score counts only if no other file of the student's could be better."""
        if self.passed:
            return Mark(self.passed[0], is_best_of_several=bool(self.failed or self.causes))
        if self.causes:
            return None
        scored: list[tuple[Result, Score]] = []
        for tried in self.failed:
            try:
                scored.append((tried.result, tried.score()))
            except Unusable as error:
                self.in_doubt.append(no_score(str(error), tried.result.file).result)
        if self.causes or not scored:
            return None
        result, best = max(scored, key=lambda pair: pair[1].points)
        return Mark(result, best, any(score.points < best.points for _, score in scored))

    def explain_no_score(self, submission: Submission) -> Mark:
        if self.causes:
            return no_score(
                _listed(self.causes, ". "), self.in_doubt[0].file if self.in_doubt else ""
            )
        if self.broken:
            return no_score(_listed([*map(_cause_of, self.broken)], ". "), self.broken[0].file)
        names = _listed([file.parts[-1] for file in submission.files]) or "its empty folder"
        wanted = looked_for(submission.solver)
        return no_score(f"it has no solver in {names}; frogjump looks for {wanted}")
