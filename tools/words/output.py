"""Writes a data file beside its place and then moves it in, so that a failed build leaves the old one working."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from engine.words.store import data_file


@contextmanager
def new_database(name: str, schema: str) -> Iterator[sqlite3.Connection]:
    with _replacing(name) as path, closing(sqlite3.connect(path)) as database:
        database.executescript(schema)
        yield database
        database.commit()
        database.execute("VACUUM")


def save_arrays(name: str, *, compress: bool = True, **arrays: Any) -> None:
    with _replacing(name) as path, path.open("wb") as file:
        (np.savez_compressed if compress else np.savez)(file, **arrays)


@contextmanager
def _replacing(name: str) -> Iterator[Path]:
    draft = data_file(name + ".draft")
    draft.unlink(missing_ok=True)
    try:
        yield draft
        draft.replace(data_file(name))
    finally:
        draft.unlink(missing_ok=True)
