"""What any release has saved opens whole."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from device.games.kits import KITS
from device.shell.preferences import Preferences, SoundAndScreen
from device.store import files, inspect_store
from device.store.codec import decode_event
from device.store.schema import NOTES, VERSION
from engine.confabulation.events import TimeCalled
from engine.log import Undone, game_from
from engine.words.categories.judge import category_key
from tests.device.store.saving import (
    both,
    contents,
    edit,
    from_fixture,
    opened,
    pull_the_plug,
    read_only,
    record,
    save,
    set_aside,
    shown,
)

KINDS_OF_EVENT = 14  # In the oldest fixture.


@pytest.fixture
def path(tmp_path):
    return from_fixture(tmp_path / "old", 1)


@pytest.fixture
def truth(path):
    with read_only(path) as store:
        return shown(store)


def versions(path):
    found = []
    for copy in both(path):
        with closing(files.open_for_reading(copy)) as connection:
            found.append(files.version(connection))
    return found


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_each_format_opens_whole(tmp_path, version):
    path = from_fixture(tmp_path / "games", version)
    assert inspect_store(path) == ""
    with opened(path) as store:
        games = [store.load(saved.id) for saved in store.games()]
        assert len({type(event) for log, _ in games for event in log}) >= KINDS_OF_EVENT
        assert [game.totals for _, game in games] == [
            tuple(side.points for side in saved.summary.sides) for saved in store.games()
        ]
        assert [game.totals for _, game in games[:4]] == [(7, 7, 6), (86, 140, 28), (14, 0), (0, 0)]
        assert list(store.players())[:3] == ["Ann", "Bob", "Cara"]
        later_rulings = {"CALCULATOR": True} if version >= 3 else {}
        assert store.rulings(category_key("Animals")) == {"CHAIR": False, **later_rulings}
        preferences = Preferences(store, KITS, SoundAndScreen(0, "table"))
        assert (preferences.setup.players, preferences.sound_and_screen.theme) == (("Ann", "Bob"), "contrast")
        assert store.note("seats", dict)["seats"][0]["token"] == "fixture-token"
        assert store.note("notepads 1", dict, 4)["0"]["words"] == ["ROBIN"]
        assert 27 <= store.note("seconds gone", float, store.current_game) <= 31
        assert (store.database.problem, store.database.repair) == ("", "")
    assert (versions(path), set_aside(path), inspect_store(path)) == ([VERSION] * 2, [], "")


def test_the_events_that_came_with_format_2_keep_their_scores():
    for line in (Path(__file__).parents[1] / "saved_games" / "version-2-games.jsonl").read_text().splitlines():
        saved = json.loads(line)
        game = game_from([decode_event(kind, json.dumps(data)) for kind, data in saved["events"]])
        assert list(game.totals) == saved["totals"]


def test_what_phones_had_typed_moves_to_its_games_once(tmp_path):
    ann = {"name": "Ann", "token": "a", "words": ["ROBIN", "WREN"], "late": ["WREN"], "rubbed_out": ["BAT"]}
    ann |= {"words_for": "game 4, 1", "sealed": {"row 7": "QUACK"}, "sealed_for": "game 3, 2, try 2"}
    ann |= {
        "stragglers": [["game 4, 1", "WREN"], ["game 1, 1", "YAK"], ["game 99, 1", "EMU"], ["practice 1, 1", "OWL"]]
    }
    bob = {"name": "Bob", "token": "b", "words": ["TIGER"], "words_for": "game 1, 1"}  # Handed in already.
    bob |= {"sealed": {"row 1": "OLD"}, "sealed_for": "game 3, 2"}
    stranger = {"name": "Dan", "token": "d", "words": ["HEN"], "words_for": "game 4, 1"}
    path = from_fixture(tmp_path / "games", 2)
    for copy in both(path):
        with closing(files.open_for_writing(copy)) as connection, connection:
            connection.execute(*NOTES.put(0, "seats", json.dumps({"code": "c", "seats": [ann, bob, stranger]})))
    with opened(path) as store:
        robin = {"words": ["ROBIN", "WREN"], "late": ["WREN"], "rubbed_out": ["BAT"]}
        assert store.note("notepads 1", dict, 4) == {"0": robin}
        assert store.note("notepads 1", dict, 1) == {"0": {"words": ["YAK"], "late": ["YAK"], "rubbed_out": []}}
        assert store.note("seals", dict, 3) == {"play": [2, 2], "words": {"row 7": "QUACK"}}
        assert [seat["token"] for seat in store.note("seats", dict)["seats"]] == ["a", "b", "d"]
        store.set_note("notepads 1", {}, 4)
    with opened(path) as store:
        assert store.note("notepads 1", dict, 4) == {}


def test_reading_does_not_upgrade(path):
    before = contents(path.parent)
    with read_only(path) as store:
        assert len(store.games()) == 4
    assert contents(path.parent) == before


def test_a_deleted_games_number_and_rulings_survive_the_upgrade(path):
    for copy in both(path):
        for statement in ("DELETE FROM games WHERE id IN (1, 4)", "DELETE FROM events WHERE game IN (1, 4)"):
            edit(copy, statement)
    with opened(path) as store:
        assert (store.rulings("ANIMAL"), save(store)) == ({"CHAIR": False}, 5)


def test_a_ruling_made_in_format_1_can_be_undone(path):
    with opened(path) as store:
        record(store, 1, Undone(), Undone(), Undone())
        assert store.rulings("ANIMAL") == {}


def test_a_power_cut_in_format_2_loses_no_move_at_the_upgrade(tmp_path):
    path = from_fixture(tmp_path / "live", 2)
    with closing(files.open_for_writing(path)) as main, closing(files.open_for_writing(both(path)[1])) as spare:
        for connection in (main, spare):
            with connection:
                connection.execute("UPDATE commits SET count = count + 1")
                connection.execute("REPLACE INTO notes VALUES (4, 'seconds gone', '180')")
        cut = pull_the_plug(path, tmp_path / "cut")
    with opened(cut) as store:
        assert (shown(store)["clock"], store.database.repair) == (180, "")
    assert versions(cut) == [VERSION] * 2


@pytest.fixture(params=["both logs", "the main file's log alone"])
def cut_mid_round(request, path, tmp_path):
    """Format 1, with the last move and the clock in a write-ahead log."""
    connections = [sqlite3.connect(copy) for copy in both(path)[: 2 if request.param == "both logs" else 1]]
    for connection in connections:
        with connection:
            connection.execute("UPDATE commits SET count = count + 1")
            connection.execute("REPLACE INTO notes VALUES (4, 'seconds gone', '180')")
            connection.execute("INSERT INTO events VALUES (4, 2, 'time called', '{}')")
    cut = pull_the_plug(path, tmp_path / "cut")
    for connection in connections:
        connection.close()
    assert Path(f"{cut}-wal").stat().st_size
    return cut


def test_a_power_cut_at_any_step_of_the_upgrade_loses_nothing(cut_mid_round, tmp_path, monkeypatch):
    with read_only(cut_mid_round) as store:
        truth = shown(store)
    assert (truth["logs"][4][-1], truth["clock"]) == (TimeCalled(), 180)
    cuts = {}

    def cutting(step):
        def cut_then_step(*args, **kwargs):
            state = tuple(sorted((file.name, file.stat().st_ino) for file in cut_mid_round.parent.iterdir()))
            if state not in cuts:
                cuts[state] = pull_the_plug(cut_mid_round, tmp_path / f"cut-{len(cuts)}")
            return step(*args, **kwargs)

        return cut_then_step

    with monkeypatch.context() as patch:
        for step in ("fsync", "replace", "unlink"):
            patch.setattr(os, step, cutting(getattr(os, step)))
        with opened(cut_mid_round) as store:
            assert shown(store) == truth
    assert {tuple(versions(cut)) for cut in cuts.values()} == {(1, 1), (1, VERSION), (VERSION, VERSION)}
    for cut in cuts.values():
        with opened(cut) as store:
            assert (shown(store), store.database.repair, store.database.problem) == (truth, "", "")
        assert (versions(cut), list(cut.parent.glob("*.new*"))) == ([VERSION] * 2, [])


def test_an_upgrade_with_no_room_leaves_the_files_and_shows_the_games(path, truth, monkeypatch):
    def no_room(_):
        raise OSError(28, "No space left on device")

    before = contents(path.parent)
    monkeypatch.setattr(os, "fsync", no_room)
    with opened(path) as store:
        assert (shown(store), store.database.problem.startswith("The disk is full")) == (truth, True)
    assert contents(path.parent) == before


@pytest.mark.parametrize("which", [0, 1], ids=["main", "spare"])
def test_the_upgrade_takes_the_copy_that_adds_up(path, truth, which):
    copy = both(path)[which]
    copy.write_bytes(copy.read_bytes().replace(b'"points":140', b'"points":141'))
    assert f"{copy.name} is damaged" in inspect_store(path)
    with opened(path) as store:
        assert (shown(store), len(set_aside(path))) == (truth, 1)


def test_a_sector_of_ones_in_a_format_1_file_loses_nothing(path, truth, tmp_path, trials):
    chance, data = Random(0), path.read_bytes()
    for trial in range(trials(8, soak=24)):
        copy, at = pull_the_plug(path, tmp_path / str(trial)), chance.randrange(len(data) - 512)
        chance.choice(both(copy)).write_bytes(data[:at] + b"\xff" * 512 + data[at + 512 :])
        with opened(copy) as store:
            assert shown(store) == truth


def test_a_format_1_game_that_is_bad_in_both_files_does_not_take_the_others(path, truth):
    for copy in both(path):
        edit(copy, "UPDATE events SET data = CAST(x'ffff' AS TEXT) WHERE game = 2 AND number = 17")
    with opened(path) as store:
        assert shown(store) == truth | {"logs": truth["logs"] | {2: None}}
    assert "game 2" in inspect_store(path)


@pytest.mark.parametrize("data", ["[1]", '{"players": 3}', "not JSON"])
def test_a_format_1_note_of_the_wrong_shape_gives_the_default(path, truth, data):
    for copy in both(path):
        edit(copy, f"UPDATE notes SET data = '{data}' WHERE key = 'setup'")
    for _ in range(2):
        with opened(path) as store:
            assert (store.note("setup", dict[str, str]), store.games(), set_aside(path)) == (None, truth["games"], [])
