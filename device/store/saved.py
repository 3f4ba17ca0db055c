"""What the device remembers."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, TypeVar

import msgspec

from device.store import format_2
from device.store.checking import Found
from device.store.codec import decode_event, encode_event, to_text
from device.store.database import Database
from device.store.errors import UNPLAYABLE, DamagedGameError, StoreError
from device.store.schema import EVENTS, GAMES, LAST_GAME, NO_GAME, NOTES, PLAYERS, RULINGS, Statement
from engine.errors import EngineError, RuleError
from engine.games import rulebook_of
from engine.log import Event, Game, Started, Undone, game_from
from engine.players import clean_name
from engine.rulebook import Rulings
from engine.summary import Summary, rulings_in, summarise

T = TypeVar("T")

_CURRENT = "current game"
_UNKNOWN_DATE = "undated"
_PICTURE = "picture "
GAMES_WITH_PICTURES = 10
"""Only the latest games keep their pictures, so that the files stay small."""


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
        with suppress(StoreError):  # It is tried again at the next start.
            self._move_typing_to_its_games()

    def begin(self, started: Started) -> int:
        game_id = self._next_game()
        now = datetime.now().isoformat(" ", "minutes")
        self.database.write(
            [
                GAMES.put(game_id, now, to_text(summarise(game_from([started]))), 1),
                EVENTS.put(game_id, 0, *encode_event(started)),
                _note(NO_GAME, _CURRENT, game_id),
                _note(NO_GAME, LAST_GAME, game_id),
                *self._new_players(started.players, game_id),
                ("DELETE FROM notes WHERE game <= ? AND key GLOB ?", (game_id - GAMES_WITH_PICTURES, f"{_PICTURE}*")),
            ]
        )
        return game_id

    def append(self, game_id: int, number: int, event: Event, before: Game, after: Game) -> None:
        """Add an event, and keep the game's summary and the table's rulings in step with it, through an undo too."""
        summary, undo = to_text(summarise(after)), isinstance(event, Undone)
        self.database.write(
            [
                ("INSERT INTO events VALUES (?, ?, ?, ?)", (game_id, number, *encode_event(event))),
                ("UPDATE games SET summary = ?, length = ? WHERE id = ?", (summary, number + 1, game_id)),
                *self._changed_rulings(game_id, rulings_in(before), rulings_in(after), undo=undo),
                *(  # For someone who joins late, this game counts too.
                    ("UPDATE players SET first_game = min(first_game, ?) WHERE name = ?", (game_id, name))
                    for name in set(after.players) - set(before.players)
                ),
            ]
        )

    def load(self, game_id: int) -> tuple[list[Event], Game]:
        """The whole game, or StoreError: never a part of it."""
        events, listed = self.database.find(EVENTS, game_id), self.database.find(GAMES, game_id)
        if not (events.rows or events.lost or listed.rows or listed.lost):
            raise StoreError(f"There is no saved game {game_id}.")
        length = max([len(events.rows), *(length for _, _, _, length in listed.rows)])
        if not events.lost and len(events.rows) == length and all(row[1] < length for row in events.rows):
            with suppress(*UNPLAYABLE):
                log = [decode_event(kind, data) for _, _, kind, data in events.rows]
                return log, game_from(log)
        raise DamagedGameError(f"Saved game {game_id} is damaged in both copies, and cannot be opened.")

    def games(self) -> list[SavedGame]:
        """Oldest first. A game is left out only if both its summary and its moves are lost."""
        return [game for game in self._listing().values() if game]

    def unlisted_games(self) -> list[int]:
        """The numbers of the games that `games` has to leave out."""
        return [game_id for game_id, game in self._listing().items() if game is None]

    def delete_game(self, game_id: int) -> None:
        """With its notes and pictures. Its rulings and its players stay."""
        tables = GAMES, EVENTS, NOTES
        statements = [table.delete(game_id) for table in tables] + [table.forget(game_id) for table in tables]
        if game_id == self.current_game:
            statements.append(_note(NO_GAME, _CURRENT, NO_GAME))
        self.database.write(statements)

    @property
    def current_game(self) -> int:
        return self.note(_CURRENT, int) or NO_GAME

    def set_current_game(self, game_id: int) -> None:
        self.set_note(_CURRENT, game_id)

    def players(self) -> dict[str, int]:
        """Each saved player, oldest first, with the first game that counts towards their records."""
        rows = sorted(self.database.find(PLAYERS).rows, key=lambda row: row[2])
        return {name: first_game for name, first_game, _ in rows}

    def add_player(self, name: str) -> None:
        self.database.write(self._new_players([name], self._next_game()))

    def delete_player(self, name: str) -> None:
        self.database.write([PLAYERS.delete(name)])

    def rename_player(self, old: str, new: str, *, notes: Mapping[str, object] | None = None) -> None:
        """Rename a saved player, in every game that counts towards their records too. Load an open game afresh.

        `notes` are the device's notes that hold the name, to be set in the same commit. Raises RuleError if the new
        name is unfit, or is another saved player's, or was an opponent's in one of those games.
        """
        new, players = clean_name(new), self.players()
        if old not in players:
            raise RuleError(f"There is no player called {old}.")
        if _is_taken(new, old, players):
            raise RuleError(f"There is already a player called {new}. Choose another name.")
        statements: list[Statement] = [("UPDATE OR REPLACE players SET name = ? WHERE name = ?", (new, old))]
        for saved in self.games():
            names = [name for side in saved.summary.sides for name in side.players]
            if saved.id >= players[old] and old in names:
                if _is_taken(new, old, names):
                    raise RuleError(f"{old} has played against someone called {new}. Choose another name.")
                statements += self._rename_in(saved, old, new)
        statements += [_note(NO_GAME, key, value) for key, value in (notes or {}).items()]
        self.database.write([PLAYERS.forget(new), *statements] if new != old else statements)

    def rulings(self, category_key: str) -> dict[str, bool]:
        """Whether each word fits. Rows come in the order in which they were made, so the latest ruling wins."""
        return {word: bool(fits) for _, word, _, _, fits in self.database.find(RULINGS, category_key).rows}

    def note(self, key: str, kind: type[T], game_id: int = NO_GAME) -> T | None:
        """Something that outlives a power cut but is no move in a game, such as the time on the clock.

        A note that is lost, or is not of this kind, is as good as none.
        """
        for _, _, data in self.database.find(NOTES, game_id, key).rows:
            with suppress(msgspec.DecodeError, EngineError):
                found: T | None = msgspec.json.decode(data, type=kind | None)
                return found
        return None

    def set_note(self, key: str, value: object, game_id: int = NO_GAME) -> None:
        self.database.write([_note(game_id, key, value)])

    def picture(self, game_id: int, name: str, kind: type[T]) -> T | None:
        return self.note(_PICTURE + name, kind, game_id)

    def keep_pictures(self, game_id: int, pictures: Mapping[str, object]) -> None:
        """By name, in one commit."""
        self.database.write([_note(game_id, _PICTURE + name, picture) for name, picture in pictures.items()])

    def mend(self) -> None:
        """Restore all that either file has, and give up on what neither has. A game that is still listed stays."""
        self.database.mend()
        for game_id in self.unlisted_games():
            self.delete_game(game_id)
        statements = [
            table.forget(*key) for table in (PLAYERS, RULINGS, NOTES) for key in self.database.find(table).lost
        ]
        for (game_id,) in self.database.find(GAMES).lost:
            log, game = self.load(game_id)
            statements.append(GAMES.put(game_id, _UNKNOWN_DATE, to_text(summarise(game)), len(log)))
        if statements:
            self.database.write(statements)

    def close(self) -> None:
        self.database.close()

    def _changed_rulings(self, game_id: int, before: Rulings, after: Rulings, *, undo: bool) -> Iterator[Statement]:
        """What to write when one game's rulings go from `before` to `after`. No other game's are touched."""
        for key in sorted({key for key, _ in before.items() ^ after.items()}):
            history = self.database.find(RULINGS, *key).rows
            own = [(place, bool(fits)) for _, _, place, game, fits in history if game == game_id]
            if key not in after:
                yield from (RULINGS.delete(*key, place) for place, _ in own)
            elif undo and len(own) > 1 and own[-2][1] == after[key]:  # The earlier ruling returns, as old as it was.
                yield RULINGS.delete(*key, own[-1][0])
            else:
                next_place = max((place + 1 for _, _, place, _, _ in history), default=0)
                yield RULINGS.put(*key, next_place, game_id, after[key])

    def _move_typing_to_its_games(self) -> None:
        """The last step of an upgrade, in one commit."""
        old = self.note(format_2.SEATS, format_2.OldSeats)
        if old and any(seat.has_typed for seat in old.seats):
            notes = format_2.game_notes(old.seats, self._log_if_sound)
            notes[NO_GAME, format_2.SEATS] = format_2.without_typing(self.note(format_2.SEATS, dict[str, Any]) or {})
            self.database.write([_note(game_id, key, value) for (game_id, key), value in notes.items()])

    def _log_if_sound(self, game_id: int) -> list[Event]:
        with suppress(DamagedGameError):
            return self.load(game_id)[0] if self.database.find(EVENTS, game_id, 0).rows else []
        return []

    def _listing(self) -> dict[int, SavedGame | None]:
        found = self.database.find(GAMES)
        games = {game_id: self._summarised(game_id, started, summary) for game_id, started, summary, _ in found.rows}
        games |= {game_id: self._summarised(game_id, _UNKNOWN_DATE, "") for (game_id,) in found.lost}
        return dict(sorted(games.items()))

    def _summarised(self, game_id: int, started: str, summary: str) -> SavedGame | None:
        """A summary that cannot be read is worked out again from the moves."""
        with suppress(msgspec.DecodeError):
            return SavedGame(game_id, started, msgspec.json.decode(summary, type=Summary))
        with suppress(DamagedGameError):
            return SavedGame(game_id, started, summarise(self.load(game_id)[1]))
        return None

    def _rename_in(self, saved: SavedGame, old: str, new: str) -> Iterator[Statement]:
        """Only the events that seat the players hold names. The rest know players by their seats."""

        def renamed(names: Iterable[str]) -> tuple[str, ...]:
            return tuple(new if name == old else name for name in names)

        sides = tuple(replace(side, players=renamed(side.players)) for side in saved.summary.sides)
        werds = tuple(replace(werd, author=new) if werd.author == old else werd for werd in saved.summary.coinages)
        summary = replace(saved.summary, sides=sides, coinages=werds)
        changed: dict[int, Event] = {}
        for _, number, kind, data in self.database.find(EVENTS, saved.id).rows:
            with suppress(*UNPLAYABLE):
                if to_text(old) in data and isinstance(event := decode_event(kind, data), Started):
                    rules = rulebook_of(event).renamed(event.rules, old, new)
                    changed[number] = replace(event, players=renamed(event.players), rules=rules)
                    yield EVENTS.put(saved.id, number, *encode_event(changed[number]))
        # Replaying is slow, so it is only for a name held elsewhere. A damaged game's summary still counts as it is.
        if to_text(old) in to_text(summary) and (log := self._log_if_sound(saved.id)):
            summary = summarise(game_from(changed.get(number, event) for number, event in enumerate(log)))
        yield "UPDATE games SET summary = ? WHERE id = ?", (to_text(summary), saved.id)

    def _new_players(self, names: Iterable[str], first_game: int) -> list[Statement]:
        places = {name: place for name, _, place in self.database.find(PLAYERS).rows}
        newcomers = enumerate((name for name in names if name not in places), max(places.values(), default=0) + 1)
        return [PLAYERS.put(name, first_game, place) for place, name in newcomers]

    def _next_game(self) -> int:
        """Never the number of a deleted game."""
        last = self.note(LAST_GAME, int)
        if last is None:
            last = max([NO_GAME, *self._listing()])
        while self.database.find(EVENTS, last + 1) != Found([], []):  # Moves can outlive a damaged game's summary.
            last += 1
        return last + 1


def _note(game_id: int, key: str, value: object) -> Statement:
    """A note of None is no note."""
    return NOTES.delete(game_id, key) if value is None else NOTES.put(game_id, key, to_text(value))


def _is_taken(new: str, old: str, names: Iterable[str]) -> bool:
    return any(name != old and name.casefold() == new.casefold() for name in names)
