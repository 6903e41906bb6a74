"""Runs a Python file, as a function or as a whole program: driver.py FILE TOP_FOLDER

It is run by its path, away from the frogjump package. On sys.path, the solution's folders take the
place of the driver's own.
"""

from __future__ import annotations

import builtins
import functools
import importlib
import os
import sys
import threading
import types
from typing import Any

FILE, TOP = sys.argv[1:3]
JUDGE_MODULES = """string re datetime copy math random statistics operator io sys json typing
    itertools functools collections heapq bisect array"""


def new_module(name: str) -> dict[str, Any]:
    """The globals of a new module, with the names that LeetCode supplies.

    Where a module and a function share a name, the module wins, so that bisect.bisect_left() works.
    """
    module = sys.modules[name] = types.ModuleType(name)
    names = vars(module)
    libraries = {name: importlib.import_module(name) for name in JUDGE_MODULES.split()}
    for library in libraries.values():
        public = getattr(library, "__all__", [key for key in dir(library) if key[0] != "_"])
        names.update({key: getattr(library, key) for key in public if not hasattr(builtins, key)})
    names.update(libraries, xrange=range, __file__=FILE)
    folders = [os.path.dirname(FILE)]
    while len(folders[-1]) > len(TOP):  # as a project may import from its root
        folders.append(os.path.dirname(folders[-1]))
    sys.path[0] = folders[0]
    sys.path += folders[1:]
    return names


def main() -> None:
    sys.argv = [FILE]
    sys.setrecursionlimit(100_000)
    threading.stack_size(64 << 20)
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        # These versions cap recursion through C, whatever the limit is. So @cache is made to use
        # the version of it that is written in Python.
        sys.modules["_functools"] = None  # type: ignore[assignment]
        importlib.reload(functools)
    with open(FILE, "rb") as file:
        source = file.read()
    if "FROGJUMP_RIVERS" not in os.environ:
        return exec(compile(source, FILE, "exec", dont_inherit=True), new_module("__main__"))
    serve = importlib.import_module("frogjump_serve").serve
    doubt_about = importlib.import_module("frogjump_needs").doubt_about
    serve(source, FILE, doubt_about, new_module("submitted"))


DRIVER = sys.modules[__name__]  # keeps this module alive once the solution is __main__
if sys.platform == "linux":
    main()
else:  # there, only a thread can be given a deep stack
    from concurrent.futures import ThreadPoolExecutor

    threading.stack_size(250 << 20)
    ThreadPoolExecutor(1).submit(main).result()
