"""Writes the fixture of the format in development: the last format's games, and any that show something new.

pytest tests/journeys --basetemp /tmp/journeys
python -m tests.device.store.make_fixture /tmp/journeys
"""

import json
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from device.store import StoreError
from device.store.codec import KINDS, encode_event
from device.store.schema import NOTES, VERSION
from tests.device.store.saving import FIXTURES, from_fixture, opened, read_only, save


def features(log):
    """Each kind of event, and each field that it fills."""
    return {field for kind, data in map(encode_event, log) for field in (kind, *filled(json.loads(data), kind))}


def filled(value, place):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from filled(inner, f"{place}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from filled(inner, place)
    elif value:
        yield place


def games_under(folder):
    """Each game's log and notes."""
    for path in sorted(folder.rglob("games.sqlite")):
        with suppress(StoreError), read_only(path) as store:
            for game in store.games():
                yield store.load(game.id)[0], store.database.find(NOTES, game.id).rows


def main(folder):
    with TemporaryDirectory() as scratch:
        path = from_fixture(Path(scratch), VERSION - 1)
        with opened(path) as store:
            current = store.current_game
            seen = {feature for game in store.games() for feature in features(store.load(game.id)[0])}
            for log, notes in sorted(games_under(folder), key=lambda game: -len(features(game[0]))):
                if features(log) - seen:
                    seen |= features(log)
                    game_id = save(store, log)
                    store.database.write([NOTES.put(game_id, key, data) for _, key, data in notes])
            store.set_current_game(current)
        with closing(sqlite3.connect(path)) as connection:
            heading = f"-- Saved games in format {VERSION}. Once it is released, every later release must open this."
            lines = [heading, *connection.iterdump(), f"PRAGMA user_version = {VERSION};", ""]
    (FIXTURES / f"version-{VERSION}.sql").write_text("\n".join(lines), "utf-8")
    print("Events that no game had:", ", ".join(sorted(KINDS.keys() - seen)) or "none")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
