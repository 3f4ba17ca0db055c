"""Opens the shipped word data, each file on first use. tools/words builds it."""

import sqlite3
import threading
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

WORDS = "words.sqlite"

_one_query_at_a_time = threading.Lock()


def data_file(name: str) -> Path:
    return Path(str(files("engine.words") / "data" / name))


def query(sql: str, *parameters: object) -> list[Any]:
    with _one_query_at_a_time:
        return _connection().execute(sql, parameters).fetchall()


def looked_up(sql: str, letters: str) -> str:
    """The one value that the query finds for these letters, or ""."""
    rows = query(sql, letters) if letters.isascii() else []
    return str(rows[0][0]) if rows else ""


@cache
def _connection() -> sqlite3.Connection:
    return sqlite3.connect(f"{data_file(WORDS).as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False)
