"""The limits that the system sets on a program, and what this machine allows of them."""

from __future__ import annotations

import math
import sys

from frogjump.check.procfs import IS_LINUX

if sys.platform != "win32":
    import resource

MIB = 1 << 20
STACK_BYTES = 256 * MIB
SMALL_STACK_BYTES = 32 * MIB  # for a solver that has overflowed the full one
FILES_BYTES = 1024 * MIB  # that a solver may hold at one time


def _allowed(limit: int) -> float:
    return math.inf if limit == resource.RLIM_INFINITY else limit


def _hard(kind: int) -> float:
    return _allowed(resource.getrlimit(kind)[1])


def ulimit_commands(stack_bytes: int, data_bytes: int | None, file_bytes: float) -> list[str]:
    """Commands of sh that set the limits, as far as this machine allows."""
    wanted = [  # the option, the bytes in its unit, and the limit
        ("-s", 1024, min(stack_bytes, _hard(resource.RLIMIT_STACK))),
        ("-f", 512, min(file_bytes, _hard(resource.RLIMIT_FSIZE))),
        ("-c", 512, 0),
    ]
    if data_bytes and IS_LINUX:
        wanted.append(("-d", 1024, min(data_bytes, _hard(resource.RLIMIT_DATA))))
    return [
        f"ulimit -S {option} {'unlimited' if size == math.inf else int(size // unit)}"
        for option, unit, size in wanted
    ]


def lack_of_stack() -> str:
    """Says so if this machine allows less than the full stack, and is "" otherwise.

    Only on Linux does the stack come from that limit. Elsewhere the build or the driver sets it.
    """
    if not IS_LINUX or (size := _hard(resource.RLIMIT_STACK)) >= STACK_BYTES:
        return ""
    return (
        f"this machine allows a stack of only {size / MIB:g} MiB, where a solver should have "
        f"{STACK_BYTES // MIB}; run frogjump where `ulimit -H -s` allows that"
    )


def lack_of_memory(needed_bytes: int) -> str:
    """The same, for the memory that a solver may ask for."""
    if not IS_LINUX:
        return ""
    kinds = (resource.RLIMIT_AS, resource.RLIMIT_DATA)
    if (size := min(_allowed(resource.getrlimit(kind)[0]) for kind in kinds)) >= needed_bytes:
        return ""
    return (
        f"this machine allows only {size // MIB} MiB of memory; run frogjump without `ulimit -v` "
        "and `ulimit -d`"
    )
