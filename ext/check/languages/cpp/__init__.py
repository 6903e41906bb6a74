"""C++, as LeetCode builds it: C++23, with the common headers and `using namespace std`."""

from __future__ import annotations

import re
from pathlib import Path

from frogjump.check.language import SOLVER, Build, Job, Language, without_comments
from frogjump.check.languages.c.toolchain import OUT_OF_MEMORY, Toolchain, explain_crash

# For a <bits/stdc++.h> of our own. Only GCC has one, and its <regex> and the like are slow to compile.
HEADERS = """algorithm array bitset cassert cctype cfloat chrono climits cmath cstdint cstdio cstdlib
    cstring ctime deque forward_list fstream functional iomanip iostream iterator limits list map
    memory numeric optional queue set sstream stack stdexcept string tuple unordered_map
    unordered_set utility vector"""
COMMON = ["-w", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"]
DIALECTS = [
    ["-std=gnu++2b", "-DFROGJUMP_JUDGE", "-I"],  # with our quick <bits/stdc++.h>
    ["-std=gnu++2b", "-DFROGJUMP_JUDGE", "-idirafter"],  # with GCC's, which has every header
    ["-std=gnu++17", "-idirafter"],  # as it is, for a file whose names clash with those in std
]


def _build(job: Job) -> Build:
    code = without_comments(job.text)
    before = re.split(SOLVER, code)[0]
    classes = re.findall(r"\b(?:class|struct)\s+(\w+)[^;{]*\{", code)
    nearest = re.findall(r"\b(?:class|struct)\s+(\w+)[^;{]*\{", before)[-1:]
    owner = nearest[0] if nearest and "Solution" not in classes else "Solution"
    names = sorted(set(re.findall(SOLVER, code)))
    if not names and not re.search(r"\bmain\s*\(", code):  # the solver may be in a header
        names = ["canCross"]
    calls = [[f"-DFROGJUMP_SOLVER={name}", f"-DFROGJUMP_CLASS={owner}"] for name in names]
    if space := "::".join(re.findall(r"\bnamespace\s+([\w:]+)\s*\{", before)):
        calls[:0] = [[*call, f"-DFROGJUMP_SPACE={space}"] for call in calls]
    header = job.folder / "include" / "bits" / "stdc++.h"
    header.parent.mkdir(parents=True)
    header.write_text("".join(f"#include <{name}>\n" for name in HEADERS.split()))
    dialects = [[*COMMON, *dialect, "include"] for dialect in DIALECTS]
    # Only the debug mode checks the bounds of a vector<bool>.
    toolchain = Toolchain(
        job, Path(__file__).with_name("driver.cpp"), dialects, ["-D_GLIBCXX_DEBUG"]
    )
    build = toolchain.build("a C++ compiler", "CXX", ("c++", "g++"), "clang++", calls)
    if build.function and len(re.findall(rf"{SOLVER}\s*\([^,()]*\)\s*\{{", code)) > 1:
        build.notes.append(f"The file has several solvers, and that of {owner} was tried first.")
    return build


LANGUAGE = Language("C++", (".cpp", ".cc", ".cxx", ".c++"), _build, explain_crash, OUT_OF_MEMORY)
