"""Loads the frogjump extension into SQLite connections."""

from __future__ import annotations

import sqlite3
import sys
from pathlib import Path

__all__ = ["load", "loadable_path"]

_SUFFIX = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")


def loadable_path() -> str:
    """The path of the extension's library, for a host that loads it by itself."""
    return str(Path(__file__).resolve().with_name("frogjump" + _SUFFIX))


def load(connection: sqlite3.Connection) -> None:
    """Add frogjump's functions to the connection.

    Whether the connection may load extensions is left as it was.
    """
    if not hasattr(connection, "enable_load_extension"):
        raise sqlite3.NotSupportedError(
            f"this Python ({sys.executable}) was built without SQLite extension loading; use one "
            "that has it, such as Debian's, Ubuntu's or conda-forge's, or rebuild it with "
            "--enable-loadable-sqlite-extensions (for pyenv, put that in PYTHON_CONFIGURE_OPTS)"
        )

    # Before Python 3.12, trying is the only way to learn whether loading is allowed.
    try:
        connection.load_extension(loadable_path())
        return
    except connection.OperationalError as error:
        if "not authorized" not in str(error):
            raise

    connection.enable_load_extension(True)
    try:
        connection.load_extension(loadable_path())
    finally:
        connection.enable_load_extension(False)
