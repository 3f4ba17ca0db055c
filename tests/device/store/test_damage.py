"""Damage anywhere in a file changes nothing that is shown."""

import json
import shutil
from random import Random

import pytest
from click.testing import CliRunner

from device.cli import main
from device.home import Home
from device.store import DamagedGameError, files, inspect_store
from tests.device.store.saving import (
    LOG,
    PAGE,
    both,
    contents,
    edit,
    from_fixture,
    log_of,
    opened,
    pull_the_plug,
    read_only,
    save,
    set_aside,
    shown,
)


@pytest.fixture
def path():
    """A few games, in today's format."""
    path = from_fixture(Home.find().folder, 2)
    with opened(path):
        return path


@pytest.fixture
def truth(path):
    with read_only(path) as store:
        return shown(store)


def flipped(data, at, bit):
    return data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :]


def overwritten(data, at, filler):
    return (data[:at] + filler + data[at + len(filler) :])[: len(data)]


def flip_a_bit(data, chance):
    """In a byte that is in use: most of the zeros are free space."""
    return flipped(data, chance.choice([at for at, byte in enumerate(data) if byte]), chance.randrange(8))


DAMAGE = {
    "a flipped bit": flip_a_bit,
    "a flipped bit in a page's header": lambda data, chance: flipped(
        data, chance.randrange(0, len(data), PAGE) + chance.randrange(24), chance.randrange(8)
    ),
    "a sector of ones": lambda data, chance: overwritten(data, chance.randrange(0, len(data), 512), b"\xff" * 512),
    "noise": lambda data, chance: overwritten(data, chance.randrange(len(data)), chance.randbytes(64)),
    "a wiped page": lambda data, chance: overwritten(data, chance.randrange(0, len(data), PAGE), bytes(PAGE)),
    "cut short": lambda data, chance: data[: chance.randrange(len(data))],
}


def damaged_copy(path, folder, damage):
    """`damage` maps a file's name to what becomes of its bytes."""
    shutil.rmtree(folder, ignore_errors=True)
    copy = pull_the_plug(path, folder)
    for name, spoil in damage.items():
        (folder / name).write_bytes(spoil((folder / name).read_bytes()))
    return copy


def check_nothing_changes(path, truth):
    before, complaint = contents(path.parent), inspect_store(path)
    with read_only(path) as store:
        assert shown(store) == truth
    assert contents(path.parent) == before
    with opened(path) as store:
        assert shown(store) == truth
        assert store.load(save(store))[0] == LOG
        store.mend()
        assert store.database.problem == ""
    assert complaint or not set_aside(path), "The self-check passed a file that had to be replaced."
    assert inspect_store(path) == ""


@pytest.mark.parametrize("name", ["games.sqlite", "games.spare.sqlite"])
@pytest.mark.parametrize("kind", DAMAGE)
def test_seeded_damage_to_either_file_changes_nothing(path, truth, tmp_path, kind, name, trials):
    chance = Random(f"{kind} {name}")
    for _ in range(trials(1, soak=5)):
        copy = damaged_copy(path, tmp_path / "trial", {name: lambda data: DAMAGE[kind](data, chance)})
        check_nothing_changes(copy, truth)


HEADER = {"read-only": (18, 0), "the last format": (63, 0), "the first format": (63, 1), "a far newer format": (61, 3)}


@pytest.mark.parametrize("place", HEADER.values(), ids=HEADER)
def test_a_flipped_bit_in_the_files_header_is_not_believed(path, truth, place):
    path.write_bytes(flipped(path.read_bytes(), *place))
    check_nothing_changes(path, truth)


def test_damage_to_a_write_ahead_log_loses_no_move(path, tmp_path):
    chance = Random(0)
    with opened(path) as store:
        save(store)
        truth, cut = shown(store), pull_the_plug(path, tmp_path / "cut")
    for name in ("games.sqlite-wal", "games.spare.sqlite-wal"):
        copy = damaged_copy(cut, tmp_path / "trial", {name: lambda data: flip_a_bit(data, chance)})
        check_nothing_changes(copy, truth)


def test_a_changed_total_is_mended_and_told(path, truth):
    path.write_bytes(path.read_bytes().replace(b'"points":140', b'"points":141'))
    assert inspect_store(path).startswith("games.sqlite is damaged. The other copy is sound.")
    with opened(path) as store:
        assert shown(store) == truth
        assert "games.damaged-1.sqlite. The other copy took its place." in store.database.repair


