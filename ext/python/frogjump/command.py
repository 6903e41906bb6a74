"""The command line: frogjump check and frogjump grade."""

from __future__ import annotations

import argparse
import io
import json
import math
import os
import sys
from dataclasses import asdict, replace
from pathlib import Path

from frogjump.check.errors import Refusal, Unusable
from frogjump.check.folders import command_folder
from frogjump.check.languages import LANGUAGES
from frogjump.check.launcher import Launcher
from frogjump.check.puzzle import Puzzle
from frogjump.check.report import Progress, plain, print_in_full, print_line, summary_of
from frogjump.check.shapes import looked_for
from frogjump.check.source import SolverNames
from frogjump.check.trial import Settings
from frogjump.check.verdict import Checker, Result
from frogjump.grade.whole_class import ClassGrader

CHECK = f"""Runs solutions to the Frog Jump puzzle on some 2,700 rivers, and shows the smallest
river found that breaks each. The languages are {", ".join(each.name for each in LANGUAGES)}. In a
file, frogjump looks for {looked_for(SolverNames())}. The exit status is 0 if every file passed,
2 if one was unusable, and otherwise 1."""
GRADE = """Checks each student's solution in a sandbox, and writes a sheet with a verdict, a score
and feedback for each. The exit status is 0 if the sheet was written, and otherwise 2."""
WARNING = """This is not a sandbox: each file runs with your own rights, as it would if you ran it.
For someone else's code, use frogjump grade, which takes one file too."""


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _identifier(name: str) -> str:
    if not (name.isascii() and name.isidentifier()):
        raise argparse.ArgumentTypeError(
            f"{name!r} is no name; use ASCII letters, digits and _, and start with no digit"
        )
    return name


def _parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="frogjump")
    add = parser.add_subparsers(dest="command", required=True).add_parser
    check = add(
        "check", help="find a river that breaks a solution", description=CHECK, epilog=WARNING
    )
    marks = add("grade", help="mark a class's solutions", description=GRADE)
    option = check.add_argument
    option("files", nargs="*", metavar="FILE")
    option("--json", action="store_true", help="print one line of JSON for each file")
    option("--river", metavar="STONES", help="try only this river, and show what the solver prints")
    option("--run", metavar="COMMAND", help="in place of FILE: a whole program, in any language")
    option = marks.add_argument
    option("submissions", type=Path, metavar="SUBMISSIONS", help="a folder, a zip or a source file")
    option("sheet", type=Path, metavar="MARKS.csv", help="it must not exist yet")
    option(
        "--jobs",
        type=int,
        default=_cores(),
        metavar="N",
        help="students at once (default: one for each core)",
    )
    option(
        "--no-sandbox",
        action="store_true",
        help="run the code with your own rights: only for a container or a virtual machine",
    )
    slower = "".join(
        f", or {each.seconds} for {each.name}" for each in LANGUAGES if each.seconds != 2
    )
    for option in (check.add_argument, marks.add_argument):
        option("--all", action="store_true", help="run every river, however long that takes")
        option(
            "--seed", type=int, default=1, metavar="N", help="picks the random rivers (default: 1)"
        )
        option(
            "--function",
            type=_identifier,
            action="append",
            metavar="NAME",
            help=f"the solver's name, in place of {SolverNames()}; it may be given several times",
        )
        option("--time", type=float, metavar="SECONDS", help=f"for one river (default: 2{slower})")
        option(
            "--memory", type=int, default=512, metavar="MIB", help="for one river (default: 512)"
        )

    options = parser.parse_args(arguments)
    refuse = check.error if options.command == "check" else marks.error
    if not -(2**63) <= options.seed < 2**63:
        refuse("--seed must fit in 64 bits")
    if options.time is not None and not 0 < options.time < math.inf:
        refuse("--time must be a number of seconds above 0")
    if not 16 <= options.memory <= 2**20:
        refuse(f"--memory must be from 16 to {2**20} MiB")
    if options.command == "check" and bool(options.files) == (options.run is not None):
        refuse("give either a FILE or --run COMMAND")
    if options.command == "grade" and options.jobs < 1:
        refuse("--jobs must be at least 1")
    return options


def _check(options: argparse.Namespace, checker: Checker, progress: Progress) -> int:
    try:
        river = None if options.river is None else checker.puzzle.read(options.river)
    except ValueError as error:
        raise Refusal(f"--river: {error}") from None
    checker.settings = replace(checker.settings, river=river)
    verdicts = []
    for file in options.files or [options.run]:
        progress.subject, printed = file, ""
        try:
            with checker.trials_of(file, is_command=not options.files) as (trial, *_):
                printed = trial.runner.printed if river else ""
                result = checker.result_of(file, trial)
        except (Unusable, OSError) as error:
            result = Result(file, "unusable", detail=str(error))
        progress.clear()
        if printed:
            print(plain(printed.removesuffix("\n"), kept="\n\t"), file=sys.stderr)
        verdicts.append(result.verdict)
        if options.json:
            print(json.dumps(asdict(result)))
        elif len(options.files) > 1:
            print_line(result)
        else:
            print_in_full(result, checker.puzzle, Path(file).name if options.files else "program")
    if len(verdicts) > 1 and not options.json:
        print(f"\n{summary_of(verdicts, 'file')}")
    return 2 if "unusable" in verdicts else int(set(verdicts) != {"passed"})


def main(arguments: list[str] | None = None) -> int:
    options = _parse(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    progress = Progress()
    try:
        with command_folder() as folder:
            puzzle = Puzzle(options.seed)
            solver = SolverNames(tuple(options.function)) if options.function else SolverNames()
            settings = Settings(options.time, options.memory, options.all, solver)
            if options.command == "check":
                checker = Checker(puzzle, settings, folder, Launcher(), progress.show)
                return _check(options, checker, progress)
            settings = replace(settings, is_marking=True)
            grader = ClassGrader(options.submissions, options.sheet, puzzle, settings, progress)
            grader.grade(folder, options.jobs, has_sandbox=not options.no_sandbox)
            return 0
    except BrokenPipeError:  # as in `frogjump check *.py | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    except (Refusal, OSError, KeyboardInterrupt) as error:
        progress.clear()
        print(f"frogjump: {plain(str(error)) or 'interrupted'}", file=sys.stderr)
        return 130 if isinstance(error, KeyboardInterrupt) and options.command == "check" else 2
