"""Rulings, names and notes."""

from dataclasses import replace

import pytest

from device.store import Store, StoreError
from device.store.saved import GAMES_WITH_PICTURES
from engine.confabulation.events import HandedIn, RoundBegan, Ruled, Started, TableChanged, TimeCalled
from engine.confabulation.scoring import Check, Entry, Finding
from engine.confabulation.state import Category, Rules, Sheet, Source
from engine.errors import RuleError
from engine.log import Undone
from engine.summary import record_of
from tests.device.store.saving import LOG, both, edit, from_fixture, opened, record, save, set_aside, shown


@pytest.fixture
def store():
    return Store()


def hand_in_tractor(store):
    """As the referee does, the list carries whatever the table has ruled before."""
    fits = store.rulings("BIRD").get("TRACTOR")
    entry = Entry("TRACTOR", "TRACTOR", 7, findings=(Finding(Check.CATEGORY, fits, by_table=fits is not None),))
    began = RoundBegan(Category("birds", Source.TYPED))
    return save(store, [Started(("Ann",), Rules()), began, TimeCalled(), HandedIn(0, 0, Sheet((entry,)))])


def rule(fits):
    return Ruled(0, 0, 0, (Finding(Check.CATEGORY, fits, by_table=True),))


def verdicts(store, game_id, *events):
    """Whether TRACTOR is a bird, after each event."""
    found = []
    for event in events:
        record(store, game_id, event)
        found.append(store.rulings("BIRD").get("TRACTOR"))
    return found


def test_an_undo_takes_back_a_ruling(store):
    events = rule(True), rule(False), Undone(), Undone()
    assert verdicts(store, hand_in_tractor(store), *events) == [True, False, True, None]


def test_an_undo_in_a_later_game_leaves_an_earlier_games_ruling(store):
    verdicts(store, hand_in_tractor(store), rule(True))
    assert verdicts(store, hand_in_tractor(store), Undone()) == [True]
    assert verdicts(store, hand_in_tractor(store), rule(False), Undone(), Undone()) == [False, True, True]


def test_the_latest_ruling_that_stands_wins_whichever_game_began_first(store):
    first, second = hand_in_tractor(store), hand_in_tractor(store)
    assert verdicts(store, second, rule(True)) + verdicts(store, first, rule(False)) == [True, False]
    assert verdicts(store, first, rule(True)) + verdicts(store, second, rule(False)) == [True, False]
    assert verdicts(store, first, Undone(), Undone()) + verdicts(store, second, Undone()) == [False, False, True]


def test_a_ruling_that_an_undo_brings_back_is_no_newer_for_it(store):
    first, second = hand_in_tractor(store), hand_in_tractor(store)
    verdicts(store, first, rule(True))
    verdicts(store, second, rule(False))
    assert verdicts(store, first, rule(False), Undone()) == [False, False]


def test_a_deleted_games_rulings_stay(store):
    verdicts(store, hand_in_tractor(store), rule(True))
    store.delete_game(1)
    assert verdicts(store, hand_in_tractor(store), Undone()) == [True]


@pytest.fixture
def path(tmp_path):
    return from_fixture(tmp_path / "games", 2)


def test_a_renamed_player_keeps_their_place_records_and_werds(path):
    def history(store, name):
        summaries = [saved.summary for saved in store.games()]
        werds = [werd.werd for summary in summaries for werd in summary.coinages if werd.author == name]
        seats = [store.load(saved.id)[1].players.count(name) for saved in store.games()]
        return list(store.players()).index(name), record_of(name, "Skrabbil", summaries), werds, seats

    with opened(path) as store:
        before = history(store, "Bob")
        store.rename_player("Bob", " Rob ", notes={"setup": ["Ann", "Rob"]})
    with opened(path) as store:
        assert (history(store, "Rob"), store.note("setup", list)) == (before, ["Ann", "Rob"])
        assert before[1].won and before[2] and "Bob" not in repr((store.games(), store.players()))


def test_a_game_that_someone_joins_late_counts_for_them_and_follows_their_name(store):
    game_id = store.begin(Started(("Ann",), Rules()))
    store.add_player("Dan")
    record(store, game_id, TableChanged(("Ann", "Dan"), Rules(), away=()))
    store.rename_player("Dan", "Danny")
    assert (store.players()["Danny"], store.load(game_id)[1].players) == (game_id, ("Ann", "Danny"))


def test_a_rename_may_change_only_the_case_and_leaves_an_earlier_namesakes_games(store):
    save(store)
    store.delete_player("Ann")
    save(store)
    store.rename_player("Ann", "ANN")
    assert [store.load(number)[1].players[0] for number in (1, 2)] == ["Ann", "ANN"]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [("Ann", "bob", "already a player"), ("Ann", "Cara", "played against"), ("Ann", " ", "letter"), ("Al", "X", "no")],
)
def test_a_rename_is_refused_whole(store, old, new, why):
    save(store, [replace(LOG[0], players=("Ann", "Bob"))])
    save(store)
    store.delete_player("Cara")
    before = shown(store)
    with pytest.raises(RuleError, match=why):
        store.rename_player(old, new)
    assert shown(store) == before


def test_a_rename_that_cannot_be_saved_changes_nothing(path):
    with opened(path) as store:
        before = shown(store)
        store.database._main.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError):
            store.rename_player("Bob", "Rob", notes={"large": "x" * 100_000})
        assert shown(store) == before


def test_a_damaged_game_still_counts_for_a_renamed_player(path):
    for copy in both(path):
        edit(copy, "DELETE FROM events WHERE game = 2")
    with opened(path) as store:
        store.rename_player("Bob", "Rob")
        assert record_of("Rob", "Skrabbil", [saved.summary for saved in store.games()]).best == 140


def test_a_note_of_the_wrong_shape_gives_the_default(path):
    with opened(path) as store:
        store.set_note("current game", {"not": "a number"})
        store.set_note("seconds gone", "soon", 4)
    with opened(path) as store:
        assert (store.current_game, store.note("seconds gone", float, 4), len(store.games())) == (0, None, 5)
    assert set_aside(path) == []


def test_pictures_outlast_a_restart_until_their_game_is_an_old_one(path):
    with opened(path) as store:
        game_id = save(store)
        store.keep_pictures(game_id, {"ink 1": b"\x89PNG\0"})
        store.set_note("typed", ["GOAT"], game_id)
    with opened(path) as store:
        for _ in range(GAMES_WITH_PICTURES):
            assert store.picture(game_id, "ink 1", bytes) == b"\x89PNG\0"
            store.begin(LOG[0])
        assert (store.picture(game_id, "ink 1", bytes), store.note("typed", list, game_id)) == (None, ["GOAT"])


def test_t2_a_deleted_game_leaves_the_records_as_they_were(path):
    with opened(path) as store:
        before = store.games(), store.players()
        game_id = store.begin(replace(LOG[0], players=("Ann", "Bob")))
        store.set_note("typed", ["GOAT"], game_id)
        store.delete_game(game_id)
        assert (store.games(), store.players()) == before
        assert (store.current_game, store.note("typed", list, game_id)) == (0, None)
