"""Reads the headers of its own that a C or C++ file includes, as the solver may be in one."""

from __future__ import annotations

import re

from frogjump.check.languages.interface import Job
from frogjump.check.source import text_of, without_comments


def code_with_headers(job: Job) -> list[str]:
    """The code of the file, and then of each header."""
    files, codes = [job.source], []
    for file in files:
        text = text_of(file)
        codes.append(without_comments(text))
        for name in re.findall(r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\0\n]+)"', text):
            header = file.parent / name
            if job.launcher.may_read(header) and header.resolve() not in files:
                files.append(header.resolve())
    return codes
