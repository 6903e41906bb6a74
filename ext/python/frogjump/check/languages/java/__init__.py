"""Java. Any class, package and file name work, and a class may lie in a file of its own."""

from __future__ import annotations

import re
from pathlib import Path

from frogjump.check.errors import Unusable
from frogjump.check.languages.building import ask_runtime, copy_driver, errors_of
from frogjump.check.languages.interface import Build, Job, Language, with_flags, with_line
from frogjump.check.languages.java.sources import file_name_for, types_in, with_neighbours
from frogjump.check.launcher import Runtime
from frogjump.check.limits import SMALL_STACK_BYTES
from frogjump.check.source import without_comments

SUPPLIED = """java.io java.math java.util java.util.concurrent java.util.function java.util.stream
    javafx.util"""
IMPORTS = "".join(f"import {package}.*;" for package in SUPPLIED.split())
OURS = ("FrogjumpDriver.java", "Pair.java")
LOCALE = {"LC_ALL": "C.UTF-8"}  # under plain C, Java cannot open a path that is not ASCII
STACK = "-Xss64m"
JAVAC_FLAGS = """-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Duser.language=en -encoding UTF-8
    -proc:none -cp classes -d classes"""


def _compile(job: Job, texts: dict[Path, str], imports: str) -> str | None:
    """Compiles copies, each under the name that javac asks for. Returns the first error."""
    copies = {}
    for number, (path, text) in enumerate(texts.items()):
        copy = Path(f"source{number}", f"{file_name_for(text)}.java")
        # The imports share a line with what was there, so that line numbers stay true.
        package = re.match(r"\s*package\s[^;]*;", without_comments(text))
        at = package.end() if package else 0
        (job.folder / copy.parent).mkdir(exist_ok=True)
        (job.folder / copy).write_bytes((text[:at] + imports + text[at:]).encode())
        copies[str(copy)] = path.name
    javac = [job.launcher.find_program("a JDK", "javac"), *JAVAC_FLAGS.split()]
    complaint = errors_of([*javac, *copies, *OURS], job, **LOCALE)
    first = re.search(
        r"^(.*\.java)(:\d+: error: .*)(\n.*\n.*\n +symbol:(.*))?", complaint or "", re.MULTILINE
    )
    if not first:
        return complaint and complaint.splitlines()[-1]
    return " ".join(f"{copies.get(first[1], first[1])}{first[2]}{first[4] or ''}".split())


def _own_classes(job: Job) -> dict[str, bytes]:
    """The compiled classes of the named file, without those of the files beside it."""
    names, folder = {*types_in(job.text), file_name_for(job.text)}, job.folder / "classes"
    return {
        ".".join(file.relative_to(folder).with_suffix("").parts): file.read_bytes()
        for file in sorted(folder.rglob("*.class"))
        if file.stem.partition("$")[0] in names
    }


def _build(job: Job) -> Build:
    texts = with_neighbours(job)
    copy_driver(job, __file__, *OURS)
    # The judge's imports can clash with the file's own, so it gets a second try as it is.
    if (error := _compile(job, texts, IMPORTS)) and _compile(job, texts, ""):
        raise Unusable(error)
    java = [job.launcher.find_program("a JDK", "java"), "-XX:-UsePerfData", "-XX:+UseSerialGC"]
    java += [STACK, f"-Xmx{job.memory}m", "-DONLINE_JUDGE=true", "-cp", f"{job.folder}/classes"]
    classes = _own_classes(job)
    # A class file lists the name and the type of each of its methods. A main with the usual
    # argument comes first, but from JDK 25 on, main needs none.
    mains = [name for name, code in classes.items() if b"\0\4main" in code]
    mains.sort(key=lambda name: b"([Ljava/lang/String;)V" not in classes[name])
    own, *others = (job.solver.is_defined_in(without_comments(text)) for text in texts.values())
    may_borrow = own and any(others)  # then its main could pass on a neighbour's solver
    program = [*java, mains[0]] if mains and not may_borrow else None
    return Build([*java, "FrogjumpDriver", *classes], program, LOCALE, reserves_memory=True)


def _runtime() -> Runtime:
    homes = ask_runtime(["javac", "-J-XshowSettings:properties", "-version"], r"java\.home = (.+)")
    return Runtime([str(Path(home, "bin", "java")) for home in homes], folders=homes)


def _explain_crash(printed: str, _source: Path) -> str:
    causes = list(re.finditer(r'(?:Exception in thread ".*?"|Caused by:) (.*)', printed))
    frames = printed[causes[-1].end() :] if causes else ""
    lines = re.findall(r"\tat (?!FrogjumpDriver)[^/\n]*\.java:(\d+)", frames)
    return with_line(causes[-1][1], lines) if causes else ""


LANGUAGE = Language(
    "Java",
    (".java",),
    _build,
    _runtime,
    _explain_crash,
    "OutOfMemoryError",
    "ClassNotFoundException|NoClassDefFoundError|UnsatisfiedLinkError",
    with_small_stack=lambda build: with_flags(build, STACK, f"-Xss{SMALL_STACK_BYTES}"),
    runtime_mib=256,
)
