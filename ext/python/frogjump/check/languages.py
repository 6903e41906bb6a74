"""For each language, builds a solution and gives the command that starts its driver."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from frogjump.check.processes import STACK_BYTES, Family

DRIVERS = Path(__file__).resolve().parent.parent / "drivers"
COMPILE_SECONDS = 120
CPP_COPY = "frogjump_solution.cpp"  # adapter.cpp includes it
CPP_DIALECTS = [  # tried in turn
    "-std=gnu++20 -DFROGJUMP_JUDGE -I .",  # as on a judge, with the common headers
    "-std=gnu++20 -DFROGJUMP_JUDGE -idirafter . -include bits/stdc++.h",  # with all of them
    "-std=gnu++17 -idirafter .",  # as it is, for a file whose names clash with those in std
]
LOOKED_FOR = (
    "a function canCross or can_cross that takes the stones, alone or in a class Solution; or a "
    "whole program that reads a count and the stones, and prints true or false"
)


class Unusable(Exception):
    """The file cannot be tried at all."""


@dataclass
class Build:
    command: list[str]
    variables: dict[str, str] = field(default_factory=dict)
    # Sanitizers cost time and memory, and do not work everywhere. This builds it without them.
    unchecked: Callable[[], Build] | None = None


def _find(what: str, *names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise Unusable(f"{what} is missing: there is no {' or '.join(names)} on the PATH")


def _compile(command: list[str], folder: Path) -> str | None:
    """Returns the compiler's first error, if it fails."""
    compiler = Family(command, folder, {"LC_ALL": "C"})
    try:
        output = compiler.first.communicate(timeout=COMPILE_SECONDS)[0].decode(errors="replace")
    except subprocess.TimeoutExpired:
        raise Unusable(f"compiling took more than {COMPILE_SECONDS} s") from None
    finally:
        status = compiler.end()
    first = re.search(r".*(error|undefined reference|relocation truncated).*", output)
    return None if status == 0 else (first[0] if first else output.strip() or "compiling failed")


def _cpp(source: Path, folder: Path, memory: int) -> Build:
    named = shlex.split(os.environ.get("CXX", ""), posix=sys.platform != "win32")
    compiler = [_find("a C++ compiler", *(named[:1] or ["c++", "g++", "clang++"])), *named[1:]]
    shutil.copyfile(source, folder / CPP_COPY)
    (folder / "bits").mkdir()  # GCC's catch-all header, but quicker, and for any compiler
    shutil.copyfile(DRIVERS / "judge.h", folder / "bits" / "stdc++.h")
    common = [*compiler, "-w", "-g1", "-iquote", ".", "-iquote", str(source.parent)]
    common += ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"]
    if sys.platform == "win32":
        common.append(f"-Wl,--stack,{STACK_BYTES}")
    speed_up = ["huge_pages"] if sys.platform == "linux" else []
    ours = [str(DRIVERS / f"{name}.cpp") for name in ["driver", *speed_up]]
    if error := _compile([*common, "-std=gnu++17", "-c", *ours], folder):
        raise Unusable(f"the C++ compiler does not work: {error}")

    def link(name: str, *flags: str) -> str | None:
        """Returns the first dialect's error if none works, and raises it if the file is at fault."""
        files = [str(DRIVERS / "adapter.cpp"), "driver.o", "-o", f"{name}.exe"]
        errors = []
        for dialect in CPP_DIALECTS:
            if not (error := _compile([*common, *flags, *dialect.split(), *files], folder)):
                return None
            errors.append(error)
        if all(re.search(rf"{CPP_COPY}:\d+:\d+", error) for error in errors):
            raise Unusable(source.name + errors[0].partition(CPP_COPY)[2])
        return errors[0]

    def unchecked() -> Build:
        if error := link("plain", "-O2"):
            raise Unusable(error.replace(CPP_COPY, source.name))
        return Build([str(folder / "plain.exe")])

    sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    if link("checked", "-O1", *sanitizers, *(f"{name}.o" for name in speed_up)):
        return unchecked()
    variables = {
        "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:malloc_context_size=0"
        f":detect_stack_use_after_return=0:max_allocation_size_mb={memory}",
        "UBSAN_OPTIONS": "print_stacktrace=1",
        "FROGJUMP_SANITIZED": "1",
    }
    return Build([str(folder / "checked.exe")], variables, unchecked)


def _python(source: Path, _folder: Path, _memory: int) -> Build:
    command = [sys.executable, "-B", str(DRIVERS / "driver.py"), str(source)]
    return Build(command, {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"})


def _javascript(source: Path, _folder: Path, _memory: int) -> Build:
    node = [_find("Node", "node", "nodejs"), "--experimental-vm-modules", "--no-warnings"]
    return Build([*node, str(DRIVERS / "driver.cjs"), str(source)])


def _java(source: Path, folder: Path, memory: int) -> Build:
    _find("a JDK", "javac")
    java = [_find("a JDK", "java"), "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xshare:auto"]
    sources = [str(DRIVERS / "Compile.java"), str(source), str(DRIVERS)]
    if error := _compile([*java, "-XX:TieredStopAtLevel=1", *sources], folder):
        raise Unusable(error)
    return Build(
        [*java, f"-Xmx{memory}m", "-XX:-OmitStackTraceInFastThrow", "-cp", "driver", "Driver"]
    )


@dataclass(frozen=True)
class Language:
    suffixes: tuple[str, ...]
    build: Callable[[Path, Path, int], Build]  # from the file, a new folder, and the MiB allowed
    seconds: float = 2


LANGUAGES = [
    Language((".cpp", ".cc", ".cxx", ".c++"), _cpp),
    Language((".py",), _python, seconds=10),
    Language((".js", ".mjs", ".cjs"), _javascript),
    Language((".java",), _java),
]


def language_of(source: Path) -> Language:
    for language in LANGUAGES:
        if source.suffix.lower() in language.suffixes:
            return language
    known = ", ".join(suffix for language in LANGUAGES for suffix in language.suffixes)
    raise Unusable(f"its suffix names no language that frogjump knows; those are {known}")
