"""Saved games for the store's tests to damage, and what a family would see of them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from device.store import DamagedGameError, Database, Store, files
from engine.log import game_from
from engine.skrabbil.game import guess_all
from tests.engine.skrabbil.plays import Game, across

FIXTURES = Path(__file__).parents[1] / "saved_games"
LOG = Game().play(across("KWAK", "H8")).do(guess_all).log
PAGE = 4096


def opened(path):
    return closing(Store(Database.open(path)))


def read_only(path):
    return closing(Store(Database.open_to_read(path)))


def both(path):
    return path, files.spare_of(path)


def save(store, log=LOG):
    game_id = store.begin(log[0])
    record(store, game_id, *log[1:])
    return game_id


def record(store, game_id, *events):
    log, _ = store.load(game_id)
    for event in events:
        store.append(game_id, len(log), event, game_from(log), game_from([*log, event]))
        log.append(event)


def from_fixture(folder, version):
    """Both files, as that format's release left them."""
    folder.mkdir(exist_ok=True)
    path = folder / "games.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FIXTURES / f"version-{version}.sql").read_text("utf-8"))
        connection.execute("PRAGMA journal_mode = WAL")
    shutil.copy(*both(path))
    return path


def pull_the_plug(path, folder):
    """The files as they stand this moment, write-ahead logs and all."""
    shutil.copytree(path.parent, folder, ignore=shutil.ignore_patterns("*-shm"))
    return folder / path.name


def edit(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*.sqlite")}


def set_aside(path):
    return sorted(file.name for file in path.parent.glob("*damaged*.sqlite"))


def log_of(store, game_id):
    try:
        return store.load(game_id)[0]
    except DamagedGameError:
        return None


def shown(store):
    games = store.games()
    return {
        "games": games,
        "logs": {game.id: log_of(store, game.id) for game in games},
        "players": list(store.players().items()),
        "rulings": store.rulings("ANIMAL"),
        "notes": [store.note(key, object) for key in ("setup", "comfort", "seats", "current game", "last game")],
        "clock": store.note("seconds gone", float, 4),
    }
