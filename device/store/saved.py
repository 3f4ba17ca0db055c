"""What the device remembers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from operator import itemgetter
from typing import Any, TypeVar

import msgspec

from device.store.codec import decode_event, encode_event, to_text
from device.store.database import Database, Statement, StoreError
from engine.errors import RuleError
from engine.log import Event, Game, Started, game_from
from engine.summary import Summary, rulings_in, summarise

T = TypeVar("T")

NO_GAME = 0
"""The game under which notes about the device itself are kept."""
_CURRENT = "current game"


@dataclass(frozen=True)
class SavedGame:
    id: int
    started: str
    """By the wall clock, which may be wrong on a Pi: for showing, never for ordering."""
    summary: Summary


class Store:
    """Every method that changes something has committed when it returns, or raises StoreError."""

    def __init__(self, database: Database | None = None) -> None:
        self.database = database or Database()

    def begin(self, started: Started) -> int:
        game_id = self._next_game()
        now = datetime.now().isoformat(" ", "minutes")
        self.database.write(
            [
                ("INSERT INTO games VALUES (?, ?, ?)", (game_id, now, to_text(summarise(game_from([started]))))),
                _event(game_id, 0, started),
                _note(NO_GAME, _CURRENT, game_id),
                *(_player(name, game_id) for name in started.players),
            ]
        )
        return game_id

    def append(self, game_id: int, number: int, event: Event, before: Game, after: Game) -> None:
        """Add an event, and keep the game's summary and the table's rulings in step with it, through an undo too."""
        old, new = rulings_in(before), rulings_in(after)
        self.database.write(
            [
                _event(game_id, number, event),
                ("UPDATE games SET summary = ? WHERE id = ?", (to_text(summarise(after)), game_id)),
                *(("DELETE FROM rulings WHERE category = ? AND word = ?", key) for key in old.keys() - new.keys()),
                *(("REPLACE INTO rulings VALUES (?, ?, ?)", (*key, fits)) for key, fits in new.items() - old.items()),
            ]
        )

    def load(self, game_id: int) -> tuple[list[Event], Game]:
        query = "SELECT kind, data FROM events WHERE game = ? ORDER BY number"
        log = self.database.read(query, (game_id,), lambda row: decode_event(*row))
        try:
            return log, game_from(log)
        except (IndexError, ValueError, RuleError) as error:
            raise StoreError(f"Saved game {game_id} is incomplete, and cannot be opened.") from error

    def games(self) -> list[SavedGame]:
        """Oldest first."""
        return self.database.read(
            "SELECT id, started, summary FROM games ORDER BY id",
            (),
            lambda row: SavedGame(row[0], row[1], msgspec.json.decode(row[2], type=Summary)),
        )

    def delete_game(self, game_id: int) -> None:
        tables = {"games": "id", "events": "game", "notes": "game"}
        deletions = [(f"DELETE FROM {table} WHERE {key} = ?", (game_id,)) for table, key in tables.items()]
        self.database.write(
            [*deletions, _note(NO_GAME, _CURRENT, NO_GAME)] if game_id == self.current_game else deletions
        )

    @property
    def current_game(self) -> int:
        return self.note(_CURRENT, int) or NO_GAME

    def set_current_game(self, game_id: int) -> None:
        self.set_note(_CURRENT, game_id)

    def players(self) -> dict[str, int]:
        """Each saved player, with the first game that counts towards their records."""
        return dict(self.database.read("SELECT name, first_game FROM players ORDER BY rowid", (), itemgetter(0, 1)))

    def add_player(self, name: str) -> None:
        self.database.write([_player(name, self._next_game())])

    def delete_player(self, name: str) -> None:
        self.database.write([("DELETE FROM players WHERE name = ?", (name,))])

    def rulings(self, category_key: str) -> dict[str, bool]:
        query = "SELECT word, fits FROM rulings WHERE category = ?"
        return dict(self.database.read(query, (category_key,), lambda row: (row[0], bool(row[1]))))

    def note(self, key: str, kind: type[T], game_id: int = NO_GAME) -> T | None:
        """Something that outlives a power cut but is no move in a game, such as the time on the clock."""
        query = "SELECT data FROM notes WHERE game = ? AND key = ?"
        found = self.database.read(query, (game_id, key), lambda row: msgspec.json.decode(row[0], type=kind | None))
        return found[0] if found else None

    def set_note(self, key: str, value: object, game_id: int = NO_GAME) -> None:
        self.database.write([_note(game_id, key, value)])

    def close(self) -> None:
        self.database.close()

    def _next_game(self) -> int:
        """Never the number of a deleted game."""
        used: Sequence[int] = self.database.read("SELECT seq FROM sqlite_sequence", (), itemgetter(0))
        return max(used, default=0) + 1


def _event(game_id: int, number: int, event: Event) -> Statement:
    return "INSERT INTO events VALUES (?, ?, ?, ?)", (game_id, number, *encode_event(event))


def _note(game_id: int, key: str, value: Any) -> Statement:
    return "REPLACE INTO notes VALUES (?, ?, ?)", (game_id, key, to_text(value))


def _player(name: str, first_game: int) -> Statement:
    return "INSERT OR IGNORE INTO players VALUES (?, ?)", (name, first_game)
