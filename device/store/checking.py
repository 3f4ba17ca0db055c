"""Reading one file without trusting it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from device.store import files
from device.store.errors import FAILURES, MismatchError
from device.store.schema import COMMITS, DEFINITIONS, SAME_TABLES, Row, SqlTable, locate


@dataclass(frozen=True)
class Found:
    rows: list[Row]
    """Those that match their checksums, in order of key."""
    lost: list[Row]
    """The keys of those that should be there too."""


def find(connection: sqlite3.Connection, table: SqlTable, key: Row = ()) -> Found:
    """The rows whose key begins so."""
    with snapshot(connection):
        rows = connection.execute(*table.select(key)).fetchall()
        query = "SELECT address, checksum FROM checksums WHERE address BETWEEN ? AND ?"
        expected: dict[str, int] = dict(connection.execute(query, table.addresses(key)))
    good = {address: row for row in rows if expected.get(address := table.address(row)) == table.checksum(row)}
    places = filter(None, map(locate, expected.keys() - good.keys()))
    return Found(sorted(good.values()), sorted(lost for owner, lost in places if owner is table))


def count_commits(connection: sqlite3.Connection) -> int:
    """Raises MismatchError unless the file is, at a glance, a sound one with today's tables."""
    counts = find(connection, COMMITS).rows if has_our_tables(connection) else []
    if not counts:
        raise MismatchError("the file's tables are not as they were written")
    return int(counts[0][0])


def is_intact(connection: sqlite3.Connection) -> bool:
    try:
        return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    except FAILURES:
        return False


def has_our_tables(connection: sqlite3.Connection) -> bool:
    try:
        definitions = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL")}
        return definitions >= DEFINITIONS and files.version(connection) in SAME_TABLES
    except FAILURES:
        return False


@contextmanager
def snapshot(connection: sqlite3.Connection) -> Iterator[None]:
    """Reads inside see one moment, even beside a running game."""
    connection.execute("BEGIN")
    try:
        yield
    finally:
        with suppress(*FAILURES):
            connection.rollback()
