"""Prints results: in full for one file, a line each for several, or as JSON."""

from __future__ import annotations

import contextlib
import itertools
import json
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from frogjump.check.puzzle import Puzzle, River, compact
from frogjump.check.verdict import Result

MAX_CHARACTERS = 1200
MAX_CHARACTERS_IN_FULL = 400
MAX_CHARACTERS_IN_A_LINE = 60
HEADLINES = {
    "wrong": "wrong answer",
    "crash": "crash",
    "slow": "too slow",
    "memory": "out of memory",
}


def plain(text: str, kept: str = "") -> str:
    """Escapes what a terminal would obey, as a file's name or a solver's message may hold that."""
    return "".join(c if c.isprintable() or c in kept else ascii(c)[1:-1] for c in text)


def brief(text: str) -> str:
    return plain(text if len(text) <= MAX_CHARACTERS else f"{text[:MAX_CHARACTERS]}...")


class Progress:
    """One line that is written over, and only at a terminal."""

    subject = ""
    _due = 0.0

    def show(self, activity: str) -> None:
        if time.monotonic() >= self._due:
            self._write(plain(f"{self.subject}: {activity}"))
            self._due = time.monotonic() + 0.1

    def clear(self) -> None:
        self._write("")
        self._due = 0

    def _write(self, line: str) -> None:
        if sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1
            print(f"\r{line[-width:]:{width}}\r", end="", file=sys.stderr, flush=True)


def _headline(result: Result) -> str:
    if result.verdict == "passed":
        rivers = f"{result.tried} rivers, the slowest" if result.tried > 1 else "1 river"
        return f"{plain(result.file)}: passed {rivers} in {result.seconds:.2f} s"
    if not result.stones:
        return f"{plain(result.file)}: unusable: {brief(result.detail)}"
    return f"{plain(result.file)}: {HEADLINES[result.verdict]} on {len(result.stones)} stones"


def shown_or_saved(rivers: list[River], beside: Path) -> str:
    """The rivers as text. A long text goes into a new file, which is named after `beside`."""
    text = "\n".join(map(compact, rivers))
    if len(text) <= MAX_CHARACTERS_IN_FULL:
        return text.replace("\n", " and ")
    for number in itertools.count(1):
        path = beside.parent / f"{beside.stem[:50]}-river-{number}.json"
        try:
            with contextlib.suppress(FileExistsError), path.open("x") as new:
                print(text, file=new)
            if path.is_file() and path.read_bytes().split() == text.encode().split():
                break
        except OSError as error:
            return f"{' and '.join(text.split())} (it could not be saved: {error.strerror})"
    return f"in {plain(path.name)}"


def print_in_full(result: Result, puzzle: Puzzle, name: str) -> None:
    """A long river is saved under that name, in the current folder."""
    print(_headline(result))
    if result.stones:
        print(f"\nstones    {shown_or_saved([result.stones], Path(name))}")
        if result.after:
            print(f"after     {shown_or_saved(result.after, Path(name))}")
        print(f"expected  {json.dumps(result.expected)}")
        if result.got is None:
            print(f"got       no answer: {brief(result.detail)}")
        else:
            picture = puzzle.draw(result.stones).partition("\n\n")[2]  # without its headline
            print(f"got       {json.dumps(result.got)}\n\n{brief(result.detail)}\n\n{picture}")
    for note in result.notes:
        print(f"\nNote: {brief(note)}")


def print_line(result: Result) -> None:
    line = _headline(result)
    if result.stones:
        river = compact(result.stones)
        if len(river) <= MAX_CHARACTERS_IN_A_LINE:
            line += f" {river}"
        if result.after:
            line += " after other rivers, as something is not cleared"
        answers = f"expected {json.dumps(result.expected)}, got {json.dumps(result.got)}"
        line += f": {brief(result.detail) if result.got is None else answers}"
    print(line, *(f"  Note: {brief(note)}" for note in result.notes), sep="\n")


def summary_of(verdicts: Iterable[str], noun: str) -> str:
    counts = Counter(verdicts)
    names = ["passed", *(name for name in [*HEADLINES, "unusable"] if counts[name])]
    parts = ", ".join(f"{counts[name]} {name}" for name in names)
    return f"{with_count(sum(counts.values()), noun)}: {parts}"


def with_count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"
