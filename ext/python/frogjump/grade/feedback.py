"""The words with which the sheet explains a mark to the student."""

from __future__ import annotations

import json
from pathlib import Path

from frogjump.check.limits import MIB, SMALL_STACK_BYTES
from frogjump.check.puzzle import Puzzle
from frogjump.check.report import brief, shown_or_saved
from frogjump.check.verdict import Result
from frogjump.grade.choice import Mark
from frogjump.grade.score import MOST_POINTS, Score


def feedback_for(mark: Mark, puzzle: Puzzle, sheet: Path) -> str:
    """A long river goes into a file beside the sheet."""
    sentences = [_describe_result(mark.result, sheet)]
    if mark.score:
        sentences += _describe_score(mark.score, puzzle)
    sentences += map(brief, mark.result.notes)
    return " ".join(sentences)


def _describe_result(result: Result, sheet: Path) -> str:
    detail = brief(result.detail).rstrip(".")
    if result.verdict == "passed":
        return f"Right on all {result.tried} rivers."
    if not result.stones:
        return f"This could not be marked: {detail}."
    river = shown_or_saved([result.stones], sheet)
    if result.after:
        river += f", tried after {shown_or_saved(result.after, sheet)},"
    got = "no answer:" if result.got is None else f"{json.dumps(result.got)}."
    expected = json.dumps(result.expected)
    return f"On the river {river} the answer is {expected}, but yours gave {got} {detail}."


def _describe_score(score: Score, puzzle: Puzzle) -> list[str]:
    (a, of_a), (b, of_b) = score.crossable, score.blocked
    sentences = [
        f"It is right on {a} of {of_a} crossable and {b} of {of_b} blocked rivers of the short "
        "list."
    ]
    if score.had_less_time:
        sentences.append("After it went past a limit, each river got less time.")
    if score.had_less_stack:
        size = f"{SMALL_STACK_BYTES // MIB} MiB"
        sentences.append(f"After it overflowed its stack, it got a smaller one, of {size}.")
    if score.had_new_processes:
        sentences.append("The score was taken with a new process for each river.")
    sentences.append(
        f"The score is {MOST_POINTS} × ({a}/{of_a} + {b}/{of_b} - 1), rounded down and at least 0 "
        f"(seed {puzzle.seed}, frogjump {puzzle.version})."
    )
    return sentences
