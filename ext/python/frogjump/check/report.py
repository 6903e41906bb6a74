"""Prints results: in full for one file, a line each for several, or as JSON."""

from __future__ import annotations

import contextlib
import itertools
import json
import shutil
import sys
import time
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from frogjump.check.puzzle import Puzzle, River, compact
from frogjump.check.trial import Result

MAX_CHARACTERS_IN_FULL = 400
MAX_CHARACTERS_IN_A_LINE = 60
HEADLINES = {
    "wrong": "wrong answer",
    "crash": "crash",
    "slow": "too slow",
    "memory": "out of memory",
}


def _plain(text: str) -> str:
    """A file's name and a solver's message may hold codes that a terminal would obey."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


class Progress:
    """One line that is written over, and only at a terminal."""

    def __init__(self, file: str) -> None:
        self._file = _plain(file)
        self._due = 0.0

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        self._write("")

    def show(self, activity: str) -> None:
        if time.monotonic() >= self._due:
            self._write(f"{self._file}: {activity}")
            self._due = time.monotonic() + 0.1

    def _write(self, line: str) -> None:
        if sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1
            print(f"\r{line[-width:]:{width}}\r", end="", file=sys.stderr, flush=True)


def _headline(result: Result) -> str:
    if result.verdict == "passed":
        return f"{_plain(result.file)}: passed all {result.tried} rivers"
    if not result.stones:
        return f"{_plain(result.file)}: unusable: {_plain(result.detail)}"
    return f"{_plain(result.file)}: {HEADLINES[result.verdict]} on {len(result.stones)} stones"


def _save(stones: River, file: str) -> str:
    """Writes the river into the current folder, over no other file, and says where."""
    text = compact(stones) + "\n"
    for number in itertools.count(1):
        path = Path(f"{Path(file).stem[:100]}-river-{number}.json")
        try:
            with contextlib.suppress(FileExistsError), path.open("x") as new:
                new.write(text)
            if path.is_file() and path.read_bytes().split() == [text.strip().encode()]:
                break
        except OSError as error:
            return f"{compact(stones)} (it could not be saved: {error.strerror})"
    return f"in {_plain(str(path))}"


def print_in_full(result: Result, puzzle: Puzzle) -> None:
    print(_headline(result))
    if not result.stones:
        return
    river = compact(result.stones)
    print(
        f"\nstones    {river if len(river) <= MAX_CHARACTERS_IN_FULL else _save(result.stones, result.file)}"
    )
    print(f"expected  {json.dumps(result.expected)}")
    if result.got is None:
        print(f"got       no answer: {_plain(result.detail)}")
    else:
        print(f"got       {json.dumps(result.got)}\n\n{puzzle.draw(result.stones)}")


def print_line(result: Result) -> None:
    line = _headline(result)
    if result.stones:
        river = compact(result.stones)
        line += f" {river}" if len(river) <= MAX_CHARACTERS_IN_A_LINE else ""
        answers = f"expected {json.dumps(result.expected)}, got {json.dumps(result.got)}"
        line += f": {_plain(result.detail) if result.got is None else answers}"
    print(line)


def print_count(results: list[Result]) -> None:
    counts = Counter(result.verdict for result in results)
    verdicts = ["passed", *(name for name in [*HEADLINES, "unusable"] if counts[name])]
    print(f"\n{len(results)} files: " + ", ".join(f"{counts[name]} {name}" for name in verdicts))


def print_json(result: Result) -> None:
    print(json.dumps(asdict(result)))
