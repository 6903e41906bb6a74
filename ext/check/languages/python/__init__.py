"""Python: the interpreter that runs the checker."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from frogjump.check.language import Build, Job, Language, with_line


def _build(job: Job) -> Build:
    command = [sys.executable, "-B", str(Path(__file__).with_name("driver.py")), str(job.source)]
    return Build(command, command, {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "PYTHON_COLORS": "0"})


def _explain_crash(printed: str, source: Path) -> str:
    _, has_one, traceback = printed.rpartition("Traceback (most recent call last):")
    cause = re.search(r"^\w.*", traceback, re.MULTILINE)
    lines = re.findall(rf'{re.escape(source.name)}", line (\d+)', traceback)
    return with_line(cause[0], lines[-1:]) if has_one and cause else ""


LANGUAGE = Language("Python", (".py",), _build, _explain_crash, "^MemoryError", seconds=10)
