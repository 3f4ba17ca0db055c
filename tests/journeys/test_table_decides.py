"""Nobody decides alone what the table decides (ruling T1), over real HTTP."""

import pytest

from device.flow.inputs import Button
from device.shell.phones.actions import MOVED_ON
from engine.skrabbil.state import Outcome
from tests.journeys.device import PLAYERS
from tests.journeys.phones import Phone


@pytest.fixture
def scored(switch_on):
    """Four players have typed birds, and the lists are on show. Ann is the host."""
    device = switch_on(phones=True).start("Confabulation", 4)
    phones = [Phone(device, name) for name in PLAYERS]
    device.start_round("birds")
    for phone, words in zip(phones, ["robin", "crane, eagel", "heron", "owl"], strict=True):
        phone.send("write", word=words)
    device.stop_round()
    device.press("Score them")
    return device, *phones


def labels(phone):
    return [move["label"] for move in phone.view["can"]]


def tap(phone, *labels):
    assert [phone.make(label) for label in labels] == [None] * len(labels)


def vote(yes, *phones):
    assert [phone.send("vote", yes=yes) for phone in phones] == [None] * len(phones)


def gains(device):
    return device.game.rounds[0].gains


def test_a_word_struck_by_vote_comes_back_only_by_vote(scored):
    device, ann, bob, cara, dev = scored
    ann.make("Object to CRANE", to="category")
    assert {"Yes", "No", "Undo", "Go back"}.isdisjoint(labels(ann))
    vote(True, bob)
    vote(False, cara, dev)
    assert gains(device) == (2, 0, 2, 1)
    tap(bob, "Bob's list", "CRANE", "Let it count")
    assert (device.view.panel.headline, gains(device)) == ("Bob's CRANE: let it count?", (2, 0, 2, 1))
    vote(False, ann, cara, dev)
    assert (device.screen, gains(device)) == ("review", (2, 0, 2, 1))
    tap(ann, "Undo")
    assert (device.view.panel.headline, gains(device)) == ("Undo the last ruling?", (2, 0, 2, 1))
    vote(True, bob, cara)
    assert device.view.panel.headline == "Does CRANE fit the category?"


def test_a_player_may_give_points_up_alone_but_not_take_them(scored):
    device, _, bob, _, _ = scored
    tap(bob, "Bob's list", "CRANE", "Take it off the list")
    assert gains(device) == (2, 0, 2, 1)
    tap(bob, "Change", "Add a word")
    bob.send("type", text="owl, wren")
    assert (device.view.panel.headline, gains(device)) == ("Give Bob OWL (1) and WREN (1)?", (2, 0, 2, 1))
    device.press("Yes")
    assert gains(device) == (2, 2, 2, 1)


def test_the_host_cannot_take_a_rivals_word_off_and_the_device_needs_no_vote(scored):
    device, ann, *_ = scored
    tap(ann, "Cara's list", "HERON", "Take it off the list")
    assert device.view.panel.headline == "Take HERON (2) off Cara's list?"
    vote(False, ann)
    device.settle_row("HERON", "Not in the category")
    assert gains(device) == (2, 2, 0, 1)
    device.hold(Button.NO)
    assert gains(device) == (2, 2, 2, 1)


@pytest.mark.parametrize("objection", [True, False])
def test_a_question_and_its_votes_outlast_a_restart(scored, objection):
    device, ann, bob, cara, _ = scored
    if objection:
        ann.make("Object to CRANE", to="category")
    else:
        tap(ann, "Bob's list", "CRANE", "Not in the category")
    vote(not objection, cara)
    device.restart()
    assert bob.view["poll"]["tally"] == f"{'0 yes, 2' if objection else '2 yes, 0'} no. 3 votes will decide."
    vote(not objection, bob)
    assert gains(device) == (2, 0, 2, 1)


def test_a_tie_changes_nothing_and_a_second_tap_misses_the_next_question(scored):
    device, ann, bob, cara, dev = scored
    ann.make("Object to HERON", to="spelling")
    second_tap = dev.offer("Is HERON spelled right?")
    vote(False, bob)
    vote(True, cara, dev)
    assert (device.screen, gains(device), device.game.rounds[0].rulings) == ("lists", (2, 2, 2, 1), ())
    bob.make("Object to ROBIN", to="spelling")
    assert dev.make(second_tap, yes=True) == MOVED_ON


