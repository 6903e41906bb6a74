"""Go. As on LeetCode, the file may leave out its package clause and its imports."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

from frogjump.check.language import (
    SOLVER,
    Build,
    Job,
    Language,
    Unusable,
    complaint_of,
    find_program,
    with_line,
    without_comments,
)

SUPPLIED = """bufio bytes cmp container/heap container/list errors fmt maps math math/big math/bits
    math/rand os reflect slices sort strconv strings sync time unicode"""
PACKAGES = {path.rpartition("/")[2]: path for path in SUPPLIED.split()}


def _build(job: Job) -> Build:
    command = [find_program("Go", "go"), "build", "-gcflags=-e", "-o", "solution.exe"]
    command += ["driver.go", "solution.go", "start.go"]  # their init functions run in this order
    shutil.copyfile(Path(__file__).with_name("driver.go"), job.folder / "driver.go")
    code = without_comments(job.text)
    clause = re.match(r"\s*(package\s+\w+;?)", code)
    start, end = clause.span(1) if clause else (0, 0)
    solver = re.search(rf"func\s+({SOLVER}|CanCross)\s*\(", code)
    has_main = bool(re.search(r"func\s+main\s*\(", code))
    imports: set[str] = set()
    while True:  # the compiler says what is missing
        head = "package main;" + "".join(f'import "{PACKAGES[name]}";' for name in imports)
        (job.folder / "solution.go").write_bytes(
            (job.text[:start] + head + job.text[end:]).encode()
        )
        call = f"func init() {{ frogjumpServe({solver[1]}) }}\n" if solver else ""
        (job.folder / "start.go").write_text(
            f"package main\n{call}{'' if has_main else 'func main() {}'}"
        )
        complaint = complaint_of(command, job, GOTOOLCHAIN="local", GOPROXY="off", CGO_ENABLED="0")
        if not complaint:
            break
        if missing := set(re.findall(r"undefined: (\w+)", complaint)) & PACKAGES.keys() - imports:
            imports |= missing
        elif solver and "solution.go:" not in complaint:  # the function takes something else
            solver = None
        else:
            first = re.search(r"solution\.go(:.*)", complaint)
            raise Unusable(job.source.name + first[1] if first else complaint.splitlines()[-1])
    program = [str(job.folder / "solution.exe")]
    return Build(
        solver and program, program if has_main else None, {"GOMEMLIMIT": f"{job.memory}MiB"}
    )


def _explain_crash(printed: str, _source: Path) -> str:
    cause = re.search(r"^(panic|fatal error): .*", printed, re.MULTILINE)
    return with_line(cause[0], re.findall(r"solution\.go:(\d+)", printed)) if cause else ""


LANGUAGE = Language("Go", (".go",), _build, _explain_crash, "out of memory|cannot allocate memory")
