"""Which files a Java solution is made of, and what javac wants each to be called."""

from __future__ import annotations

import re
from pathlib import Path

from frogjump.check.languages.interface import Job
from frogjump.check.source import text_of, without_comments

TYPE = r"\b(?:class|interface|enum|record)\s+(\w+)"


def _outermost(text: str) -> str:
    """The code that lies in no braces."""
    depth, kept = 0, []
    for piece in re.split(r"([{}])", without_comments(text)):
        depth += {"{": 1, "}": -1}.get(piece, 0)
        if depth == 0:
            kept.append(piece)
    return " ".join(kept)


def types_in(text: str) -> set[str]:
    """The names of the classes and other types at the file's top level."""
    return set(re.findall(TYPE, _outermost(text)))


def file_name_for(text: str) -> str:
    public = re.search(rf"\bpublic\s+(?:[\w-]+\s+)*?{TYPE}", _outermost(text))
    return public[1] if public else "SolutionFile"


def with_neighbours(job: Job) -> dict[Path, str]:
    """The solution, and each file of its project that is named after a class that it lacks."""
    package = re.search(r"\bpackage\s+([\w.]+)", without_comments(job.text))
    folders = tuple(package[1].split(".")) if package else ()
    root = job.source.parents[len(folders) - 1] if _lies_in(job.source, folders) else None
    is_project = root and (not job.launcher.project or root.is_relative_to(job.launcher.project))
    others = root.rglob("*.java") if root and is_project else job.source.parent.glob("*.java")
    unused = {p.stem: p for p in sorted(others) if p != job.source and job.launcher.may_read(p)}
    texts = {job.source: job.text}
    while True:
        code = without_comments("\n".join(texts.values()))
        undefined = set(re.findall(r"\w+", code)) - set(re.findall(TYPE, code))
        wanted = unused.keys() & undefined
        if not wanted:
            return texts
        for path in map(unused.pop, sorted(wanted)):
            text = text_of(path)
            types, known = types_in(text), types_in("\n".join(texts.values()))
            if path.stem in types and not types & known:  # or else it is another attempt
                texts[path] = text


def _lies_in(file: Path, folders: tuple[str, ...]) -> bool:
    return bool(folders) and file.parent.parts[-len(folders) :] == folders
