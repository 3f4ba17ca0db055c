"""One SQLite file: how to open, replace or set it aside."""

import fcntl
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from device.store import schema
from device.store.errors import AlreadyRunningError, code_of, is_damage
from device.store.schema import VERSION as VERSION
from device.store.schema import Row, SqlTable

BUSY_SECONDS = 1.0
_COMPANIONS = ("-wal", "-shm")
# Places in SQLite's file header.
_WRITE_VERSION = 18
_CHANGE_COUNTER = slice(24, 28)
_HEADER_BYTES = 100
_WRITE_AHEAD_LOG = 2  # The highest write version. SQLite takes a file with a higher one to be read-only.


def spare_of(path: Path) -> Path:
    return path.with_suffix(".spare" + path.suffix)


def open_for_writing(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=BUSY_SECONDS)
    with _closed_on_failure(connection):
        connection.text_factory = _text_or_bytes
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
        schema.keep_checksums(connection)
    return connection


def open_for_reading(path: Path) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode=ro"
    try:
        return _opened(address, "NORMAL")
    except sqlite3.OperationalError as error:
        if is_damage(error) or code_of(error) == sqlite3.SQLITE_BUSY:
            raise
    # Readers of a write-ahead log share an index file, which a full or read-only card cannot take. Nobody can be
    # writing there, so do without it: with no log to read, or else with the index in memory.
    if not Path(f"{path}-wal").exists():
        return _opened(f"{address}&immutable=1", "NORMAL")
    return _opened(f"{address}&vfs=unix-none", "EXCLUSIVE")


def _opened(address: str, locking: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, uri=True)
    with _closed_on_failure(connection):
        connection.text_factory = _text_or_bytes
        connection.execute(f"PRAGMA locking_mode = {locking}")
        # Without this, SQLite refuses all of a file that is cut short, or has one damaged table definition.
        connection.execute("PRAGMA writable_schema = ON")
        version(connection)
    return connection


def in_memory(rows: Iterable[tuple[SqlTable, Row]], lost: Iterable[str] = ()) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    schema.create(connection, rows, lost)
    schema.keep_checksums(connection)
    return connection


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def claims_read_only(path: Path) -> bool:
    return any(byte > _WRITE_AHEAD_LOG for byte in _header(path)[_WRITE_VERSION : _WRITE_VERSION + 1])


def header_changes(path: Path) -> bytes:
    """Differs each time that SQLite rewrites the header."""
    return _header(path)[_CHANGE_COUNTER]


def _header(path: Path) -> bytes:
    """Not for routine use beside an open connection: closing a file drops all of this process's locks on it."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(_HEADER_BYTES)


def replace(path: Path, source: sqlite3.Connection, *, keep_old: bool) -> Path | None:
    """Put a copy of `source` at `path`, and return where the old file is kept, if it is.

    A power cut leaves the whole new file, or the old one, at worst without its write-ahead log.
    """
    draft = Path(f"{path}.new")
    try:
        _remove(draft, "", "-journal", *_COMPANIONS)
        with closing(sqlite3.connect(draft)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = WAL")
        _sync(draft)
        kept = _set_aside(path) if keep_old else None
        _remove(path, *_COMPANIONS)
        _sync(path.parent)  # The old log must be gone first, or SQLite would play it into the new file.
        draft.replace(path)
        _sync(path.parent)
    finally:
        _remove(draft, "")
    return kept


def lock(folder: Path) -> int:
    """The lock is on the folder, so it works on a read-only card, and the kernel drops it if we are killed."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        os.close(descriptor)
        raise AlreadyRunningError(
            f"Wordwarden is already running with the games in {folder}. "
            "Close that copy, or set WORDWARDEN_HOME to another folder."
        ) from error
    return descriptor


def _set_aside(path: Path) -> Path:
    """Keep a file and its log under a name that overwrites nothing."""
    names = (path.with_suffix(f".damaged-{number}{path.suffix}") for number in count(1))
    target = next(name for name in names if not name.exists())
    for suffix in ("", *_COMPANIONS):
        if (file := Path(f"{path}{suffix}")).exists():
            try:
                os.link(file, f"{target}{suffix}")  # It stays in place too, until its successor is.
            except OSError:  # FAT has no links.
                file.rename(f"{target}{suffix}")
    return target


def _remove(path: Path, *suffixes: str) -> None:
    for suffix in suffixes:
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _text_or_bytes(data: bytes) -> str | bytes:
    """Damaged text spoils its own row, and no other."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data


@contextmanager
def _closed_on_failure(connection: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        connection.close()
        raise
