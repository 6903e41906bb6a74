"""Reads a C or C++ file with its own headers, as the solver may be in one."""

from __future__ import annotations

import re
from pathlib import Path

from frogjump.check.errors import Unusable
from frogjump.check.languages.interface import Job
from frogjump.check.source import IN_UTF16, is_utf16, text_of, without_comments

# In Shift-JIS, Big5 and GBK, the second byte of some letters is that of a backslash. At the end of
# a comment, it joins the next line to the comment, which matters if that line has code.
JOINS_THE_NEXT_LINE = r"[^\0-\x7f]\\[ \t]*\n[ \t]*(?!//)\S"
NOT_UTF8 = "\N{REPLACEMENT CHARACTER}"  # what text_of gives for such a byte


def texts_with_headers(job: Job) -> dict[Path, str]:
    """The text of the file, and then of each header."""
    files, texts = [job.source], {}
    for file in files:
        if is_utf16(file):
            raise Unusable(f"{file.name} {IN_UTF16}")
        texts[file] = text_of(file)
        for name in re.findall(r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\0\n]+)"', texts[file]):
            header = file.parent / name
            if job.launcher.may_read(header) and header.resolve() not in files:
                files.append(header.resolve())
    return texts


def code_with_headers(job: Job) -> list[str]:
    return [*map(without_comments, texts_with_headers(job).values())]


def doubt_about_encoding(job: Job) -> str:
    for file, text in texts_with_headers(job).items():
        if NOT_UTF8 in text and (found := re.search(JOINS_THE_NEXT_LINE, text)):
            line = text.count("\n", 0, found.start()) + 1
            return (
                f"{file.name} seems to be in Shift-JIS or the like, in which the last letter of "
                f"the comment on line {line} ends in a backslash, so the compiler takes the next "
                "line for a part of that comment; save it as UTF-8"
            )
    return ""
