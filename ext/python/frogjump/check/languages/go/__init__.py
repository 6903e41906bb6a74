"""Go. As on LeetCode, the file may leave out its package clause and its imports."""

from __future__ import annotations

import re
from pathlib import Path

from frogjump.check.errors import Unusable
from frogjump.check.languages.building import ask_runtime, copy_driver, errors_of
from frogjump.check.languages.interface import Build, Job, Language, with_line
from frogjump.check.launcher import Launcher, Runtime
from frogjump.check.source import SolverNames, without_comments

SUPPLIED = """bufio bytes cmp container/heap container/list errors fmt maps math math/big math/bits
    math/rand os reflect slices sort strconv strings sync time unicode"""
WARMED = "container/heap container/list math/rand sort strings"  # and what the driver imports
PACKAGES = {path.rpartition("/")[2]: path for path in SUPPLIED.split()}


def _build(job: Job) -> Build:
    command = [job.launcher.find_program("Go", "go"), "build", "-gcflags=-e", "-o", "solution.exe"]
    command += ["driver.go", "solution.go", "start.go"]  # their init functions run in this order
    copy_driver(job, __file__, "driver.go")
    code = without_comments(job.text)
    clause = re.match(r"\s*(package\s+\w+;?)", code)
    start, end = clause.span(1) if clause else (0, 0)
    exported = "|".join(name[0].upper() + name[1:] for name in job.solver.names)
    solver = re.search(rf"func\s+({job.solver.anywhere}|{exported})\s*\(", code)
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
        complaint = errors_of(command, job, GOTOOLCHAIN="local", GOPROXY="off", CGO_ENABLED="0")
        if not complaint:
            break
        undefined = set(re.findall(r"undefined: (\w+)", complaint))
        if missing := (undefined & PACKAGES.keys()) - imports:
            imports |= missing
        elif solver and "solution.go:" not in complaint:  # the function takes something else
            solver = None
        else:
            first = re.search(r"solution\.go(:.*)", complaint)
            raise Unusable(job.source.name + first[1] if first else complaint.splitlines()[-1])
    program = [str(job.folder / "solution.exe")]
    variables = {"GOMEMLIMIT": f"{job.memory}MiB"}
    return Build(program if solver else None, program if has_main else None, variables)


def _explain_crash(printed: str, _source: Path) -> str:
    cause = re.search(r"^(panic|fatal error): .*", printed, re.MULTILINE)
    return with_line(cause[0], re.findall(r"solution\.go:(\d+)", printed)) if cause else ""


def _warm_cache(folder: Path, launcher: Launcher) -> None:
    """Go compiles its own library on first use, which takes ten times as long as a build."""
    imports = "".join(f'import _ "{path}"\n' for path in WARMED.split())
    _build(Job(folder / "warm.go", imports, folder, 0, launcher, SolverNames()))


def _runtime() -> Runtime:
    roots = ask_runtime(["go", "env", "GOROOT"])
    return Runtime(
        [str(Path(root, "bin", "go")) for root in roots], folders=roots, warm_cache=_warm_cache
    )


OUT_OF_MEMORY = "out of memory|cannot allocate memory"
LANGUAGE = Language("Go", (".go",), _build, _runtime, _explain_crash, OUT_OF_MEMORY)
