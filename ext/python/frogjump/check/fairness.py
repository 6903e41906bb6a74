"""Decides whether a failure is the solver's.

It is, only if the solver was loaded whole, was handed the river, and failed on it. If any of those
is in doubt, the file is unusable, and a person looks at it.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import replace

from frogjump.check.function import FunctionRunner
from frogjump.check.program import ANSWERS, ProgramRunner, answer_in, judge_input, words_in
from frogjump.check.puzzle import River
from frogjump.check.runner import PAST_A_LIMIT, Outcome, Runner

# Any solver that is given these as it expects will get them right, and luck hardly will.
EASY_RIVERS = [
    [0, 1],
    [0, 1, 3, 6, 20],
    [0, 1, 3, 6, 10, 15],
    [0, 1, 9],
    [0, 1, 3],
    [0, 1, 2, 3, 30],
]
EASY_SECONDS = 1
OTHER_FORMS: dict[str, Callable[[River], str]] = {
    "the stones alone, with no count": lambda stones: judge_input(stones).partition("\n")[2],
    "the stones with commas between them": lambda stones: ",".join(map(str, stones)) + "\n",
    "the stones in square brackets": lambda stones: json.dumps(stones) + "\n",
    "a number of rivers first": lambda stones: "1\n" + judge_input(stones),
    "a line for each stone": lambda stones: judge_input(stones).replace(" ", "\n"),
    "the count and the stones on one line": lambda stones: judge_input(stones).replace(
        "\n", " ", 1
    ),
    "commas after the count": lambda stones: judge_input(stones).replace(" ", ","),
}
HOW_TO_READ = (
    "make it read a count and then the stones from standard input, with spaces between them"
)
HOW_TO_ANSWER = "make it print true or false as its only answer, and then exit with 0"


def doubt_about(runner: Runner, failure: Outcome) -> str:
    """Why the failure may not be the solver's, with the way out. It is "" if there is no doubt."""
    pattern = runner.language.lacks_a_part
    if pattern and failure.verdict == "crash" and re.search(pattern, failure.detail):
        return f"a part of it is missing: {failure.detail}; supply that, or do without it"
    if isinstance(runner, FunctionRunner):
        return runner.doubt
    assert isinstance(runner, ProgramRunner)
    if not failure.was_read:
        before = "" if failure.verdict == "wrong" else f": {failure.detail}"
        return f"it does not read its input{before}; {HOW_TO_READ}"
    doubt = _about_output(failure, runner.puzzle.can_cross(failure.stones))
    return _about_easy_rivers(runner, doubt) or doubt


def _about_output(failure: Outcome, expected: bool) -> str:
    said = re.sub("^It ", "it ", failure.detail.rstrip(". "))
    if failure.got is None and answer_in(failure.output) == expected and not failure.floods:
        return f"it printed the right answer, but then {said}; {HOW_TO_ANSWER}"
    if failure.got is None and failure.verdict == "wrong" and failure.output.strip():
        return f"{said}; {HOW_TO_ANSWER}"
    if failure.got is not None and expected in _readings_of(failure.output):
        return f"{said}, which can be read as true and as false; {HOW_TO_ANSWER}"
    return ""


def _readings_of(output: str) -> set[bool]:
    """The answers that the output could mean.

    If it ends in a word such as true, a 0 or 1 counts only on a line of its own, as it may be a
    stone that the program has printed.
    """
    words = words_in(output)
    if not words[-1].isdigit():
        words = [word for word in words if not word.isdigit()] + output.splitlines()
    return {ANSWERS[word.strip()] for word in words if word.strip() in ANSWERS}


def _about_easy_rivers(program: ProgramRunner, doubt_of_output: str) -> str:
    """A program that fails even the easy rivers may expect its input in another form."""
    quick = replace(program, seconds=min(program.seconds, EASY_SECONDS))
    outcomes: list[Outcome] = []
    for stones in EASY_RIVERS:
        outcomes.append(quick.alone(stones))
        if outcomes[-1].verdict in PAST_A_LIMIT:
            break
    if all(outcome.verdict == "passed" for outcome in outcomes):
        return ""
    for name, form in OTHER_FORMS.items():
        if all(replace(quick, form=form).alone(r).verdict == "passed" for r in EASY_RIVERS):
            return f"it expects {name}; {HOW_TO_READ}"
    if doubt_of_output:
        return ""

    last = outcomes[-1]
    answers = {outcome.got for outcome in outcomes}
    if last.verdict in PAST_A_LIMIT:
        with_no_input = replace(quick, form=lambda _: "").alone(last.stones)
        if with_no_input.verdict in PAST_A_LIMIT:
            return f"even with no river, {with_no_input.detail}; make it answer one river, and end"
    elif answers == {None} and not program.is_command:
        return f"it answers no river, however easy: {outcomes[0].detail}; {HOW_TO_READ}"
    elif len(answers) == 1 and None not in answers and len({o.output for o in outcomes}) > 1:
        doubt = "its last word never changes, so it may be no answer"
        return f"{doubt}. {last.detail}Please {HOW_TO_ANSWER}"
    return ""
