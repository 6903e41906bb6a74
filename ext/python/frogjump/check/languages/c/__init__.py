"""C, in LeetCode's shape: bool canCross(int* stones, int stonesSize)."""

from __future__ import annotations

import re
from pathlib import Path

from frogjump.check.languages.building import copy_driver
from frogjump.check.languages.c.headers import code_with_headers
from frogjump.check.languages.c.toolchain import Compilers, Toolchain
from frogjump.check.languages.interface import Build, Job

HEADERS = "assert ctype limits math stdbool stdint stdio stdlib string"
COMPILERS = Compilers("a C compiler", "CC", ("cc", "gcc"), "clang")


def _build(job: Job) -> Build:
    code = "\n".join(code_with_headers(job))
    headers = HEADERS.split()
    if "UT_hash_handle" in code:
        headers.append("uthash")  # as LeetCode does
    supplied = [flag for name in headers for flag in ("-include", f"{name}.h")]
    names = dict.fromkeys(re.findall(job.solver.anywhere, code))
    calls = [[f"-DFROGJUMP_SOLVER={name}"] for name in names]
    driver = Path(copy_driver(job, __file__, "driver.c"))
    dialects = [["-std=gnu17", *supplied], ["-std=gnu2x"]]
    return Toolchain(job, driver, dialects).build(COMPILERS, calls)


LANGUAGE = COMPILERS.language("C", (".c",), _build)
