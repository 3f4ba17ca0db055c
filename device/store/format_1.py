"""Reads format 1, which had no checksums and did not say which game a ruling came from, as today's rows."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import msgspec

from device.store import reading, schema
from device.store.codec import decode_event, to_text
from device.store.errors import UNPLAYABLE
from device.store.reading import Contents
from device.store.schema import COMMITS, EVENTS, LAST_GAME, NO_GAME, NOTES, Row, SqlTable
from engine.log import Game, game_from
from engine.summary import Summary, rulings_in, summarise

_GAMES = SqlTable("games", {"id": int}, {"started": str, "summary": str})
_EVENT_KEYS = SqlTable("events", EVENTS.key, {})
"""These come from the index, so they can show that an event is missing."""
_PLAYERS = SqlTable("players", {"name": str}, {"first_game": int, "rowid": int})
_RULINGS = SqlTable("rulings", {"category": str, "word": str}, {"fits": int})
_SEQUENCE = SqlTable("sqlite_sequence", {"name": str}, {"seq": int})
_SMALL_TABLES = (_PLAYERS, _RULINGS, NOTES, _SEQUENCE)


@dataclass
class OldGame:
    row: Row | None = None
    events: list[Row] = field(default_factory=list)
    length: int = 0
    """How many events there should be."""

    def replayed(self) -> Game | None:
        if [number for _, number, _, _ in self.events] != list(range(self.length)):
            return None
        try:
            return game_from([decode_event(kind, data) for _, _, kind, data in self.events])
        except UNPLAYABLE:
            return None

    def adds_up(self) -> bool:
        """With no checksum, the best evidence is that the moves lead to the summary that was saved with them."""
        game = self.replayed()
        if game is None or self.row is None:
            return False
        try:
            saved, replayed = msgspec.json.decode(self.row[2], type=Summary), summarise(game)
        except UNPLAYABLE:
            return False
        return (saved.title, saved.sides, saved.coinages) == (replayed.title, replayed.sides, replayed.coinages)


@dataclass
class OldFile:
    games: dict[int, OldGame]
    small_tables: dict[str, list[Row]]
    commits: int = field(compare=False)
    intact: bool = field(compare=False)

    def adds_up(self) -> bool:
        notes = (data for _, _, data in self.small_tables[NOTES.name])
        return self.intact and all(map(_is_json, notes)) and all(game.adds_up() for game in self.games.values())


def read(connection: sqlite3.Connection) -> OldFile:
    intact = reading.is_intact(connection)

    def rows_of(table: SqlTable, keys: Sequence[Row] = ()) -> list[Row]:
        nonlocal intact
        rows, complete = reading.scan(connection, table, keys)
        # A scan leaves out any row that is ill-formed.
        intact = intact and complete and (len(rows),) in connection.execute(f"SELECT count(*) FROM {table.name}")
        return sorted(rows)

    games: dict[int, OldGame] = defaultdict(OldGame)
    for row in rows_of(_GAMES):
        games[row[0]].row = row
    for row in rows_of(EVENTS, [(game_id,) for game_id in games]):
        games[row[0]].events.append(row)
    events = [event for game in games.values() for event in game.events]
    for game_id, number, *_ in (*rows_of(_EVENT_KEYS), *events):
        if game_id in games:
            games[game_id].length = max(games[game_id].length, number + 1)
    small_tables = {table.name: rows_of(table) for table in _SMALL_TABLES}
    commits = max((count for (count,) in rows_of(COMMITS)), default=0)
    return OldFile(dict(games), small_tables, commits, intact)


def best_of(copies: Sequence[OldFile]) -> OldFile:
    """The newest copy if it is sound, and otherwise the best of each game."""
    copies = sorted(copies, key=lambda copy: -copy.commits)
    newest = copies[0]
    if newest.intact and all(copy == newest for copy in copies):
        return newest
    for copy in copies:
        if copy.commits == newest.commits and copy.adds_up():
            return copy
    games = {}
    for game_id in sorted({game_id for copy in copies for game_id in copy.games}):
        versions = [copy.games[game_id] for copy in copies if game_id in copy.games]
        games[game_id] = max(versions, key=lambda game: (game.adds_up(), len(game.events)))
    small_tables = {}
    for table in _SMALL_TABLES:
        worst_first = sorted(copies, key=lambda copy: not copy.intact)[::-1]
        rows = (row for copy in worst_first for row in copy.small_tables[table.name])
        by_key = {row[: len(table.key)]: row for row in rows if table is not NOTES or _is_json(row[2])}
        small_tables[table.name] = sorted(by_key.values())
    return OldFile(games, small_tables, newest.commits, intact=False)


def upgrade(old: OldFile) -> Contents:
    contents = Contents(intact=old.intact)
    contents.add(COMMITS, (old.commits,))
    for game_id, game in old.games.items():
        if game.row:
            contents.add(schema.GAMES, (*game.row, game.length))
        else:
            contents.expected[schema.GAMES.address((game_id,))] = 0
        for event in game.events:
            contents.add(EVENTS, event)
    for player in old.small_tables[_PLAYERS.name]:
        contents.add(schema.PLAYERS, player)
    for note in old.small_tables[NOTES.name]:
        contents.add(NOTES, note)
    last_game = max([NO_GAME, *old.games, *(number for _, number in old.small_tables[_SEQUENCE.name])])
    contents.add(NOTES, (NO_GAME, LAST_GAME, to_text(last_game)))
    for ruling in _rulings(old):
        contents.add(schema.RULINGS, ruling)
    return contents


def _rulings(old: OldFile) -> Iterator[Row]:
    """Each goes to the games in which it stands, so that an undo there still takes it back."""
    verdicts: dict[tuple[str, str], list[tuple[int, bool]]] = defaultdict(list)
    for game_id, game in old.games.items():
        if any('"by_table":true' in data for _, _, _, data in game.events) and (replayed := game.replayed()):
            for key, fits in rulings_in(replayed).items():
                verdicts[key].append((game_id, fits))
    for category, word, fits in old.small_tables[_RULINGS.name]:
        history = verdicts[category, word]
        if all(verdict != fits for _, verdict in history):  # Its game was deleted.
            history.append((NO_GAME, bool(fits)))
        history.sort(key=lambda made: made[1] == fits)  # The verdict in force goes last, and so stays in force.
    for key, history in verdicts.items():
        for place, (game_id, fits) in enumerate(history):
            yield (*key, place, game_id, int(fits))


def _is_json(text: str) -> bool:
    try:
        msgspec.json.decode(text)
    except msgspec.DecodeError:
        return False
    return True
