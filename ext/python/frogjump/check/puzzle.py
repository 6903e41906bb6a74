"""All that the checker knows of the puzzle, which it asks of the extension."""

from __future__ import annotations

import importlib
import json
import sqlite3
import sys
from typing import Any

from frogjump import load

River = list[int]


class NoExtension(Exception):
    """The extension cannot be loaded here."""


def compact(stones: River) -> str:
    return json.dumps(stones, separators=(",", ":"))


def _connect() -> Any:
    db: Any = sqlite3.connect(":memory:")
    try:
        if not hasattr(db, "enable_load_extension"):
            db.close()
            db = importlib.import_module("apsw").Connection(":memory:")
        load(db)
    except ImportError:
        raise NoExtension(
            "this Python was built without SQLite extension loading; install apsw, which has it: "
            f"{sys.executable} -m pip install apsw"
        ) from None
    except Exception as error:  # each host has its own
        raise NoExtension(error) from error
    return db


class Puzzle:
    def __init__(self, seed: int) -> None:
        self._db = _connect()
        rows = self._db.cursor().execute("SELECT suite, stones FROM frog_tests(?)", [seed])
        self.tests: list[tuple[str, River]] = [(suite, json.loads(text)) for suite, text in rows]

    def can_cross(self, stones: River) -> bool:
        return bool(self._ask("SELECT can_cross(?)", stones))

    def explain(self, stones: River) -> str:
        return str(self._ask("SELECT frog_explain(?)", stones))

    def draw(self, stones: River) -> str:
        return str(self._ask("SELECT frog_draw(?)", stones))

    def _ask(self, sql: str, stones: River) -> object:
        [(answer,)] = self._db.cursor().execute(sql, [compact(stones)])
        return answer
