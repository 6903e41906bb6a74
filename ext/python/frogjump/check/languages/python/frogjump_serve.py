"""Loads a Python file, and calls its solver. ../../function.py has the protocol.

Its name is one that no solution's own module will have.
"""

from __future__ import annotations
import __future__

import ast
import contextlib
import functools
import inspect
import os
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any, NamedTuple

NAMES = os.environ["FROGJUMP_NAMES"].split()


class Statement(NamedTuple):
    """A statement at the file's top level."""

    line: int
    code: CodeType
    error: str  # what it raised


class Solver(NamedTuple):
    variable: str  # the function, or its class
    function: Any
    call: Callable[[list[int]], object]


def _takes(function: Any, *arguments: object) -> bool:
    with contextlib.suppress(TypeError, ValueError):
        bound = inspect.signature(function).bind(*arguments)
        return not isinstance(bound.arguments.get("self"), list)
    return False


def _solver_in(variable: str, value: Any, name: str) -> Solver | None:
    if not isinstance(value, type):
        return Solver(variable, value, value) if variable == name and _takes(value, []) else None
    method = getattr(value, name, None)
    if inspect.isfunction(inspect.getattr_static(value, name, None)) or not _takes(method, []):
        can_be_made = vars(object)["__init__"] is inspect.getattr_static(value, "__init__")
        if _takes(method, None, []) and (can_be_made or _takes(value)):
            return Solver(variable, method, lambda stones: getattr(value(), name)(stones))
    return Solver(variable, method, method) if method and _takes(method, []) else None


def _find_solver(names: dict[str, Any]) -> Solver | None:
    """Solution's method comes first, then a function, then the method of any other class."""
    classes = [name for name, value in names.items() if isinstance(value, type)]
    for variable in ["Solution", *NAMES, *classes]:
        for name in NAMES:
            if solver := _solver_in(variable, names.get(variable), name):
                is_named = getattr(solver.function, "__name__", "") in NAMES
                if not is_named or getattr(solver.function, "__module__", "") == names["__name__"]:
                    return solver  # and not one that it has imported
    return None


def _run_statements(tree: ast.Module, file: str, names: dict[str, Any]) -> list[Statement]:
    whole = compile(tree, file, "exec", dont_inherit=True)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    statements = []
    for node in tree.body:
        code, cause = compile(ast.Module([node], []), file, "exec", flags, True), ""
        try:
            exec(code, names)
        except BaseException as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split())[:200].rstrip(":.")
        statements.append(Statement(node.lineno, code, cause))
    return statements


def _load(
    source: bytes,
    file: str,
    doubt_about: Callable[..., str],
    names: dict[str, Any],
    tell: Callable[..., None],
) -> Solver | None:
    tree = ast.parse(source, file)
    statements = _run_statements(tree, file, names)
    for line, _, error in statements:
        if error:
            tell(f"note The statement on line {line} was skipped: it raised {error}.")
    if not (solver := _find_solver(names)):
        for (line, _, error), node in zip(statements, tree.body):
            if error and any(
                getattr(inner, "name", "") in NAMES and hasattr(inner, "body")
                for inner in ast.walk(node)
            ):
                tell(f"doubt its solver does not load: line {line} raised {error}; mend that")
        return None
    outer = [n for top in tree.body for n in (top.body if isinstance(top, ast.ClassDef) else [top])]
    if sum(isinstance(node, ast.FunctionDef) and node.name in NAMES for node in outer) > 1:
        label = getattr(solver.function, "__qualname__", solver.variable)
        tell(f"note The file has several solvers, and the last {label} was tried.")
    if inspect.iscoroutinefunction(solver.function) or inspect.isgeneratorfunction(solver.function):
        tell("doubt its solver does not return the answer itself; make it a plain function")
    if doubt := doubt_about(solver.variable, statements, names):
        tell("doubt", doubt)
    return solver


def serve(source: bytes, file: str, doubt_about: Callable[..., str], names: dict[str, Any]) -> None:
    output: Any = sys.stdout
    output.reconfigure(line_buffering=True)
    process = os.getpid()
    with (
        open(os.environ["FROGJUMP_RIVERS"]) as rivers,
        open(os.environ["FROGJUMP_REPLIES"], "a", buffering=1, errors="replace") as replies,
    ):
        tell = functools.partial(print, file=replies)
        if solver := _load(source, file, doubt_about, names, tell):
            tell("ready")
            for line in rivers:
                try:
                    answer = solver.call([int(number) for number in line.split()[1:]])
                except RecursionError:
                    if "FROGJUMP_SMALL_STACK" not in os.environ:
                        raise
                    tell("overflow")
                    continue
                if os.getpid() == process:  # a copy that the solver has forked must not answer too
                    shown = "" if isinstance(answer, bool) else " ".join(repr(answer)[:60].split())
                    tell("true" if answer else "false", shown)
    with contextlib.suppress(ValueError):  # the file may have closed it
        output.flush()
    os._exit(0)
