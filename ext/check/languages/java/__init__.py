"""Java. Any class, package and file name work, and a class may lie in a file beside the solution."""

from __future__ import annotations

import re
from pathlib import Path

from frogjump.check.language import (
    Build,
    Job,
    Language,
    Unusable,
    complaint_of,
    find_program,
    with_line,
    without_comments,
)

HERE = Path(__file__).parent
SUPPLIED = "java.io java.math java.util java.util.concurrent java.util.function java.util.stream javafx.util"
IMPORTS = "".join(f"import {package}.*;" for package in SUPPLIED.split())
TYPE = r"(?:class|interface|enum|record)\s+(\w+)"
LOCALE = {"LC_ALL": "C.UTF-8"}  # under plain C, Java cannot open a path that is not ASCII


def _with_neighbours(job: Job) -> dict[Path, str]:
    """The solution, and each file of its project that is named after a class that it lacks."""
    package = re.search(r"\bpackage\s+([\w.]+)", without_comments(job.text))
    folders = tuple(package[1].split(".")) if package else ()
    others = job.source.parent.glob("*.java")
    if folders and job.source.parent.parts[-len(folders) :] == folders:
        others = job.source.parents[len(folders) - 1].rglob("*.java")
    unused = {path.stem: path for path in sorted(others) if path != job.source}
    texts = {job.source: job.text}
    while True:
        code = without_comments("\n".join(texts.values()))
        wanted = unused.keys() & set(re.findall(r"\w+", code)) - set(re.findall(TYPE, code))
        if not wanted:
            return texts
        for path in map(unused.pop, sorted(wanted)):
            texts[path] = path.read_text("utf-8-sig", errors="replace")


def _compile(job: Job, texts: dict[Path, str], imports: str) -> str | None:
    """Compiles copies, each under the name that javac asks for. Returns the first error."""
    copies = {}
    for number, (path, text) in enumerate(texts.items()):
        code = without_comments(text)
        public = re.search(rf"\bpublic\s+(?:final\s+|abstract\s+)*{TYPE}", code)
        copy = Path(f"source{number}", f"{public[1] if public else 'Solution'}.java")
        # The imports share a line with what was there, so that line numbers stay true.
        at = package.end() if (package := re.match(r"\s*package\s[^;]*;", code)) else 0
        (job.folder / copy.parent).mkdir(exist_ok=True)
        (job.folder / copy).write_bytes((text[:at] + imports + text[at:]).encode())
        copies[str(copy)] = path.name
    javac = [find_program("a JDK", "javac"), "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"]
    javac += [
        "-J-Duser.language=en",
        "-encoding",
        "UTF-8",
        "-proc:none",
        "-cp",
        "classes",
        "-d",
        "classes",
    ]
    ours = [str(HERE / "FrogjumpDriver.java"), str(HERE / "Pair.java")]
    complaint = complaint_of([*javac, *copies, *ours], job, **LOCALE)
    first = re.search(
        r"^(.*\.java)(:\d+: error: .*)(\n.*\n.*\n +symbol:(.*))?", complaint or "", re.MULTILINE
    )
    if not first:
        return complaint and complaint.splitlines()[-1]
    return " ".join(f"{copies.get(first[1], first[1])}{first[2]}{first[4] or ''}".split())


def _build(job: Job) -> Build:
    texts = _with_neighbours(job)
    # The judge's imports can clash with the file's own, so it gets a second try as it is.
    if (error := _compile(job, texts, IMPORTS)) and _compile(job, texts, ""):
        raise Unusable(error)
    java = [find_program("a JDK", "java"), "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss64m"]
    java += [f"-Xmx{job.memory}m", "-DONLINE_JUDGE=true", "-cp", "classes"]
    classes = {
        ".".join(file.relative_to(job.folder / "classes").with_suffix("").parts): file.read_bytes()
        for file in sorted((job.folder / "classes").rglob("*.class"))
        if not file.name.startswith("FrogjumpDriver")
    }
    # A class file lists the name and the type of each of its methods.
    mains = [
        n for n, code in classes.items() if b"\4main" in code and b"([Ljava/lang/String;)V" in code
    ]
    program = [*java, mains[0]] if mains else None
    return Build([*java, "FrogjumpDriver", *classes], program, LOCALE, reserves_memory=True)


def _explain_crash(printed: str, _source: Path) -> str:
    causes = list(re.finditer(r'(?:Exception in thread ".*?"|Caused by:) (.*)', printed))
    frames = printed[causes[-1].end() :] if causes else ""
    lines = re.findall(r"\tat (?!FrogjumpDriver)[^/\n]*\.java:(\d+)", frames)
    return with_line(causes[-1][1], lines) if causes else ""


LANGUAGE = Language(
    "Java",
    (".java",),
    _build,
    _explain_crash,
    "OutOfMemoryError",
    start_seconds=0.5,
    runtime_mib=256,
)
