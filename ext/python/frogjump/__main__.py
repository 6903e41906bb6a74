"""The command line: frogjump check FILE..."""

from __future__ import annotations

import argparse
import io
import math
import os
import signal
import sys

from frogjump.check.languages import LOOKED_FOR
from frogjump.check.puzzle import NoExtension, Puzzle
from frogjump.check.report import Progress, print_count, print_in_full, print_json, print_line
from frogjump.check.trial import Settings, check_file

DESCRIPTION = f"""Runs solutions to the Frog Jump puzzle on some 2,700 rivers, and shows the smallest river
found that breaks each. A file may be C++, Python, JavaScript or Java. In it, frogjump looks for {LOOKED_FOR}."""

WARNING = """This is not a sandbox: each file runs with your own rights, so check only code that you would run
anyway. The exit status is 0 if every file passed, 2 if one was unusable, and otherwise 1."""


def _parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="frogjump")
    check = parser.add_subparsers(dest="command", required=True).add_parser(
        "check", help="find a river that breaks a solution", description=DESCRIPTION, epilog=WARNING
    )
    option = check.add_argument
    option("files", nargs="+", metavar="FILE")
    option("--json", action="store_true", help="print one line of JSON for each file")
    option("--seed", type=int, default=1, metavar="N", help="picks the random rivers (default: 1)")
    option(
        "--time", type=float, metavar="SECONDS", help="for one river (default: 2, or 10 for Python)"
    )
    option("--memory", type=int, default=512, metavar="MIB", help="for one river (default: 512)")

    options = parser.parse_args(arguments)
    if not -(2**63) <= options.seed < 2**63:
        check.error("--seed must fit in 64 bits")
    if options.time is not None and not 0 < options.time < math.inf:
        check.error("--time must be a number of seconds above 0")
    if not 16 <= options.memory <= 2**20:
        check.error(f"--memory must be from 16 to {2**20} MiB")
    return options


def _check(options: argparse.Namespace) -> int:
    puzzle = Puzzle(options.seed)
    settings = Settings(options.time, options.memory)
    results = []
    for file in options.files:
        with Progress(file) as progress:
            result = check_file(file, puzzle, settings, progress.show)
        results.append(result)
        if options.json:
            print_json(result)
        elif len(options.files) > 1:
            print_line(result)
        else:
            print_in_full(result, puzzle)
    if len(results) > 1 and not options.json:
        print_count(results)

    verdicts = {result.verdict for result in results}
    return 2 if "unusable" in verdicts else int(verdicts != {"passed"})


def main(arguments: list[str] | None = None) -> int:
    options = _parse(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    # These end the run as Ctrl-C does, so that the solver and its folder go too.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        return _check(options)
    except NoExtension as error:
        print(f"frogjump: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # as in `frogjump check *.py | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    except KeyboardInterrupt:
        print("frogjump: interrupted", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
