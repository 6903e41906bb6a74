"""Finds out whether a solver needs something of its file that was not loaded."""

from __future__ import annotations

import builtins
import dis
import functools
from collections.abc import Iterable, Sequence
from types import CodeType, ModuleType
from typing import Any

Statement = tuple[int, CodeType, str]  # of the top level: its line, its code, and what it raised
READS = ("LOAD_GLOBAL", "LOAD_NAME")
SETS_FROM_INSIDE = ("STORE_GLOBAL",)


@functools.cache
def _names(code: CodeType, operations: tuple[str, ...], goes_inside: bool = True) -> set[str]:
    names = {each.argval for each in dis.get_instructions(code) if each.opname in operations}
    inner = [each for each in code.co_consts if isinstance(each, CodeType) and goes_inside]
    return names.union(*(_names(each, operations) for each in inner))


def _sets(code: CodeType) -> set[str]:
    return _names(code, ("STORE_NAME", "STORE_GLOBAL"), goes_inside=False)


def _reach(names: Iterable[str], codes: list[CodeType]) -> tuple[set[str], set[str]]:
    """The globals that these names' code reads, directly or through others, and those it sets."""
    reads, sets = set(names), set()
    while wanted := [code for code in codes if _sets(code) & reads]:
        codes = [code for code in codes if code not in wanted]
        for code in wanted:
            reads |= _names(code, READS)
            sets |= _names(code, SETS_FROM_INSIDE)
    return reads, sets


def doubt_about(solver: str, statements: Sequence[Statement], values: dict[str, Any]) -> str:
    """`solver` is the name of the function or its class. `values` are the file's globals."""
    codes = [code for _, code, _ in statements]
    needed, set_by_solver = _reach([solver], codes)
    set_by_file = {name for code in codes for name in _sets(code) | _names(code, SETS_FROM_INSIDE)}
    data = {
        name
        for name in needed & set_by_file
        if not callable(values.get(name)) and not isinstance(values.get(name), ModuleType)
    }
    unset = needed - set_by_solver - {*values, *vars(builtins)}

    for line, code, error in statements:
        if not error:
            continue
        # A file's own tests reach all that the solver does, but only by calling the solver.
        others = [each for each in codes if solver not in _sets(each)]
        reads, sets = _reach(_names(code, READS), others)
        lost = (_sets(code) | sets) & needed  # what the failed statement was to set
        lost |= reads & data  # what it may have been about to fill, as in table[0] = input()
        if ("*",) in code.co_consts:  # `from module import *` could have set any name
            lost |= unset
        if lost:
            return f"the solver needs {min(lost)}, but line {line} raised {error}; mend that line"
    if lost := unset & set_by_file:
        return (
            f"the solver needs {min(lost)}, which is set in a part of the file that did not run; "
            "make it work from the stones alone"
        )
    return ""
