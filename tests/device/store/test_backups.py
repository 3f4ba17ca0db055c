"""A backup is restored as the manual says: by copying it over the home folder, however the game last stopped."""

import shutil
import sqlite3
from contextlib import closing
from itertools import product

import pytest

from device.store import StoreError, files, inspect_store
from device.store.schema import VERSION
from tests.device.store.saving import LOG, both, from_fixture, opened, read_only, save, set_aside, shown


def copy_over(source, target):
    shutil.copytree(source.parent, target.parent, dirs_exist_ok=True)
    return target


def play_then_kill(path, games, killed):
    """Leaves at `killed` all that a kill would leave. Many games make SQLite copy its log into the file on the way."""
    with opened(path) as store:
        for _ in range(games):
            save(store)
        store.delete_game(2)
        return copy_over(path, killed)


def check_restored(path, truth):
    with read_only(path) as store:
        assert shown(store) == truth
    assert inspect_store(path) == ""
    with opened(path) as store:
        assert (shown(store), store.database.repair, store.database.problem) == (truth, "", "")
        game_id = save(store)
    with opened(path) as store:
        assert (store.load(game_id)[0], set_aside(path), inspect_store(path)) == (LOG, [], "")


@pytest.mark.parametrize(
    ("version", "games"), [*product(range(1, VERSION + 1), (0, 3)), pytest.param(VERSION, 80, marks=pytest.mark.soak)]
)
def test_a_backup_of_any_format_is_restored_after_a_kill(tmp_path, version, games):
    backup = from_fixture(tmp_path / "backup", version)
    path = copy_over(backup, tmp_path / "live" / backup.name)
    with read_only(path) as store:
        truth = shown(store)
    killed = play_then_kill(path, games, tmp_path / "killed" / path.name)
    check_restored(copy_over(backup, killed), truth)


@pytest.mark.parametrize("backed_up_after", ["a clean stop", "a kill"])
def test_a_backup_of_the_very_file_that_play_went_on_with_is_restored(tmp_path, backed_up_after):
    path = from_fixture(tmp_path / "live", 2)
    with opened(path) as store:
        save(store)
        truth, after_a_kill = shown(store), copy_over(path, tmp_path / "cut" / path.name)
    path = after_a_kill if backed_up_after == "a kill" else path
    backup = copy_over(path, tmp_path / "backup" / path.name)
    killed = play_then_kill(path, 2, tmp_path / "killed" / path.name)
    check_restored(copy_over(backup, killed), truth)


@pytest.mark.parametrize("version", [1, 2])
def test_a_backup_is_restored_beside_the_logs_of_an_earlier_release(tmp_path, version):
    backup = from_fixture(tmp_path / "backup", version)
    path = from_fixture(tmp_path / "live", 2)
    with read_only(copy_over(backup, tmp_path / "look" / path.name)) as store:
        truth = shown(store)
    with closing(sqlite3.connect(path)) as main, closing(sqlite3.connect(files.spare_of(path))) as spare:
        for connection in (main, spare):
            connection.executescript("DELETE FROM events WHERE game < 3; VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")
            connection.executescript("DELETE FROM checksums; DELETE FROM events;")
        killed = copy_over(path, tmp_path / "killed" / path.name)
    check_restored(copy_over(backup, killed), truth)


def test_a_reader_that_holds_up_the_stamp_costs_no_announced_move(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BUSY_SECONDS", 0.01)
    path = from_fixture(tmp_path / "live", VERSION)
    with opened(path) as store:
        with closing(sqlite3.connect(both(path)[0])) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM games").fetchall()
            with pytest.raises(StoreError, match="Another program is reading"):
                store.add_player("Dan")
        store.add_player("Eve")
        killed = copy_over(path, tmp_path / "killed" / path.name)
    with opened(killed) as store:
        assert (list(store.players())[-1], store.database.repair) == ("Eve", "")
