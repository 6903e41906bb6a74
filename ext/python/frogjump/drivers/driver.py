"""Runs a Python solution on one river after another. ../check/driver.py has the protocol.

The file is loaded under another name than __main__, and loaded again for each river. If loading is
slow, or the file is a whole program, each river runs in a forked copy of this process instead.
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
import time
import traceback
import types
from collections.abc import Callable
from typing import Any

FILE = sys.argv.pop()
NAMES = ("canCross", "can_cross")
JUDGE_MODULES = (
    "string re copy math random operator typing itertools functools collections heapq bisect"
)
FORK_SECONDS = 0.003  # about what a fork costs
CAN_FORK = hasattr(os, "fork")
TOLD = 93  # the exit status of a river's process that has told its outcome

requests = os.fdopen(os.dup(0))
replies = os.dup(1)


def tell(word: str, text: str = "") -> None:
    line = f"\n{os.environ['FROGJUMP_MARK']} {word} {' '.join(text.split())[:1000]}\n"
    os.write(replies, line.encode(errors="backslashreplace"))


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    os.dup2(opened, descriptor)
    os.close(opened)


def describe(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg} (line {error.lineno})"
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return f"{type(error).__name__}: {error}"[:300] + (f" (line {lines[-1]})" if lines else "")


@functools.cache
def judge_names() -> dict[str, Any]:
    """What LeetCode supplies. It has bisect.bisect_left() too, so a module wins over its function."""
    libraries = {name: importlib.import_module(name) for name in JUDGE_MODULES.split()}
    names = {}
    for library in libraries.values():
        public = getattr(library, "__all__", [key for key in dir(library) if key[0] != "_"])
        names.update({key: getattr(library, key) for key in public if not hasattr(builtins, key)})
    return {**names, **libraries, "sys": sys, "xrange": range, "__file__": FILE}


def new_module(name: str) -> dict[str, Any]:
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(judge_names())
    return vars(module)


def takes_a_river(function: Any, *before: object) -> bool:
    try:
        inspect.signature(function).bind(*before, [])
    except (TypeError, ValueError):
        return False
    return True


def find_solver(names: dict[str, Any]) -> Callable[[list[int]], object] | None:
    def method_of(owner: Any) -> Callable[[list[int]], object] | None:
        for name in NAMES:
            method = getattr(owner, name, None) if isinstance(owner, type) else None
            if takes_a_river(method, None):
                return lambda stones: getattr(owner(), name)(stones)  # noqa: B023
            if takes_a_river(method):
                return method
        return None

    functions = (names[name] for name in NAMES if takes_a_river(names.get(name)))
    others = (method_of(value) for value in list(names.values()))
    solver = method_of(names.get("Solution")) or next(functions, None)
    return solver or next(filter(None, others), None)


class OwnTest(BaseException):
    """The file has called its solver while it loads."""


def load_solver(statements: list[types.CodeType]) -> Callable[[list[int]], object]:
    """A statement ends where it calls the solver, as the file's own tests would leave its memo full."""

    def stop_at_the_solver(frame: types.FrameType, _event: str, _value: object) -> None:
        if frame.f_code.co_name in NAMES:
            raise OwnTest

    names = new_module("solution")
    complaint = ""
    try:
        for statement in statements:
            sys.settrace(stop_at_the_solver)
            with contextlib.suppress(OwnTest):
                exec(statement, names)
    except BaseException as error:  # the solver may be defined by now
        complaint = "" if isinstance(error, (EOFError, SystemExit)) else describe(error)
    sys.settrace(None)
    solver = find_solver(names)
    if not solver:
        tell("absent", complaint)
        os._exit(0)
    return solver


def compile_file() -> tuple[types.CodeType, list[types.CodeType]]:
    """The whole file, and each of its outermost statements."""
    with open(FILE, "rb") as file:
        tree = ast.parse(file.read(), FILE)
    whole = compile(tree, FILE, "exec", dont_inherit=True)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    parts = [ast.Module([statement], []) for statement in tree.body]
    return whole, [compile(part, FILE, "exec", flags, dont_inherit=True) for part in parts]