def test_a_write_does_not_vouch_for_a_damaged_row(path, truth):
    edit(path, "UPDATE games SET started = 'never' WHERE id = 4")
    with opened(path) as store:
        store.database.write([("UPDATE games SET length = length WHERE id = 4", ())])
    files.spare_of(path).unlink()
    with read_only(path) as store:
        assert store.games()[3].started == "undated"
        assert store.games()[3].summary == truth["games"][3].summary


def test_two_damaged_files_mend_each_other(path, truth):
    main_file, spare = both(path)
    edit(main_file, "UPDATE events SET data = '{}' WHERE game = 2 AND number = 1")
    edit(main_file, "DELETE FROM players WHERE name = 'Ann'")
    edit(spare, "DELETE FROM events WHERE game = 2 AND number = 17")
    edit(spare, "UPDATE checksums SET checksum = 1 WHERE address = '[\"games\",1]'")
    check_nothing_changes(path, truth)


@pytest.mark.parametrize("kind", DAMAGE)
def test_the_same_damage_to_both_files_may_lose_a_game_but_never_changes_one(path, truth, tmp_path, kind, trials):
    for seed in range(trials(1, soak=10)):
        spoil = {copy.name: lambda data, seed=seed: DAMAGE[kind](data, Random(seed)) for copy in both(path)}
        copy = damaged_copy(path, tmp_path / "trial", spoil)
        complaint = inspect_store(copy)
        with opened(copy) as store:
            found = shown(store)
        assert all(log in (truth["logs"][number], None) for number, log in found["logs"].items())
        assert {game.summary for game in found["games"]} <= {game.summary for game in truth["games"]}
        assert complaint or found == truth


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE events SET data = replace(data, 'guessed', 'missed') WHERE game = 2 AND number = 2",
        "DELETE FROM events WHERE game = 2 AND number = 17",
    ],
)
def test_a_game_that_is_bad_in_both_files_is_named_and_the_others_are_kept(path, truth, tmp_path, statement):
    for copy in both(path):
        edit(copy, statement)
    assert "Damaged in both copies: game 2." in inspect_store(path)
    result = CliRunner().invoke(main, ["history", "--json", "--export", str(tmp_path / "out")])
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, len(truth["games"]))
    assert "both copies: game 2." in result.stderr
    assert len(list((tmp_path / "out").glob("*.html"))) == len(truth["games"]) - 1
    with opened(path) as store:
        with pytest.raises(DamagedGameError, match="game 2 is damaged in both copies"):
            store.load(2)
        assert shown(store) == truth | {"logs": truth["logs"] | {2: None}}
        store.delete_game(2)
    assert (inspect_store(path), set_aside(path)) == ("", [])


def test_a_page_wiped_in_both_files_loses_only_the_games_on_it(path, truth):
    for copy in both(path):
        data = copy.read_bytes()
        # Some builds of SQLite leave a stale copy of the row in the table's first page.
        copy.write_bytes(overwritten(data, data.rindex(b'"word":"TIGER"') // PAGE * PAGE, bytes(PAGE)))
    with opened(path) as store:
        logs = {number: log_of(store, number) for number in (1, 3, 5)}
        assert logs == {1: None, 3: truth["logs"][3], 5: truth["logs"][5]}
        assert "no sound copy" in store.database.repair
    with opened(path) as store:
        assert (log_of(store, 1), store.database.repair, len(set_aside(path))) == (None, "", 2)


def test_history_reads_round_a_wiped_page_and_mends_only_when_asked(path, tmp_path):
    def history(*options):
        result = CliRunner().invoke(main, ["history", "--json", *options])
        assert result.exit_code == 0
        return [json.loads(line) for line in result.stdout.splitlines()]

    sound, data = history(), path.read_bytes()
    path.write_bytes(overwritten(data, data.index(b'"in_points"') // PAGE * PAGE, bytes(PAGE)))
    assert (history(), "history --mend" in inspect_store(path)) == (sound, True)
    assert (history("--mend"), inspect_store(path)) == (sound, "")


def test_a_note_that_is_bad_in_both_files_gives_the_default_and_sets_nothing_aside(path, truth):
    for copy in both(path):
        edit(copy, "UPDATE notes SET data = '[1]' WHERE key IN ('setup', 'last game')")
    for _ in range(2):
        with opened(path) as store:
            assert (store.note("setup", dict), store.games(), store.database.repair) == (None, truth["games"], "")
    assert "Some notes are damaged in both copies" in inspect_store(path)
    with opened(path) as store:
        assert save(store) == truth["games"][-1].id + 1
        store.mend()
    assert (inspect_store(path), set_aside(path)) == ("", [])
