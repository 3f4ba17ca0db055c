"""The tables, and the checksums that vouch for their rows.

A checksum lives apart from its row, under the row's address, so a row that has vanished shows as plainly as one that
has changed.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

VERSION = 3
SAME_TABLES = (2, VERSION)
"""Format 3 added only kinds of event, and the stamp that ties a log to its file."""

NO_GAME = 0
"""The game under which notes about the device itself are kept."""
LAST_GAME = "last game"
"""The note that holds the highest number that a game has had."""

Row = tuple[Any, ...]
Statement = tuple[str, Sequence[object]]
_AFTER_EVERY_ADDRESS = "\x7f"  # Addresses are printable ASCII.


@dataclass(frozen=True)
class SqlTable:
    name: str
    key: dict[str, type]
    values: dict[str, type]

    @property
    def columns(self) -> dict[str, type]:
        return self.key | self.values

    @property
    def definition(self) -> str:
        types = {int: "INTEGER", str: "TEXT"}
        parts = [f"{column} {types[kind]} NOT NULL" for column, kind in self.columns.items()]
        if self.key:
            parts.append(f"PRIMARY KEY ({', '.join(self.key)})")
        return f"CREATE TABLE {self.name} ({', '.join(parts)})"

    def select(self, key: Row = ()) -> Statement:
        """The rows whose key begins so."""
        return f"SELECT {', '.join(self.columns)} FROM {self.name} WHERE {self._matching(key)}", key

    def delete(self, *key: object) -> Statement:
        return f"DELETE FROM {self.name} WHERE {self._matching(key)}", key

    def _matching(self, key: Row) -> str:
        return " AND ".join(f"{column} = ?" for column in list(self.key)[: len(key)]) or "true"

    def put(self, *row: object) -> Statement:
        return f"REPLACE INTO {self.name} VALUES ({', '.join('?' * len(row))})", row

    def holds(self, row: Row) -> bool:
        """Whether each value is of its column's type."""
        return tuple(map(type, row)) == tuple(self.columns.values())

    def address(self, row: Row) -> str:
        return _address(self.name, *row[: len(self.key)])

    def addresses(self, key: Row = ()) -> tuple[str, str]:
        """Bounds on the addresses of the rows whose key begins so."""
        first = _address(self.name, *key)
        if len(key) == len(self.key):
            return first, first
        opening = first.removesuffix("]") + ","
        return opening, opening + _AFTER_EVERY_ADDRESS

    def checksum(self, row: Row) -> int:
        return _checksum(self.name, *row)

    def forget(self, *key: object) -> Statement:
        """Stop expecting the rows whose key begins so. A lost row cannot be deleted, so its checksum would stay."""
        return "DELETE FROM checksums WHERE address BETWEEN ? AND ?", self.addresses(key)


COMMITS = SqlTable("commits", {}, {"count": int})
GAMES = SqlTable("games", {"id": int}, {"started": str, "summary": str, "length": int})
EVENTS = SqlTable("events", {"game": int, "number": int}, {"kind": str, "data": str})
PLAYERS = SqlTable("players", {"name": str}, {"first_game": int, "place": int})
RULINGS = SqlTable("rulings", {"category": str, "word": str, "place": int}, {"game": int, "fits": int})
NOTES = SqlTable("notes", {"game": int, "key": str}, {"data": str})
TABLES = {table.name: table for table in (COMMITS, GAMES, EVENTS, PLAYERS, RULINGS, NOTES)}
CHECKSUMS = SqlTable("checksums", {"address": str}, {"checksum": int})

DEFINITIONS = {*(table.definition for table in TABLES.values()), f"{CHECKSUMS.definition} WITHOUT ROWID"}


def locate(address: str) -> tuple[SqlTable, Row] | None:
    """The table and key at an address, unless the address is itself damaged."""
    try:
        name, *key = json.loads(address)
        table = TABLES[name]
    except (ValueError, TypeError, KeyError):
        return None
    return (table, tuple(key)) if list(map(type, key)) == list(table.key.values()) else None


def create(connection: sqlite3.Connection, commits: int) -> None:
    """Make the tables in an empty database."""
    for definition in sorted(DEFINITIONS):
        connection.execute(definition)
    connection.execute(f"PRAGMA user_version = {VERSION}")
    connection.execute(*COMMITS.put(commits))
    connection.execute(*CHECKSUMS.put(COMMITS.address(()), COMMITS.checksum((commits,))))


def keep_checksums(connection: sqlite3.Connection) -> None:
    """From now on, whatever this connection writes gets its checksum in the same commit."""
    connection.create_function("address_of", -1, _address, deterministic=True)
    connection.create_function("checksum_of", -1, _checksum, deterministic=True)
    connection.execute("PRAGMA temp_store = MEMORY")
    for table in TABLES.values():
        connection.executescript(_triggers(table))


def _triggers(table: SqlTable) -> str:
    def call(function: str, row: str, columns: Iterable[str]) -> str:
        return f"{function}({', '.join([repr(table.name), *(f'{row}.{column}' for column in columns)])})"

    old_address, new_address = (call("address_of", row, table.key) for row in ("OLD", "NEW"))
    old_checksum, new_checksum = (call("checksum_of", row, table.columns) for row in ("OLD", "NEW"))
    # An update keeps some of the old row, so it earns a new checksum only if the old row matched its own.
    return f"""
        CREATE TEMP TRIGGER {table.name}_inserted AFTER INSERT ON {table.name} BEGIN
            DELETE FROM checksums WHERE address = {new_address};
            INSERT INTO checksums VALUES ({new_address}, {new_checksum});
        END;
        CREATE TEMP TRIGGER {table.name}_updated AFTER UPDATE ON {table.name} BEGIN
            UPDATE checksums SET address = {new_address}, checksum = {new_checksum}
            WHERE address = {old_address} AND checksum = {old_checksum};
        END;
        CREATE TEMP TRIGGER {table.name}_deleted AFTER DELETE ON {table.name} BEGIN
            DELETE FROM checksums WHERE address = {old_address};
        END;
    """


# Damage can turn a value into bytes, which JSON has no form for.
_as_json = json.JSONEncoder(separators=(",", ":"), default=repr).encode


def _address(*name_and_key: object) -> str:
    return _as_json(name_and_key)


def _checksum(*name_and_row: object) -> int:
    """Signed and of 64 bits, as SQLite's integers are."""
    return int.from_bytes(blake2b(_as_json(name_and_row).encode(), digest_size=8).digest(), signed=True)
