"""Whole files that are damaged, behind, newer, locked or unwritable."""

import resource
import shutil
import signal
import sqlite3
from contextlib import closing, nullcontext

import pytest

from device.store import AlreadyRunningError, Database, Store, StoreError, files, inspect_store
from device.store.schema import VERSION
from engine.log import game_from
from tests.device.store.saving import LOG, both, contents, edit, opened, read_only, save, set_aside


@pytest.fixture
def path(tmp_path):
    """A file that holds one game."""
    path = tmp_path / "games" / "games.sqlite"
    with opened(path) as store:
        save(store)
    return path


DAMAGE = {
    "empty": lambda data: b"",
    "truncated": lambda data: data[: len(data) // 2],
    "zero-filled": lambda data: bytes(len(data)),
    "zeros after the first pages": lambda data: data[:8192] + bytes(len(data) - 8192),
    "garbled event": lambda data: data.replace(b'"outcome"', b'"outc\x01me\x01'),
}


def test_a_game_comes_back_as_it_was_saved(path):
    with opened(path) as store:
        assert store.load(store.current_game) == (LOG, game_from(LOG))
        assert (store.database.problem, store.database.repair, inspect_store(path)) == ("", "", "")


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_untouched_and_nothing_is_lost(path, damage):
    broken = damage(path.read_bytes())
    path.write_bytes(broken)
    with opened(path) as store:
        assert store.load(1)[0] == LOG
        assert "games.damaged-1.sqlite" in store.database.repair
        save(store)
    assert path.with_name("games.damaged-1.sqlite").read_bytes() == broken
    with opened(path) as store:
        assert (len(store.games()), store.database.repair) == (2, "")


def test_with_both_copies_damaged_it_starts_afresh_and_keeps_them(path):
    for copy in (path, files.spare_of(path)):
        copy.write_bytes(b"not a database" * 100)
    assert "damaged" in inspect_store(path)
    with pytest.raises(StoreError, match="cannot be read"):
        Database.open_to_read(path)
    with opened(path) as store:
        assert "no sound copy" in store.database.repair
        assert save(store) == 1
    assert len(list(path.parent.glob("*.damaged-1.sqlite"))) == 2


def test_a_spare_that_fell_behind_catches_up(path):
    behind = files.spare_of(path).read_bytes()
    with opened(path) as store:
        save(store)
    files.spare_of(path).write_bytes(behind)
    assert "games.spare.sqlite lacks the latest moves" in inspect_store(path)
    with opened(path) as store:
        assert store.database.repair == ""
    path.unlink()
    with opened(path) as store:
        assert len(store.games()) == 2


def test_a_newer_format_is_left_alone(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {VERSION + 1}")
    before = contents(path.parent)
    with opened(path) as store:
        assert "newer Wordwarden" in store.database.problem
        save(store)
    assert contents(path.parent) == before
    with pytest.raises(StoreError, match="upgrade"):
        Database.open_to_read(path)


def test_a_second_copy_is_turned_away_but_can_read(path):
    with opened(path):
        with pytest.raises(AlreadyRunningError, match="already running"):
            Database.open(path)
        with closing(Store(Database.open_to_read(path))) as reader:
            assert len(reader.games()) == 1


def test_a_full_disk_refuses_the_move_and_keeps_the_games(path):
    with opened(path) as store:
        store.database._main.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match="disk is full"):
            store.set_note("large", "x" * 100_000)
    with opened(path) as store:
        assert (store.load(1)[0], store.note("large", str)) == (LOG, None)


@pytest.mark.parametrize("after_a_power_cut", [False, True])
def test_storage_that_takes_no_writes_at_start_up_still_shows_the_games(path, after_a_power_cut):
    if after_a_power_cut:  # The game is then in the write-ahead log alone.
        with opened(path.parent / "live" / path.name) as store:
            save(store)
            for file in (path.parent / "live").glob("*[le]"):
                shutil.copy(file, path.parent)
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    before = contents(path.parent)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        with opened(path) as store:
            problem, log, second = store.database.problem, store.load(1)[0], save(store)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert "not being saved" in problem
    assert (log, second, contents(path.parent)) == (LOG, 2, before)


def test_names_stay_text_and_a_deleted_games_number_is_not_used_again(path):
    with opened(path) as store:
        store.add_player("x'); DROP TABLE games")
        store.delete_game(1)
        assert (store.current_game, save(store)) == (0, 2)
        assert store.players()["x'); DROP TABLE games"] == 2


def test_a_much_newer_format_is_left_alone(path):
    for copy in both(path):
        edit(copy, "PRAGMA user_version = 99")
    before = contents(path.parent)
    with opened(path) as store:
        assert "newer Wordwarden" in store.database.problem
    assert ("upgrade" in inspect_store(path), contents(path.parent)) == (True, before)


def test_a_spare_that_cannot_be_written_is_reported_and_then_caught_up(path):
    with opened(path) as store:
        store.database._spare.execute("PRAGMA query_only = ON")
        save(store)
        assert "no spare copy" in store.database.problem
        assert "lacks the latest moves" in inspect_store(path)
        with read_only(path) as reader:
            assert len(reader.games()) == 2
    with opened(path) as store:
        assert (store.database.problem, inspect_store(path), set_aside(path)) == ("", "", [])


def test_a_spare_that_cannot_be_made_is_reported_and_games_are_still_saved(path):
    files.spare_of(path).unlink()
    path.with_name("games.spare.sqlite.new").mkdir()  # In the way of its draft.
    for number in (2, 3):
        with opened(path) as store:
            assert "no spare copy" in store.database.problem
            assert save(store) == number
    assert "games.spare.sqlite" in inspect_store(path)


def test_playing_on_unsaved_keeps_what_only_the_spare_has(path):
    edit(path, "DELETE FROM events WHERE number = 1")
    before = contents(path.parent)
    with opened(path) as store:
        store.database.stop_saving()
        assert (store.load(1)[0], save(store)) == (LOG, 2)
    assert contents(path.parent) == before


def test_playing_on_unsaved_holds_off_the_watchdog_while_it_reads_the_files(path):
    allowed = []
    with closing(Database.open(path, lambda: nullcontext(allowed.append("time")))) as database:
        database.stop_saving()
    assert allowed == ["time"]


def test_any_statement_keeps_its_checksums(path):
    with opened(path) as store:
        store.database.write([("REPLACE INTO notes VALUES (0, ?, ?)", ("volume", "7"))])
        store.database.write([("UPDATE notes SET key = 'loudness' WHERE key = 'volume'", ())])
        assert (store.note("volume", int), store.note("loudness", int)) == (None, 7)
    assert inspect_store(path) == ""


def test_start_up_reads_no_other_game(path, monkeypatch):
    with opened(path) as store:
        save(store)
    monkeypatch.setattr("device.store.recovery.survey", lambda _: pytest.fail("It read the files whole."))
    with opened(path) as store:
        assert store.load(store.current_game)[0] == LOG


@pytest.mark.parametrize(
    "statement",
    [
        ("DELETE FROM no_such_table", ()),
        ("DELETE FROM notes WHERE key = ?", ()),
        ("INSERT INTO commits VALUES (NULL)", ()),
    ],
)
def test_a_mistake_in_our_own_sql_is_not_blamed_on_the_card(path, statement):
    with opened(path) as store:
        with pytest.raises(sqlite3.Error):
            store.database.write([statement])
        assert (store.database.problem, store.database.repair, save(store), set_aside(path)) == ("", "", 2, [])


def test_games_too_many_for_memory_are_mended_on_the_disk(path, monkeypatch):
    monkeypatch.setattr(files, "TEMPORARY_MEMORY_KB", 1)
    edit(path, "DELETE FROM events WHERE number = 1")
    with opened(path) as store:
        assert store.load(1)[0] == LOG
    assert inspect_store(path) == ""
