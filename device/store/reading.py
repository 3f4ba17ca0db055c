"""Reading one file without trusting it: a few rows quickly, or all that can be saved from it."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from device.store import files
from device.store.errors import FAILURES, MismatchError
from device.store.schema import CHECKSUMS, COMMITS, DEFINITIONS, TABLES, VERSION, Row, SqlTable, Statement, locate

Rows = dict[str, tuple[SqlTable, Row]]
"""By address."""


@dataclass(frozen=True)
class Found:
    rows: list[Row]
    """Those that match their checksums, in order of key."""
    lost: list[Row]
    """The keys of those that should be there too."""


@dataclass
class Contents:
    """All that one file holds, or that two hold between them."""

    rows: Rows = field(default_factory=dict)
    """Those that match their checksums."""
    expected: dict[str, int] = field(default_factory=dict)
    """The checksums that no row matches, by address."""
    doubtful: Rows = field(default_factory=dict)
    """The rows that match no checksum."""
    intact: bool = True
    """SQLite finds no fault, and the tables are the right ones."""
    has_every_checksum: bool = True

    @property
    def commits(self) -> int | None:
        """How many writes it has seen, which tells the newer of two copies without trusting the clock."""
        found = self.rows.get(COMMITS.address(()))
        return found[1][0] if found else None

    @property
    def whole(self) -> bool:
        return self.intact and not self.expected and self.commits is not None

    def add(self, table: SqlTable, row: Row) -> None:
        self.rows[table.address(row)] = table, row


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
    """Raises MismatchError unless the file is, at a glance, a sound one of today's format."""
    counts = find(connection, COMMITS).rows if _has_todays_tables(connection) else []
    if not counts:
        raise MismatchError("the file's tables are not as they were written")
    return int(counts[0][0])


def salvage(connection: sqlite3.Connection) -> Contents:
    """Every row that can be reached, sorted into the proven and the doubtful."""
    contents = Contents()
    checksums, contents.has_every_checksum = scan(connection, CHECKSUMS)
    expected: dict[str, int] = dict(checksums)
    for table in TABLES.values():
        places = filter(None, map(locate, list(expected)))
        rows, complete = scan(connection, table, (key for owner, key in places if owner is table))
        contents.intact &= complete
        for row in rows:
            address = table.address(row)
            if expected.get(address) == table.checksum(row):
                contents.rows[address] = table, row
            else:
                contents.doubtful[address] = table, row
    contents.expected = {address: value for address, value in expected.items() if address not in contents.rows}
    contents.intact &= contents.has_every_checksum and is_intact(connection) and _has_todays_tables(connection)
    return contents


def scan(connection: sqlite3.Connection, table: SqlTable, keys: Iterable[Row] = ()) -> tuple[list[Row], bool]:
    """A table's well-formed rows, and whether it could be read to the end.

    A scan stops at a damaged page. What lies beyond is then sought from the far end, and by each of `keys`.
    """
    rows: dict[Row, None] = {}

    def gather(statement: Statement) -> bool:
        try:
            for row in connection.execute(*statement):
                rows[row] = None
        except FAILURES:
            return False
        return True

    everything, _ = table.select()
    complete = gather((everything, ()))
    if not complete:
        gather((f"{everything} ORDER BY {'address' if table is CHECKSUMS else 'rowid'} DESC", ()))
        for key in keys:
            gather(table.select(key))
    return list(filter(table.holds, rows)), complete


def is_intact(connection: sqlite3.Connection) -> bool:
    try:
        return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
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


def _has_todays_tables(connection: sqlite3.Connection) -> bool:
    try:
        definitions = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL")}
        return definitions >= DEFINITIONS and files.version(connection) == VERSION
    except FAILURES:
        return False
