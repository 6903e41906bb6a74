"""Tries a file as a function, and as a whole program if that is not enough."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from dataclasses import replace

from frogjump.check.errors import Doubt, NoFunction, NoSolver, NotLoaded, Unusable
from frogjump.check.function import FunctionRunner
from frogjump.check.program import START_SECONDS, ProgramRunner
from frogjump.check.runner import Outcome, Runner
from frogjump.check.source import SolverNames
from frogjump.check.trial import Trial

CANNOT_CALL = (
    "its function {} cannot be called with the stones as its one argument; change it so, in a "
    "class whose constructor needs no argument, or in no class"
)
RAN_AT_LOAD = "The file printed as it loaded, so some of its code ran before the first river."


def looked_for(solver: SolverNames) -> str:
    return (
        f"a function {solver} that takes the stones, alone or in a class Solution; or a whole "
        "program that reads a count and the stones, and prints true or false"
    )


def try_shapes(program: ProgramRunner, trial_of: Callable[[Runner], Trial]) -> list[Trial]:
    """The first trial gives the verdict. A second is of the other shape, which may score better."""
    build = program.build
    function = FunctionRunner(program.language, build, program.job, program.puzzle, program.seconds)
    as_function, as_program = trial_of(function), trial_of(program)
    try:
        if not build.function:
            raise NotLoaded(build.why_no_function) if build.why_no_function else NoFunction()
        as_function.run()
    except (NoFunction, NotLoaded, Doubt) as cause:
        return [_program_alone(as_program, cause)]
    if not (failure := as_function.failure):
        return [as_function]

    if failure.verdict in ("wrong", "crash") and _prints_as_it_loads(function):
        as_function.notes.append(RAN_AT_LOAD)
    # The function may rely on what the rest of the program has read or checked.
    if not build.program or not _reads(program):
        return [as_function]
    with contextlib.suppress(Doubt):
        if program.alone(failure.stones).verdict != "passed":
            return [as_function, as_program]
        as_program.run()
        as_program.notes.append(_how_it_was_judged(as_program, failure))
        if not as_program.failure or as_program.tried > as_function.tried:
            return [as_program, as_function] if as_program.failure else [as_program]
        as_function.notes.append("As a whole program it fails too, on another river.")
        return [as_function, as_program]
    return [as_function]


def _program_alone(trial: Trial, cause: Unusable) -> Trial:
    """`cause` says why there is no verdict on a function."""
    program = trial.runner
    assert isinstance(program, ProgramRunner)
    solver, why_not = program.job.solver, "it has no solver"
    if program.build.program:
        try:
            trial.run()
            if isinstance(cause, Doubt):
                trial.notes.append(_how_it_was_judged(trial, None))
            return trial
        except Doubt as doubt:
            why_not = f"it has no function {solver}, and as a program, {doubt}"
            if isinstance(cause, NotLoaded) and trial.was_read:
                raise Doubt(f"{cause}. As a whole program, {doubt}") from None
    if not isinstance(cause, NoFunction):
        raise cause
    if solver.is_defined_in(program.job.text):
        raise Doubt(CANNOT_CALL.format(solver))
    # A file that names the solver and does not define it calls another file, which is judged there.
    may_solve = trial.was_read and not solver.is_in(program.job.text)
    raise (Doubt if may_solve else NoSolver)(f"{why_not}; frogjump looks for {looked_for(solver)}")


def _how_it_was_judged(trial: Trial, failure: Outcome | None) -> str:
    judged = f"It {'was judged' if trial.failure else 'passed'} as a whole program."
    if not failure:
        return f"{judged} Its function needs the rest of it."
    where = failure.stones if len(failure.stones) < 20 else f"{len(failure.stones)} stones"
    return f"{judged} Called alone, its function fails on {where}."


def _reads(program: ProgramRunner) -> bool:
    return replace(program, seconds=min(program.seconds, START_SECONDS)).alone([0, 1]).was_read


def _prints_as_it_loads(function: FunctionRunner) -> bool:
    idle = replace(function)
    idle.run([])
    return bool(idle.printed)
