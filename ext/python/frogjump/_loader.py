"""Loads the frogjump extension into SQLite connections."""

from __future__ import annotations

import atexit
import functools
import inspect
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

_SUFFIX = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")


def loadable_path() -> str:
    """The path of the extension's library, for a host that loads it by itself."""
    source = Path(__file__).resolve()
    library = source.with_name("frogjump" + _SUFFIX)
    if library.exists():
        return str(library)
    if getattr(sys, "frozen", False) or not source.exists():
        raise FileNotFoundError(
            "this program was bundled without frogjump's library; bundle the package's files too, "
            "as with: pyinstaller --collect-all frogjump"
        )
    raise FileNotFoundError(
        f"this frogjump package has no library for {sys.platform}; install the wheel for this "
        "platform, or with a C++ compiler at hand, pip install frogjump's git URL"
    )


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
        if not _is_switched_off(error):
            raise

    enable(True)
    try:
        _load_library(connection)
    finally:
        enable(False)


def _is_switched_off(error: Exception) -> bool:
    return "not authorized" in str(error)  # SQLite's own words, as it has no code for this


def _name_of(connection: Any) -> str:
    return f"{type(connection).__module__}.{type(connection).__qualname__}"


def _method(connection: Any, name: str) -> Callable[[object], object]:
    for spelling in (name, name.replace("_", "")):  # an older apsw has no underscores
        method: Callable[[object], object] | None = getattr(connection, spelling, None)
        if method:
            return method
    if isinstance(connection, sqlite3.Connection):
        raise sqlite3.NotSupportedError(
            f"this Python ({sys.executable}) was built without SQLite extension loading; use apsw, "
            "or a Python that has it, such as Debian's, Ubuntu's or conda-forge's, or rebuild it "
            "with --enable-loadable-sqlite-extensions (for pyenv, put that in "
            "PYTHON_CONFIGURE_OPTS)"
        )
    raise TypeError(
        f"load() takes a connection of sqlite3 or apsw, not {_name_of(connection)}; if that wraps "
        "one, pass the one inside: connection.connection in Django's connection_created signal, or "
        "the first argument of SQLAlchemy's 'connect' event"
    )


def _load_library(connection: Any) -> None:
    load_extension = _method(connection, "load_extension")
    library = loadable_path()
    try:
        result = load_extension(library)
    except Exception as error:
        if _is_switched_off(error):
            raise
        # The file may already serve another copy of SQLite. If a copy of the file fails too, the
        # cause was something else, and the first error names it.
        try:
            result = load_extension(_copy_for(connection.__class__))
        except Exception:
            raise error from None

    if inspect.isawaitable(result):
        if inspect.iscoroutine(result):
            result.close()  # or Python would warn that it was never awaited
        raise TypeError(
            f"{_name_of(connection)} is asynchronous, and load() cannot wait for it; write: await "
            "db.enable_load_extension(True); await db.load_extension(frogjump.loadable_path())"
        )


@functools.cache
def _copy_for(_host: type) -> str:
    """apsw may bring a SQLite of its own, and each SQLite needs its own copy of the library."""
    folder = tempfile.mkdtemp(prefix="frogjump-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return str(shutil.copy(loadable_path(), folder))