def run_program(code: types.CodeType, stones: list[int]) -> None:
    with open("input.txt", "w") as file:
        print(len(stones), file=file)
        print(*stones, file=file)
    redirect(0, "input.txt", os.O_RDONLY)
    redirect(1, "output.txt", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    given, printed = os.dup(0), sys.stdout  # the program may close or replace either
    names = new_module("__main__")
    tell("begin")
    try:
        exec(code, names)
    except SystemExit as ending:
        if ending.code:
            raise
    for thread in threading.enumerate():
        if (
            thread not in (threading.current_thread(), threading.main_thread())
            and not thread.daemon
        ):
            thread.join()
    for stream in (sys.stdout, printed):
        with contextlib.suppress(ValueError):
            stream.flush()
    with open("output.txt", "rb") as output:
        output.seek(max(os.path.getsize("output.txt") - 200, 0))
        has_read = os.lseek(given, 0, os.SEEK_CUR) > 0
        tell("printed" if has_read else "unread", output.read().decode(errors="replace"))


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with open("/proc/self/statm") as sizes:
            in_use = int(sizes.read().split()[5]) * resource.getpagesize()
        limit = in_use + (int(os.environ["FROGJUMP_MEMORY"]) << 20)
        with contextlib.suppress(ValueError):  # a lower limit holds already
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


def run_solver(solver: Callable[[list[int]], object], stones: list[int]) -> None:
    tell("begin")
    process = os.getpid()
    try:
        answer = "true" if solver(stones) else "false"
    finally:
        if os.getpid() != process:  # a copy that the solver has forked must not answer too
            os._exit(0)
    tell("answer", answer)


def attempt(run: Callable[[], None]) -> None:
    try:
        return run()
    except MemoryError:
        outcome = ["memory"]
    except BaseException as error:
        outcome = ["crash", describe(error)]
    tell(*outcome)  # only now, when the solver's memory is free again


def attempt_in_a_copy(run: Callable[[], None]) -> None:
    if not CAN_FORK:
        tell("last")
    elif child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status != TOLD:
            tell("crash", f"it ended with status {status}, and gave no answer")
        return
    attempt(run)
    os._exit(TOLD)


def serve(job_for: Callable[[list[int]], Callable[[], None]], forks: bool) -> None:
    limit_memory()
    tell("ready")
    for line in requests:
        sys.setrecursionlimit(100_000)
        job = job_for([int(number) for number in line.split()[1:]])
        (attempt_in_a_copy if forks else attempt)(job)


def main() -> None:
    redirect(0, os.devnull, os.O_RDONLY)
    redirect(1, os.devnull, os.O_WRONLY)
    sys.argv = [FILE]
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        # These cap recursion through C, whatever the limit is. Without its C part, @cache needs none.
        sys.modules["_functools"] = None  # type: ignore[assignment]
        importlib.reload(functools)
    judge_names()
    sys.path[0] = os.path.dirname(FILE)
    try:
        whole, statements = compile_file()
    except (SyntaxError, ValueError) as error:
        return tell("broken", describe(error))

    start, modules = time.monotonic(), len(sys.modules)
    solver = load_solver(statements) if os.environ["FROGJUMP_SHAPE"] == "function" else None
    # Loading again would not make a module fresh that the file has imported.
    is_costly = len(sys.modules) > modules + 1 or time.monotonic() - start > FORK_SECONDS
    forks = not solver or (CAN_FORK and is_costly)

    def job_for(stones: list[int]) -> Callable[[], None]:
        if not solver:
            return functools.partial(run_program, whole, stones)
        return functools.partial(run_solver, solver if forks else load_solver(statements), stones)

    threading.stack_size(250 << 20)  # a thread is the one way to a deep stack on every system
    server = threading.Thread(target=serve, args=(job_for, forks))
    server.start()
    threading.stack_size(16 << 20)
    server.join()


main()
os._exit(0)
