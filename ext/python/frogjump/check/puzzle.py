"""All that the checker knows of the puzzle, which it asks of the extension."""

from __future__ import annotations

import importlib
import json
import math
import sqlite3
import sys
import threading
import zlib
from typing import Any

from frogjump import load
from frogjump.check.errors import Refusal

River = list[int]
MOST_ROUTE_CHARACTERS = 100  # a longer route is left out of an explanation


def compact(stones: River) -> str:
    return json.dumps(stones, separators=(",", ":"))


def _connect() -> Any:
    db: Any = sqlite3.connect(":memory:", check_same_thread=False)
    try:
        if not hasattr(db, "enable_load_extension"):
            db.close()
            db = importlib.import_module("apsw").Connection(":memory:")
        load(db)
    except ImportError:
        raise Refusal(
            "this Python was built without SQLite extension loading; install apsw, which has it: "
            f"{sys.executable} -m pip install apsw"
        ) from None
    except Exception as error:  # each host has its own
        raise Refusal(error) from error
    return db


class Puzzle:
    def __init__(self, seed: int) -> None:
        self._db, self._lock = _connect(), threading.Lock()
        self.seed = seed
        self.version = str(self._ask("SELECT frog_version()"))
        self.short_list: list[River] = []
        self.others: list[River] = []
        # The short list has the judge's rivers, those that are aimed at a slip, and an even spread
        # of the rest: 10 small ones of each size, and 40 random ones.
        groups: dict[int, list[River]] = {}
        sql = "SELECT stones, suite, catches FROM frog_tests(?)"
        for text, suite, aim in self._rows(sql, seed):
            stones = json.loads(text)
            if aim or suite == "judge":
                self.short_list.append(stones)
            else:
                groups.setdefault(len(stones) if suite == "small" else 0, []).append(stones)
        for size, rivers in groups.items():
            step = math.ceil(len(rivers) / (10 if size else 40))
            self.short_list += rivers[::step]
            self.others += [stones for place, stones in enumerate(rivers) if place % step]
        self.short_list.sort(key=lambda stones: (len(stones), stones))
        # Mixed, so that any start of them is a fair sample.
        self.others.sort(key=lambda stones: zlib.crc32(compact(stones).encode()))
        self.count = len(self.short_list) + len(self.others)

    def read(self, text: str) -> River:
        """A river in any form. It raises ValueError for anything else."""
        if error := self._ask("SELECT frog_error(?)", text):
            raise ValueError(error)
        stones: River = json.loads(self._ask("SELECT frog_json(?)", text))
        if not (2 <= len(stones) <= 2000 and stones[0] == 0 and stones[-1] < 2**31):
            raise ValueError("the puzzle has 2 to 2,000 stones, from 0 up to 2,147,483,647")
        return stones

    def can_cross(self, stones: River) -> bool:
        return bool(self._ask("SELECT can_cross(?)", compact(stones)))

    def explain(self, stones: River) -> str:
        sql = "SELECT frog_explain(?1), frog_route(?1)"
        [(sentence, route)] = self._rows(sql, compact(stones))
        if route and len(route) <= MOST_ROUTE_CHARACTERS:
            return f"{sentence} Its route is {route}."
        return str(sentence)

    def draw(self, stones: River) -> str:
        return str(self._ask("SELECT frog_draw(?)", compact(stones)))

    def _ask(self, sql: str, *values: str) -> Any:
        [(answer,)] = self._rows(sql, *values)
        return answer

    def _rows(self, sql: str, *values: object) -> list[Any]:
        with self._lock:
            return list(self._db.cursor().execute(sql, values))
