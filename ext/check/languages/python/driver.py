"""Runs a Python file, as a function or as a whole program. ../../runners.py has the protocol.

This file stands alone: it is run by its path, and the solution's folder takes its place on sys.path.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import functools
import importlib
import inspect
import os
import sys
import threading
import types
from collections.abc import Callable
from typing import Any

FILE = sys.argv[1]
NAMES = ("canCross", "can_cross")
JUDGE_MODULES = """string re datetime copy math random statistics operator io sys json typing
    itertools functools collections heapq bisect array"""


def new_module(name: str) -> dict[str, Any]:
    """With LeetCode's names. It has bisect.bisect_left() too, so a module wins over its function."""
    module = sys.modules[name] = types.ModuleType(name)
    names = vars(module)
    libraries = {name: importlib.import_module(name) for name in JUDGE_MODULES.split()}
    for library in libraries.values():
        public = getattr(library, "__all__", [key for key in dir(library) if key[0] != "_"])
        names.update({key: getattr(library, key) for key in public if not hasattr(builtins, key)})
    names.update(libraries, xrange=range, __file__=FILE)
    sys.path[0] = os.path.dirname(FILE)
    return names


def takes_a_river(function: Any, *before: object) -> bool:
    with contextlib.suppress(TypeError, ValueError):
        return bool(inspect.signature(function).bind(*before, []))
    return False


def find_solver(names: dict[str, Any]) -> tuple[str, Callable[[list[int]], object]] | None:
    """Solution's method comes first, then a function, then the method of any other class."""
    classes = [value for value in names.values() if isinstance(value, type)]
    for owner in [names.get("Solution"), types.SimpleNamespace(**names), *classes]:
        for name in NAMES:
            found: Any = getattr(owner, name, None)
            if isinstance(owner, type) and takes_a_river(found, None):
                return found.__qualname__, lambda stones: getattr(owner(), name)(stones)  # noqa: B023
            if takes_a_river(found):
                return getattr(found, "__qualname__", name), found
    return None


def serve(tree: ast.Module, flags: int, tell: Callable[..., None]) -> None:
    names = new_module("solution")
    for statement in tree.body:
        try:
            exec(compile(ast.Module([statement], []), FILE, "exec", flags, True), names)
        except BaseException as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split())[:200].rstrip(":.")
            tell(f"note The statement on line {statement.lineno} was skipped: it raised {cause}.")
    if not (found := find_solver(names)):
        return
    label, solver = found
    outer = [n for top in tree.body for n in (top.body if isinstance(top, ast.ClassDef) else [top])]
    if sum(isinstance(node, ast.FunctionDef) and node.name in NAMES for node in outer) > 1:
        tell(f"note The file has several solvers, and the last {label} was tried.")
    tell("ready")
    process = os.getpid()
    with open(RIVERS) as rivers:
        for line in rivers:
            answer = solver([int(number) for number in line.split()[1:]])
            if os.getpid() == process:  # a copy that the solver has forked must not answer too
                shown = "" if isinstance(answer, bool) else " ".join(repr(answer)[:60].split())
                tell("true" if answer else "false", shown)


def main() -> None:
    sys.argv = [FILE]
    sys.setrecursionlimit(100_000)
    threading.stack_size(64 << 20)
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        # These cap recursion through C, whatever the limit is. Without its C part, @cache needs none.
        sys.modules["_functools"] = None  # type: ignore[assignment]
        importlib.reload(functools)
    with open(FILE, "rb") as file:
        tree = ast.parse(file.read(), FILE)
    whole = compile(tree, FILE, "exec", dont_inherit=True)
    if "FROGJUMP_RIVERS" not in os.environ:
        return exec(whole, new_module("__main__"))
    output: Any = sys.stdout
    output.reconfigure(line_buffering=True)
    with open(os.environ["FROGJUMP_REPLIES"], "a", buffering=1, errors="replace") as replies:
        flags = whole.co_flags & __future__.annotations.compiler_flag
        serve(tree, flags, functools.partial(print, file=replies))
    with contextlib.suppress(ValueError):  # the file may have closed it
        output.flush()
    os._exit(0)


RIVERS = os.path.abspath(os.environ.get("FROGJUMP_RIVERS", ""))  # the file may change its folder
DRIVER = sys.modules[__name__]  # kept alive, as a whole program takes its name
if sys.platform == "linux":
    main()
else:  # there, only a thread can be given a deep stack
    from concurrent.futures import ThreadPoolExecutor

    threading.stack_size(250 << 20)
    ThreadPoolExecutor(1).submit(main).result()
