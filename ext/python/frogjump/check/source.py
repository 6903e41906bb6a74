"""Reads a source file, and looks for the solver in its text."""

from __future__ import annotations

import re
from pathlib import Path

from frogjump.check.limits import MIB

MAX_SOURCE_MIB = 4
# The solver's name, wherever it stands.
SOLVER = r"\b(?:canCross|can_cross)\b"
# The place where the solver is defined, in any of the languages. If that is a C++ method outside
# its class, the pattern's group is the name of the class.
DEFINITION = (
    rf"\bdef\s+{SOLVER}|\b(?:func(?:\s*\([^()]*\))?|function|bool|[bB]oolean|int|void|auto)\s+"
    rf"(?:(\w+)::)?{SOLVER}\s*\([^;{{]*\{{"
)


def text_of(file: Path) -> str:
    with file.open(encoding="utf-8-sig", errors="replace") as source:
        return source.read(MAX_SOURCE_MIB * MIB)


def without_comments(text: str) -> str:
    """Blanks // and /* */ comments, strings and characters. Everything else keeps its place."""
    pattern = r"""//.*|/\*[\s\S]*?\*/|'\\?.'|"(?:\\.|[^"\\\n])*\""""
    return re.sub(pattern, lambda found: re.sub(".", " ", found[0]), text)
