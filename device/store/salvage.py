"""All that can be saved from the files, row by row. It is gathered in a temporary database, so memory stays bounded."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, zip_longest

import msgspec

from device.store import checking, files, schema
from device.store.errors import FAILURES
from device.store.schema import CHECKSUMS, COMMITS, TABLES, Row, SqlTable, Statement, locate

_POOL = """
    PRAGMA journal_mode = OFF;
    -- The rows that each source holds, each with the checksum that it has now.
    CREATE TABLE held (source, address, checksum, row);
    CREATE UNIQUE INDEX held_by_address ON held (source, address, checksum);
    -- The checksums that each source was written with.
    CREATE TABLE listed (source, address, checksum, PRIMARY KEY (source, address)) WITHOUT ROWID;
    -- What the sources hold between them. A lost row has only its address.
    CREATE TABLE merged (address PRIMARY KEY, checksum, held_id) WITHOUT ROWID;
"""


def open_pool() -> sqlite3.Connection:
    pool = files.temporary()
    pool.executescript(_POOL)
    return pool


@dataclass(eq=False)
class Source:
    """What one file holds, as it lies in the pool."""

    pool: sqlite3.Connection
    number: int = field(default_factory=count().__next__)
    intact: bool = True
    """SQLite finds no fault, and the tables are the right ones."""
    cut_short: set[str] = field(default_factory=set)
    """The tables that could not be read to their ends."""
    commits: int | None = None
    """How many writes it has seen, which tells the newer of two copies without trusting the clock."""

    def scan(self, connection: sqlite3.Connection, table: SqlTable, keys: Iterable[Row] = ()) -> Iterator[Row]:
        """A table's well-formed rows in the file.

        SQLite stops at a damaged page. What lies beyond is then sought from the far end, and by each of `keys`, so a
        row may come twice.
        """

        def rows(statement: Statement) -> Iterator[Row]:
            try:
                for row in connection.execute(*statement):
                    if table.holds(row):
                        yield row
                    else:
                        self.intact = False
            except FAILURES:
                self.intact = False
                self.cut_short.add(table.name)

        everything, _ = table.select()
        yield from rows((everything, ()))
        if table.name in self.cut_short:
            yield from rows((f"{everything} ORDER BY {'address' if table is CHECKSUMS else 'rowid'} DESC", ()))
            for key in keys:
                yield from rows(table.select(key))

    def hold(self, table: SqlTable, rows: Iterable[Row]) -> None:
        """Put rows in the pool. One is proven only once its checksum is expected, too."""
        values = ((self.number, table.address(row), table.checksum(row), msgspec.json.encode(row)) for row in rows)
        self.pool.executemany("INSERT OR IGNORE INTO held VALUES (?, ?, ?, ?)", values)

    def expect(self, checksums: Iterable[Row]) -> None:
        self.pool.executemany(f"REPLACE INTO listed VALUES ({self.number}, ?, ?)", checksums)

    def each_row(self, table: SqlTable, *key: object) -> Iterator[Row]:
        """The rows whose key begins so, proven or not."""
        query = f"SELECT row FROM held WHERE source = {self.number} AND address BETWEEN ? AND ?"
        return filter(table.holds, (_decoded(row) for (row,) in self.pool.execute(query, table.addresses(key))))

    def rows(self, table: SqlTable, *key: object) -> list[Row]:
        return sorted(self.each_row(table, *key))

    def expected_keys(self, table: SqlTable) -> Iterator[Row]:
        query = f"SELECT address FROM listed WHERE source = {self.number} AND address BETWEEN ? AND ?"
        for (address,) in self.pool.execute(query, table.addresses()):
            if place := locate(address):
                yield place[1]

    def ledger(self) -> Iterator[Row]:
        """Each address that should have a row, with its checksum if the row is there and matches it."""
        return self.pool.execute(
            "SELECT address, held.checksum FROM listed LEFT JOIN held USING (source, address, checksum)"
            f" WHERE source = {self.number} ORDER BY address"
        )

    @property
    def whole(self) -> bool:
        """Every row that it should have is there, and matches its checksum."""
        return self.intact and self.commits is not None and all(checksum is not None for _, checksum in self.ledger())


def salvage(pool: sqlite3.Connection, connection: sqlite3.Connection) -> Source:
    """Every row that can be reached in a file that has checksums."""
    source = Source(pool, intact=checking.is_intact(connection) and checking.has_our_tables(connection))
    source.expect(source.scan(connection, CHECKSUMS))
    for table in TABLES.values():
        source.hold(table, source.scan(connection, table, source.expected_keys(table)))
    proven = pool.execute(
        f"SELECT row FROM held NATURAL JOIN listed WHERE source = {source.number} AND address = ?",
        (COMMITS.address(()),),
    )
    source.commits = next((_decoded(row)[0] for (row,) in proven), None)
    return source


def merge(pool: sqlite3.Connection, sources: Sequence[Source]) -> files.Connection:
    """A new database: the newest source if it is whole, and otherwise each row from wherever it can be proved."""
    commits = max((source.commits or 0 for source in sources), default=0)
    newest = [source for source in sources if source.commits in (commits, None)]
    if whole := [source for source in newest if source.whole]:
        newest = [max(whole, key=lambda source: sum(1 for _ in source.ledger()))]

    def take(selection: str) -> None:
        """Whatever is taken first for an address stays."""
        pool.execute(f"INSERT OR IGNORE INTO merged SELECT address, {selection}")

    for source in newest:
        take(f"checksum, held.rowid FROM held NATURAL JOIN listed WHERE source = {source.number}")
    if not whole:
        any_row, wanted = f"checksum, rowid FROM held WHERE {_among(sources)}", f"FROM listed WHERE {_among(newest)}"
        # A row may be sound in one file, and its checksum in the other.
        take(f"{any_row} AND checksum IN (SELECT checksum {wanted})")
        take(f"NULL, NULL {wanted} AND checksum NOT IN (SELECT checksum FROM merged)")
        if all(CHECKSUMS.name in source.cut_short for source in newest):  # A sound row's checksum may be gone.
            take(any_row)
    return _built(pool, commits)


def agrees_with_merge(source: Source) -> bool:
    merged = source.pool.execute("SELECT address, checksum FROM merged ORDER BY address")
    return all(ours == theirs for ours, theirs in zip_longest(source.ledger(), merged))


def has_losses(pool: sqlite3.Connection) -> bool:
    return any(locate(address) for (address,) in pool.execute("SELECT address FROM merged WHERE checksum IS NULL"))


def _built(pool: sqlite3.Connection, commits: int) -> files.Connection:
    saved = files.temporary()
    schema.create(saved, commits)
    query = "SELECT merged.address, merged.checksum, row FROM merged LEFT JOIN held ON held.rowid = held_id"
    with saved:
        for address, checksum, row in pool.execute(query):
            place = locate(address)
            if place and place[0] is not COMMITS:
                # A lost row leaves a checksum that nothing matches, so that the loss stays known.
                saved.execute(*CHECKSUMS.put(address, checksum or 0))
                if row:
                    saved.execute(*place[0].put(*_decoded(row)))
    schema.keep_checksums(saved)
    return saved


def _among(sources: Sequence[Source]) -> str:
    return f"source IN ({', '.join(str(source.number) for source in sources)})"


def _decoded(row: bytes) -> Row:
    return tuple(msgspec.json.decode(row))
