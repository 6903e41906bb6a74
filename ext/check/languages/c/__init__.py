"""C, in LeetCode's shape: bool canCross(int* stones, int stonesSize)."""

from __future__ import annotations

import re
from pathlib import Path

from frogjump.check.language import SOLVER, Build, Job, Language, without_comments
from frogjump.check.languages.c.toolchain import OUT_OF_MEMORY, Toolchain, explain_crash

HEADERS = "assert ctype limits math stdbool stdint stdio stdlib string"


def _build(job: Job) -> Build:
    code = without_comments(job.text)
    headers = HEADERS.split() + ["uthash"] * (
        "UT_hash_handle" in code
    )  # LeetCode supplies that too
    supplied = [flag for name in headers for flag in ("-include", f"{name}.h")]
    calls = [[f"-DFROGJUMP_SOLVER={name}"] for name in sorted(set(re.findall(SOLVER, code)))]
    driver = Path(__file__).with_name("driver.c")
    compilers = ("a C compiler", "CC", ("cc", "gcc"), "clang")
    return Toolchain(job, driver, [["-std=gnu17", *supplied], ["-std=gnu2x"]]).build(
        *compilers, calls
    )


LANGUAGE = Language("C", (".c",), _build, explain_crash, OUT_OF_MEMORY)
