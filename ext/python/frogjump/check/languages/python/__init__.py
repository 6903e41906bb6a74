"""Python: the interpreter that runs the checker."""

from __future__ import annotations

import re
import site
import sys
from pathlib import Path

from frogjump.check.languages.building import copy_driver
from frogjump.check.languages.interface import Build, Job, Language, with_line
from frogjump.check.launcher import Runtime


def _build(job: Job) -> Build:
    driver = copy_driver(job, __file__, "driver.py", "frogjump_serve.py", "frogjump_needs.py")
    command = [
        sys.executable,
        "-B",
        driver,
        str(job.source),
        str(job.launcher.project or job.source.parent),
    ]
    variables = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "PYTHON_COLORS": "0"}
    # Each thread reserves a deep stack.
    return Build(command, command, variables, reserves_memory=True)


def _runtime() -> Runtime:
    own = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    prefixes = [sys.prefix, sys.base_prefix]
    return Runtime([sys.executable], prefixes, own, {"PYTHONPATH": own[0]} if own else {})


def _explain_crash(printed: str, source: Path) -> str:
    _, has_one, traceback = printed.rpartition("Traceback (most recent call last):")
    cause = re.search(r"^\w.*", traceback, re.MULTILINE)
    lines = re.findall(rf'{re.escape(source.name)}", line (\d+)', traceback)
    return with_line(cause[0], lines[-1:]) if has_one and cause else ""


LANGUAGE = Language(
    "Python",
    (".py",),
    _build,
    _runtime,
    _explain_crash,
    "^MemoryError",
    "^(ModuleNotFoundError|ImportError)",
    stack_overflow="^RecursionError",
    seconds=10,
)
