"""Loads the frogjump extension into SQLite connections."""

from __future__ import annotations

import atexit
import functools
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

__all__ = ["load", "loadable_path"]

_SUFFIX = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")


def loadable_path() -> str:
    """The path of the extension's library, for a host that loads it by itself."""
    library = Path(__file__).resolve().with_name("frogjump" + _SUFFIX)
    if not library.exists():
        raise FileNotFoundError(
            f"this frogjump package has no library for {sys.platform}; install the wheel for this "
            "platform, or with a C++ compiler at hand, pip install frogjump's git URL"
        )
    return str(library)


def load(connection: Any) -> None:
    """Add frogjump's functions to a connection of sqlite3 or apsw.

    Whether the connection may load extensions is left as it was.
    """
    enable = _method(connection, "enable_load_extension")

    # Before Python 3.12, trying is the only way to learn whether loading is allowed.
    try:
        _load_library(connection)
        return
    except Exception as error:  # each host has its own
        if "not authorized" not in str(error):
            raise

    enable(True)
    try:
        _load_library(connection)
    finally:
        enable(False)


def _method(connection: Any, name: str) -> Callable[[object], object]:
    for spelling in (name, name.replace("_", "")):  # an older apsw has no underscores
        method: Callable[[object], object] | None = getattr(connection, spelling, None)
        if method:
            return method
    raise sqlite3.NotSupportedError(
        f"this Python ({sys.executable}) was built without SQLite extension loading; use apsw, or a "
        "Python that has it, such as Debian's, Ubuntu's or conda-forge's, or rebuild it with "
        "--enable-loadable-sqlite-extensions (for pyenv, put that in PYTHON_CONFIGURE_OPTS)"
    )


def _load_library(connection: Any) -> None:
    load_extension = _method(connection, "load_extension")
    try:
        load_extension(loadable_path())
    except Exception as error:
        if "another copy of SQLite" not in str(error):
            raise
        load_extension(_copy_for(connection.__class__))


@functools.cache
def _copy_for(_host: type) -> str:
    """One library file serves one copy of SQLite, and apsw may bring its own."""
    folder = tempfile.mkdtemp(prefix="frogjump-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return str(shutil.copy(loadable_path(), folder))
