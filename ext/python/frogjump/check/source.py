"""Reads a source file, and looks for the solver in its text."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from frogjump.check.limits import MIB

MAX_SOURCE_MIB = 4
IN_UTF16 = "is saved as UTF-16; save it as UTF-8"


@dataclass(frozen=True)
class SolverNames:
    """What the solver may be called. Each name is an identifier, and so is safe in a pattern."""

    names: tuple[str, ...] = ("canCross", "can_cross")

    def __str__(self) -> str:
        return " or ".join(self.names)

    @property
    def anywhere(self) -> str:
        """A pattern for the name, wherever it stands."""
        return rf"\b(?:{'|'.join(self.names)})\b"

    @property
    def definition(self) -> str:
        """A pattern for the place where the solver is defined, in any language.

        If that is a C++ method outside its class, the pattern's group is the name of the class.
        """
        name = self.anywhere
        head = r"\b(?:func(?:\s*\([^()]*\))?|function|bool|[bB]oolean|int|void|auto)\s+"
        forms = [
            rf"\b(?:def|fn|fun)\s+{name}",
            rf"{head}(?:(\w+)::)?{name}\s*\([^;{{]{{0,999}}\{{",  # bounded, or it is quadratic
            rf"{name}\s*[=:]\s*(?:function\b|lambda\b|(?:\w+|\([^()]*\)[\w: ]*)\s*=>)",
            rf"(?m:^)[ \t]*(?:(?:static|public) )*{name}\s*\([^()]*\)[\w:\s]*\{{",  # a method
        ]
        return "|".join(forms)

    def is_in(self, text: str) -> bool:
        return bool(re.search(self.anywhere, _without_nuls(text)))

    def is_defined_in(self, text: str) -> bool:
        return self.is_in(text) and bool(re.search(self.definition, _without_nuls(text)))


def _without_nuls(text: str) -> str:
    """UTF-16 has one beside each letter of a name."""
    return text.replace("\0", "")


def is_utf16(file: Path) -> bool:
    with file.open("rb") as source:
        start = source.read(2)
    return start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) or b"\0" in start


def text_of(file: Path) -> str:
    with file.open(encoding="utf-8-sig", errors="replace") as source:
        return source.read(MAX_SOURCE_MIB * MIB)


def without_comments(text: str) -> str:
    """Blanks // and /* */ comments, strings and characters. Everything else keeps its place."""
    pattern = r"""//.*|/\*[\s\S]*?\*/|'\\?.'|"(?:\\.|[^"\\\n])*\""""
    return re.sub(pattern, lambda found: re.sub(".", " ", found[0]), text)
