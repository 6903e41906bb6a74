"""JavaScript under Node: a script, CommonJS or an ES module."""

from __future__ import annotations

import re
from pathlib import Path
from urllib.parse import unquote

from frogjump.check.language import (
    SOLVER,
    Build,
    Job,
    Language,
    find_program,
    with_line,
    without_comments,
)


def find_node() -> str:
    return find_program("Node", "node", "nodejs")


def build(job: Job, *flags: str, code: Path | None = None) -> Build:
    """`code` has the JavaScript, if the source itself is in another language."""
    node = [find_node(), "--no-warnings", "--stack-size=60000", *flags]
    node.append(f"--max-old-space-size={job.memory}")
    driver = [str(Path(__file__).with_name("driver.cjs")), str(job.source), str(code or job.source)]
    heads = rf"^(export )?((var|let|const) {SOLVER}|function {SOLVER})"
    is_one = len(re.findall(heads, without_comments(job.text), re.MULTILINE)) < 2
    notes = [] if is_one else ["The file has several solvers, and the last canCross was tried."]
    function = [*node, *driver, str(job.memory)]
    return Build(function, [*node, str(job.source)], {"NO_COLOR": "1"}, notes, reserves_memory=True)


def _explain_crash(printed: str, source: Path) -> str:
    causes = list(re.finditer(r"^(FATAL ERROR|\w*Error\b)( \[\w+\])?:.*", printed, re.MULTILINE))
    if not causes:
        return ""
    # A stack follows the cause. A syntax error has its place before the cause instead.
    place = re.compile(rf"{re.escape(source.name)}[.\w]*:(\d+)")
    after, before = (unquote(part) for part in (printed[causes[-1].end() :], printed))
    return with_line(causes[-1][0], place.findall(after) or place.findall(before)[-1:])


OUT_OF_MEMORY = r"out of memory|allocation failed|invalid (array|size|table)|array length: \d{9}"
LANGUAGE = Language(
    "JavaScript", (".js", ".mjs", ".cjs"), build, _explain_crash, OUT_OF_MEMORY, runtime_mib=128
)
