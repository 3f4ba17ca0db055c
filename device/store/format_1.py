"""Reads format 1, which had no checksums and did not say which game a ruling came from, as today's rows."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec

from device.store import checking, schema
from device.store.codec import decode_event, to_text
from device.store.errors import UNPLAYABLE
from device.store.salvage import Source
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

Verdicts = dict[tuple[str, str], list[tuple[int, bool]]]
"""For each category and word, the games in which the table ruled on it, and whether it fitted."""


@dataclass
class OldGame:
    row: Row | None
    events: list[Row]
    length: int
    """How many events there should be."""

    @classmethod
    def within(cls, source: Source, game_id: int) -> "OldGame":
        events = source.rows(EVENTS, game_id)
        length = max((row[1] + 1 for row in (*events, *source.rows(_EVENT_KEYS, game_id))), default=0)
        return cls(next(iter(source.rows(_GAMES, game_id)), None), events, length)

    def replayed(self) -> Game | None:
        if len(self.events) != self.length or any(row[1] != at for at, row in enumerate(self.events)):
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


def read(pool: sqlite3.Connection, connection: sqlite3.Connection) -> Source:
    source = Source(pool, intact=checking.is_intact(connection))
    for table in (_GAMES, EVENTS, _EVENT_KEYS, COMMITS, *_SMALL_TABLES):
        game_ids = [row[:1] for row in source.each_row(_GAMES)] if table is EVENTS else []
        source.hold(table, source.scan(connection, table, game_ids))
    source.commits = max((count for (count,) in source.rows(COMMITS)), default=0)
    return source


def upgrade(sources: Sequence[Source]) -> Source:
    """Today's rows: those of the newest source if it is sound, and otherwise the best version of each game.

    A source that is as new, but differs from the result, is marked as not intact, so that its file is set aside.
    """
    sources = sorted(sources, key=lambda source: -(source.commits or 0))
    newest = [source for source in sources if source.commits == sources[0].commits]
    if len({_fingerprint(source) for source in sources}) > 1:
        sources = next(([source] for source in newest if _adds_up(source)), sources)
    new = Source(sources[0].pool, intact=all(source.intact for source in sources), commits=sources[0].commits)

    small = {table.name: _best_rows(sources, table) for table in _SMALL_TABLES}
    game_ids = sorted({game_id for source in sources for game_id in _game_ids(source)})
    wrong = {each for each in newest if any(each.rows(table) != small[table.name] for table in _SMALL_TABLES)}
    verdicts: Verdicts = defaultdict(list)
    for game_id in game_ids:
        versions = {source: OldGame.within(source, game_id) for source in (*sources, *newest)}
        game = _best_game([versions[source] for source in sources])
        wrong |= {source for source in newest if versions[source] != game}
        _add_game(new, game_id, game, verdicts)
    for source in wrong:
        source.intact = False

    last_game = max([NO_GAME, *game_ids, *(number for _, number in small[_SEQUENCE.name])])
    _add(new, COMMITS, [(new.commits,)])
    _add(new, schema.PLAYERS, small[_PLAYERS.name])
    _add(new, NOTES, [*small[NOTES.name], (NO_GAME, LAST_GAME, to_text(last_game))])
    _add(new, schema.RULINGS, list(_rulings(small[_RULINGS.name], verdicts)))
    return new


def _fingerprint(source: Source) -> int:
    """The same for two sources that hold the same rows."""
    checksums = source.pool.execute("SELECT checksum FROM held WHERE source = ?", (source.number,))
    return sum(checksum for (checksum,) in checksums)


def _game_ids(source: Source) -> set[int]:
    """Of the games that have a row or an event left."""
    return {row[0] for table in (_GAMES, EVENTS) for row in source.each_row(table)}


def _adds_up(source: Source) -> bool:
    return (
        source.intact
        and all(_is_json(data) for _, _, data in source.rows(NOTES))
        and all(OldGame.within(source, game_id).adds_up() for game_id in _game_ids(source))
    )


def _best_game(versions: Sequence[OldGame]) -> OldGame:
    if all(game == versions[0] for game in versions):  # Replaying is slow.
        return versions[0]
    return max(versions, key=lambda game: (game.adds_up(), len(game.events)))


def _best_rows(sources: Sequence[Source], table: SqlTable) -> list[Row]:
    """Each row from an intact source if one has it. A note that is JSON beats one that is not."""
    worst_first = sorted(sources, key=lambda source: not source.intact)[::-1]
    rows = [row for source in worst_first for row in source.rows(table)]
    if table is NOTES:
        rows.sort(key=lambda row: _is_json(row[2]))
    return sorted({row[: len(table.key)]: row for row in rows}.values())


def _add_game(new: Source, game_id: int, game: OldGame, verdicts: Verdicts) -> None:
    if game.row:
        _add(new, schema.GAMES, [(*game.row, game.length)])
    else:
        new.expect([(schema.GAMES.address((game_id,)), 0)])
    _add(new, EVENTS, game.events)
    if any('"by_table":true' in data for _, _, _, data in game.events):
        for key, fits in rulings_in(game.replayed()).items():
            verdicts[key].append((game_id, fits))


def _add(new: Source, table: SqlTable, rows: Sequence[Row]) -> None:
    new.hold(table, rows)
    new.expect((table.address(row), table.checksum(row)) for row in rows)


def _rulings(in_force: Sequence[Row], verdicts: Verdicts) -> Iterator[Row]:
    """Each goes to the games in which it stands, so that an undo there still takes it back."""
    for category, word, fits in in_force:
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
