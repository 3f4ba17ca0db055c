"""One SQLite file: its schema, and how to open, copy or set it aside."""

import os
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

VERSION = 1

SCHEMA = f"""
BEGIN;
CREATE TABLE commits (count INTEGER NOT NULL);
INSERT INTO commits VALUES (0);
CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, started TEXT NOT NULL, summary TEXT NOT NULL);
CREATE TABLE events (
    game INTEGER NOT NULL, number INTEGER NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (game, number)
);
CREATE TABLE players (name TEXT PRIMARY KEY, first_game INTEGER NOT NULL);
CREATE TABLE rulings (category TEXT NOT NULL, word TEXT NOT NULL, fits INTEGER NOT NULL, PRIMARY KEY (category, word));
CREATE TABLE notes (game INTEGER NOT NULL, key TEXT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (game, key));
PRAGMA user_version = {VERSION};
COMMIT;
"""
BUSY_SECONDS = 1.0
_COMPANIONS = ("-wal", "-shm")


class NewerFormatError(Exception):
    """A later release wrote this file."""


def spare_of(path: Path) -> Path:
    return path.with_suffix(".spare" + path.suffix)


def open_for_writing(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS)
    try:
        is_new = _version(connection) == 0
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
        if is_new:
            connection.executescript(SCHEMA)
            _sync_folder(path.parent)
        commits(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_for_reading(path: Path) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode=ro"
    try:
        return _opened(address, "NORMAL")
    except sqlite3.OperationalError as error:
        if is_damage(error) or _code(error) == sqlite3.SQLITE_BUSY:
            raise
    # Readers of a write-ahead log share an index file, which a full or read-only card cannot take. Nobody can be
    # writing there, so do without it: with no log to read, or else with the index in memory.
    if not Path(f"{path}-wal").exists():
        return _opened(f"{address}&immutable=1", "NORMAL")
    return _opened(f"{address}&vfs=unix-none", "EXCLUSIVE")


def _opened(address: str, locking: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, uri=True)
    try:
        connection.execute(f"PRAGMA locking_mode = {locking}")
        _version(connection)
        commits(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    if source is None:
        connection.executescript(SCHEMA)
    else:
        source.backup(connection)
    return connection


def commits(connection: sqlite3.Connection) -> int:
    """How many writes the file has seen, which tells the newer of two copies without trusting the clock."""
    return int(connection.execute("SELECT coalesce(max(count), 0) FROM commits").fetchone()[0])


def is_sound(connection: sqlite3.Connection) -> bool:
    try:
        return bool(connection.execute("PRAGMA quick_check").fetchone()[0] == "ok")
    except sqlite3.DatabaseError:
        return False


def is_damage(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def cause(error: sqlite3.Error | OSError, folder: Path) -> str:
    """Why the games cannot be saved, and what to do."""
    if _code(error) == sqlite3.SQLITE_FULL or _is_full(folder):
        return "The disk is full: free some space."
    if _code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(error, OSError):
        return "The storage is read-only: check the card and the folder's permissions."
    return f"The storage failed ({error}): check the card."


def set_aside(path: Path) -> Path:
    """Move a file and its log out of the way, under a name that overwrites nothing."""
    names = (path.with_suffix(f".damaged-{number}{path.suffix}") for number in count(1))
    target = next(name for name in names if not name.exists())
    for suffix in (*_COMPANIONS, ""):
        if (file := Path(f"{path}{suffix}")).exists():
            file.rename(f"{target}{suffix}")
    return target


def copy_to(source: sqlite3.Connection, path: Path) -> None:
    with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as target:
        source.backup(target)
    _sync_folder(path.parent)


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerFormatError
    return version


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_full(folder: Path) -> bool:
    try:
        return os.statvfs(folder).f_bavail == 0
    except OSError:
        return False


def _sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
