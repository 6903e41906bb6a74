"""C++, as LeetCode builds it: C++23, with the common headers and `using namespace std`."""

from __future__ import annotations

import re
from pathlib import Path

from frogjump.check.languages.building import copy_driver
from frogjump.check.languages.c.headers import code_with_headers
from frogjump.check.languages.c.toolchain import Compilers, Toolchain
from frogjump.check.languages.interface import Build, Job
from frogjump.check.source import SolverNames

COMPILERS = Compilers("a C++ compiler", "CXX", ("c++", "g++"), "clang++")
CLASS = r"\b(?:class|struct)\s+(\w+)[^;{]*\{"
# The headers in our own <bits/stdc++.h>. Only GCC has one, and that is slow to compile.
HEADERS = """algorithm array bitset cassert cctype cfloat chrono climits cmath cstdint cstdio
    cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator limits
    list map memory numeric optional queue set sstream stack stdexcept string tuple unordered_map
    unordered_set utility vector"""
COMMON = ["-w", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"]
DIALECTS = [
    ["-std=gnu++2b", "-DFROGJUMP_JUDGE", "-I"],  # with our quick <bits/stdc++.h>
    ["-std=gnu++2b", "-DFROGJUMP_JUDGE", "-idirafter"],  # with GCC's, which has every header
    ["-std=gnu++17", "-idirafter"],  # as it is, for a file whose names clash with those in std
]


def _owner_in(code: str, solver: SolverNames) -> str:
    """The class that may hold the solver. A header's class is not taken for the file's own."""
    classes, definition = re.findall(CLASS, code), re.search(solver.definition, code)
    if "Solution" in classes:
        return "Solution"
    if definition and definition[1]:
        return definition[1]
    if earlier := re.findall(CLASS, re.split(solver.anywhere, code)[0]):
        return str(earlier[-1])
    return "FrogjumpNoClass" if definition else "Solution"


def _build(job: Job) -> Build:
    codes, solver = code_with_headers(job), job.solver
    code = next(filter(solver.is_defined_in, codes), "\n".join(codes))
    before, owner = re.split(solver.anywhere, code)[0], _owner_in(code, solver)
    names = sorted(set(re.findall(solver.anywhere, code)))
    calls = [[f"-DFROGJUMP_SOLVER={name}", f"-DFROGJUMP_CLASS={owner}"] for name in names]
    if space := "::".join(re.findall(r"\bnamespace\s+([\w:]+)\s*\{", before)):
        calls[:0] = [[*call, f"-DFROGJUMP_SPACE={space}"] for call in calls]
    header = job.folder / "include" / "bits" / "stdc++.h"
    header.parent.mkdir(parents=True)
    header.write_text("".join(f"#include <{name}>\n" for name in HEADERS.split()))
    dialects = [[*COMMON, *dialect, "include"] for dialect in DIALECTS]
    driver = Path(copy_driver(job, __file__, "driver.cpp"))
    # Only the debug mode checks the bounds of a vector<bool>.
    build = Toolchain(job, driver, dialects, ["-D_GLIBCXX_DEBUG"]).build(COMPILERS, calls)
    if build.function and len(re.findall(rf"{solver.anywhere}\s*\([^,()]*\)\s*\{{", code)) > 1:
        first = f"that of {owner}" if owner in code else "the one in no class"
        build.notes.append(f"The file has several solvers, and {first} was tried first.")
    return build


LANGUAGE = COMPILERS.language("C++", (".cpp", ".cc", ".cxx", ".c++"), _build)