def test_only_the_host_accepts_the_lists(scored):
    _, ann, bob, *_ = scored
    assert ("Accept" in labels(ann), "Accept" in labels(bob)) == (True, False)


def board_game(switch_on, title, word, players=3):
    """Ann, the host, has played this word."""
    device = switch_on(phones=True).start(title, players)
    phones = [Phone(device, name) for name in PLAYERS[:players]]
    device.place("H8", "Across", word)
    return device, *phones


@pytest.mark.parametrize(
    ("title", "word", "totals"), [("Classic", "KWAK", (30, 0, 0)), ("Skrabbil", "MELON", (0, -20, 0))]
)
def test_only_the_table_overrules_a_challenge_or_undoes_its_verdict(switch_on, title, word, totals):
    device, ann, bob, cara = board_game(switch_on, title, word)
    bob.make("Challenge this play")
    device.wait_for("challenge verdict")
    tap(ann, "Overrule me")
    assert (device.view.panel.headline, device.totals) == (f"Let Ann's {word} stand?", (0, 0, 0))
    vote(True, cara)
    assert (device.screen, device.totals) == ("challenge verdict", totals)
    tap(ann, "Undo")
    vote(False, bob, cara)
    assert device.totals == totals


def test_the_host_cannot_undo_a_rivals_play_or_call_it_a_pass_but_can_their_own(switch_on):
    device, ann, bob = board_game(switch_on, "Classic", "CAT", players=2)
    device.place("K8", "Across", "S")
    for taps in (["Undo"], ["More", "Correct any turn", "2. CATS", "It was a pass"]):
        tap(ann, *taps)
        vote(False, bob)
        assert device.totals == (10, 6)
    device.hold(Button.NO)
    tap(ann, "Undo")
    assert device.totals == (0, 0)


def test_the_placer_judges_a_guess_and_the_host_cannot_steal_alone(switch_on):
    device, ann, bob, cara = board_game(switch_on, "Skrabbil", "KWAK")
    tap(ann, "Guessed")
    device.place("H9", "Down", "OOT")
    tap(ann, "Missed")
    assert (device.view.panel.headline, device.game.turns[1].outcome) == ("Was Bob's play missed?", Outcome.GUESSING)
    vote(True, bob)
    tap(ann, "Stolen")
    vote(False, bob, cara)
    tap(bob, "No steal")
    device.wait_for("placing")
    tap(cara, "More", "Correct any turn", "2. KOOT", "It was guessed")
    assert (device.view.panel.headline, device.totals) == ("Was Bob's KOOT guessed?", (30, 30, 0))


def test_a_placer_cannot_confirm_a_rivals_challenge_for_them(switch_on):
    device, ann, *_ = board_game(switch_on, "Skrabbil", "KWAK")
    device.press("Challenge or more")
    device.choose("Challenge this play", "Bob")
    assert "Challenge" not in labels(ann)


def test_a_leader_cannot_end_the_game_alone(switch_on):
    device, ann, bob, _ = board_game(switch_on, "Skrabbil", "KWAK")
    device.press("Guessed")
    device.wait_for("placing")
    tap(ann, "More", "End the game", "End the game")
    assert not device.game.over
    vote(True, bob)
    assert device.game.over


def test_a_rack_that_was_typed_needs_the_tables_word(switch_on):
    device, _, bob = board_game(switch_on, "Classic", "CAT", players=2)
    tap(bob, "More", "End the game", "Ann went out", "Count the racks")
    bob.send("type", text="e")
    tap(bob, "That's right")
    assert (device.view.panel.headline, device.game.over) == ("End the game? Ann: went out; Bob: E.", False)
    device.press("Yes")
    assert device.totals == (11, -1)


@pytest.mark.parametrize(
    ("title", "taps"),
    [
        ("Classic", ["More", "End the game", "We are stopping early", "That's right"]),
        ("Skrabbil", ["More", "End the game", "End the game"]),
        ("Skrabbil", ["Skip"] * 4),
    ],
)
def test_a_board_game_with_no_play_is_discarded(switch_on, title, taps):
    device = switch_on(phones=True).start(title, 2)
    tap(Phone(device, "Ann"), *taps)
    assert (device.screen, device.evening.store.games()) == ("home", [])
