"""JavaScript under Node: a script, CommonJS or an ES module."""

from __future__ import annotations

import re
from pathlib import Path
from urllib.parse import unquote

from frogjump.check.languages.building import ask_runtime, copy_driver
from frogjump.check.languages.interface import Build, Job, Language, with_flags, with_line
from frogjump.check.launcher import Runtime
from frogjump.check.limits import SMALL_STACK_BYTES
from frogjump.check.source import without_comments

NAMES = ("node", "nodejs")
STACK = "--stack-size=60000"
# Each collection of young objects walks the whole stack, so they get room for all of an overflow.
SMALL_STACK = (
    f"--stack-size={SMALL_STACK_BYTES // 1024}",
    "--min-semi-space-size=64",
    "--max-semi-space-size=64",
)


def find_node(job: Job) -> str:
    return job.launcher.find_program("Node", *NAMES)


def build(job: Job, *flags: str, code: Path | None = None, program: Path | None = None) -> Build:
    """For TypeScript, `code` is the source without its types, which the driver loads.

    `program` is the file to run as a whole program, if that is not the source itself.
    """
    node = [find_node(job), "--no-warnings", STACK, *flags]
    node.append(f"--max-old-space-size={job.memory}")
    driver = [copy_driver(job, __file__, "driver.cjs", "hooks.mjs", "needs.cjs")]
    driver += [str(job.source), str(code or job.source), str(job.memory)]
    heads = rf"^(export )?(var|let|const|function) {job.solver.anywhere}"
    is_one = len(re.findall(heads, without_comments(job.text), re.MULTILINE)) < 2
    notes = [] if is_one else ["The file has several solvers, and the last one was tried."]
    whole = [*node, str(program or job.source)]
    return Build([*node, *driver], whole, {"NO_COLOR": "1"}, notes, reserves_memory=True)


def _runtime() -> Runtime:
    paths = (ask_runtime([name, "--print", "process.execPath"]) for name in NAMES)
    return Runtime(next(filter(None, paths), []))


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
    "JavaScript",
    (".js", ".mjs", ".cjs"),
    build,
    _runtime,
    _explain_crash,
    OUT_OF_MEMORY,
    "Cannot find (module|package)|ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX|require is not defined",
    stack_overflow="Maximum call stack size exceeded",
    with_small_stack=lambda build: with_flags(build, STACK, *SMALL_STACK),
    runtime_mib=128,
)
