"""One SQLite file: how to open, replace or set it aside."""

import fcntl
import os
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from device.store import schema
from device.store.errors import FAILURES, AlreadyRunningError, BusyError, code_of, is_damage
from device.store.schema import Statement

BUSY_SECONDS = 1.0
TEMPORARY_MEMORY_KB = 100_000
"""A temporary database larger than this spills into the system's temporary folder."""
_COMPANIONS = ("-wal", "-shm")
_WRITE_VERSION = 18  # Its place in SQLite's file header.
_WRITE_AHEAD_LOG = 2  # The highest write version. SQLite takes a file with a higher one to be read-only.


class Connection(sqlite3.Connection):
    """A connection that ties its write-ahead log to its file.

    SQLite plays a leftover log into whatever file lies beside it, which would ruin a restored backup. So each run
    stamps the file with a random number before its first write, and repeats that number in every commit to the log.
    """

    _stamp = 0

    def write(self, statements: Sequence[Statement]) -> None:
        """All or nothing, and on the disk when it returns."""
        self._stamp = self._stamp or self._stamp_file()
        with self:
            self.execute("UPDATE commits SET count = count + 1")
            self.execute(f"PRAGMA application_id = {self._stamp}")
            for statement in statements:
                self.execute(*statement)

    def _stamp_file(self) -> int:
        """The log is emptied first. If this is cut short, the log looks like a stray, but holds only the stamp."""
        stamp = 1 + secrets.randbelow(2**31 - 1)
        self._copy_log_into_file()
        self.execute(f"PRAGMA application_id = {stamp}")
        self._copy_log_into_file()
        return stamp

    def _copy_log_into_file(self) -> None:
        busy, _, _ = self.execute("PRAGMA wal_checkpoint(FULL)").fetchone()
        if busy:
            raise BusyError("the file is being read")


def spare_of(path: Path) -> Path:
    return path.with_suffix(".spare" + path.suffix)


def open_for_writing(path: Path) -> Connection:
    if _has_stray_log(path):
        _remove(path, *_COMPANIONS)
    with _connecting(path, "mode=rw", BUSY_SECONDS) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
        schema.keep_checksums(connection)
    return connection


def open_for_reading(path: Path) -> Connection:
    return open_without_log(path) if _has_stray_log(path) else _open_with_log(path)


def open_without_log(path: Path) -> Connection:
    return _read_only(path, "immutable=1")


def has_log(path: Path) -> bool:
    return Path(f"{path}-wal").exists()


def _has_stray_log(path: Path) -> bool:
    """Whether the log beside the file was written for another. A file too damaged to tell keeps its log."""
    if not has_log(path):
        return False
    try:
        with closing(open_without_log(path)) as alone, closing(_open_with_log(path)) as with_log:
            return _pragma(alone, "application_id") != _pragma(with_log, "application_id")
    except FAILURES:
        return False


def _open_with_log(path: Path) -> Connection:
    try:
        return _read_only(path)
    except sqlite3.OperationalError as error:
        if is_damage(error) or code_of(error) == sqlite3.SQLITE_BUSY:
            raise
    # Readers of a write-ahead log share an index file, which a full or read-only card cannot take. Nobody can be
    # writing there, so do without it: with no log to read, or else with the index in memory.
    return _read_only(path, "vfs=unix-none", "EXCLUSIVE") if has_log(path) else open_without_log(path)


def _read_only(path: Path, option: str = "", locking: str = "NORMAL") -> Connection:
    with _connecting(path, f"mode=ro&{option}") as connection:
        connection.execute(f"PRAGMA locking_mode = {locking}")
        # Without this, SQLite refuses all of a file that is cut short, or has one damaged table definition.
        connection.execute("PRAGMA writable_schema = ON")
        version(connection)
    return connection


def temporary() -> Connection:
    """An empty database that vanishes when it is closed."""
    connection = sqlite3.connect("", factory=Connection)
    connection.executescript(f"PRAGMA cache_size = -{TEMPORARY_MEMORY_KB}; PRAGMA journal_mode = MEMORY;")
    return connection


def version(connection: sqlite3.Connection) -> int:
    return _pragma(connection, "user_version")


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def claims_read_only(path: Path) -> bool:
    """Whether a damaged header would make SQLite refuse to write.

    Never call it beside an open connection to the file: closing a file drops all of this process's locks on it.
    """
    if not path.is_file():
        return False
    with path.open("rb") as file:
        file.seek(_WRITE_VERSION)
        return any(byte > _WRITE_AHEAD_LOG for byte in file.read(1))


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
def _connecting(path: Path, options: str, busy_seconds: float = 5) -> Iterator[Connection]:
    """The connection stays open, unless setting it up fails."""
    uri = f"{path.resolve().as_uri()}?{options}"
    connection = sqlite3.connect(uri, uri=True, timeout=busy_seconds, factory=Connection)
    connection.text_factory = _text_or_bytes
    try:
        yield connection
    except BaseException:
        connection.close()
        raise
