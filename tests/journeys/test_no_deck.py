"""Playing with no deck (ruling C19): on phones, alone on the device's screen, and beside real cards."""

import pytest

from device.flow.inputs import BACKSPACE, Button, Pick, Typed
from device.flow.views import Mood
from device.games.confabulation.mat_figure import KEYS
from engine.confabulation.dealing import likely_words
from engine.confabulation.layouts import find_layout
from tests.journeys.fingers import click_and_drag, words_to_trace
from tests.journeys.papers import Papers, paper
from tests.journeys.phones import Phone

NO_HAND_SPELLS = "ZYZZYVAZZZ"


@pytest.fixture
def table(switch_on):
    """With no camera. Ann and Bob have phones, and Cara has not."""
    device = switch_on(phones=True).start("Confabulation", 3, deals=None)
    return device, Phone(device, "Ann"), Phone(device, "Bob")


def hands(device):
    return device.game.rounds[-1].hands


def spellable(device, player):
    round_ = device.game.rounds[-1]
    words = likely_words(device.evening.lexicon, round_.category.text)
    return next(word for word in words if find_layout(round_.dealt_to(player), word).spellable)


def mat_on(phone):
    return phone.view["confabulation"]["mat"]


def type_keys(device, text):
    for character in text:
        device.app.rig.inbox.put(Typed(character))
    device.wait(0)


def test_a_newcomer_with_no_camera_is_playing_in_two_presses_and_scores_by_mouse_and_keyboard(switch_on):
    device = switch_on()
    device.press("Play alone", "Start the clock")
    device.wait_for("clock")
    assert (device.presses, len(device.view.figure.mat.hand), device.match.practising) == (2, 6, False)

    device.hold(Button.NO)
    device.hold(Button.NO)
    device.start_round("animals")
    word, strokes = next(words_to_trace(device, 0, 8, 11))
    click_and_drag(device, *strokes)
    type_keys(device, f"zyzzyvazzzq{BACKSPACE}")
    device.press("Add the word")
    type_keys(device, "slip")
    device.press("Add the word", "Turn the card")
    device.app.conductor.handle(Pick(KEYS.index("Rub out")))
    laid = device.view.figure.mat.cards

    device.restart()
    device.press("Carry on")
    assert (device.view.figure.mat.cards, device.view.figure.words) == (laid, (word, NO_HAND_SPELLS))
    type_keys(device, "ox")
    device.wait_for("hand in")
    device.press("Score it")
    assert [row[:2] for row in device.rows] == [(word, len(word) - 3), (NO_HAND_SPELLS, 0), ("OX", 0)]
    device.press("Accept")
    device.wait_for("could have had")
    assert device.view.figure.hand == hands(device)[0]


def test_a_newcomer_reaches_a_round_on_phones_in_four_presses(switch_on):
    device = switch_on()
    device.press("With phones")
    phones = [Phone(device, name) for name in ("Ann", "Bob")]
    device.press("Done", "Play", "Start the clock")
    assert [tuple(mat_on(phone)["hand"]) for phone in phones] == list(hands(device))
    assert device.presses == 4


def test_a_hand_is_secret_until_the_round_is_scored_and_every_word_is_held_to_it(table):
    device, ann, bob = table
    device.start_round("animals")
    assert [len(hand) for hand in hands(device)] == [6, 6, 0]
    ann.send("write", word=spellable(device, 0))
    bob.send("write", word="aaaaaaaaardvark")
    device.stop_round()
    device.press("Score them", "Change")
    device.choose("Go on without")
    assert (device.game.rounds[0].gains[0] > 0, device.game.rounds[0].gains[1]) == (True, 0)
    assert bob.view
    seen_by_others = repr([bob.received, device.shown, device.said])
    assert [card for card in hands(device)[0] if card in seen_by_others] == []

    device.press("Accept")
    device.wait_for("round over")
    assert [bool(each["missed"]) for each in bob.view["confabulation"]["lists"]] == [True, True, False]


def test_a_dealt_player_with_no_words_holds_nobody_up_and_a_word_beyond_the_hand_is_no_question(table):
    device, ann, _ = table
    device.start_round("animals")
    ann.send("write", word=NO_HAND_SPELLS)
    device.stop_round()
    device.press("Score them")
    assert device.game.rounds[0].awaited == [2]
    assert [row.mood for row in device.view.panel.columns[0].rows] == [Mood.BAD]
    device.open_list("Ann")
    device.press("Change")
    assert [label for label, *_ in device.rows if "cards" in label] == []


def test_a_hand_and_its_layout_come_back_after_a_restart(table):
    device, ann, bob = table
    device.start_round("animals")
    mat = mat_on(ann)
    cards = [each | {"row": 2, "turns": 3} for each in reversed(mat["cards"])]
    assert ann.send("arrange", hand=mat["hand"], cards=cards) is None
    assert "cannot lie" in ann.send("arrange", hand=mat["hand"], cards=cards[1:])
    assert "cannot lie" in ann.send("arrange", hand=mat["hand"], cards=[each | {"row": 99} for each in cards])
    device.restart()
    assert mat_on(ann) == mat | {"cards": cards}
    assert mat_on(bob)["cards"] == mat["spread"]


def test_an_undone_round_keeps_its_hands_unless_the_category_changes_and_nothing_was_written(table):
    device, ann, _ = table
    device.start_round("animals")
    first, word = hands(device), spellable(device, 0)
    ann.send("write", word=word)

    def undo():
        device.press("Pause")
        device.hold(Button.NO)

    undo()
    device.press("Start the clock")
    assert hands(device) == first
    device.wait_for("clock")
    undo()
    device.start_round("pets")
    assert (hands(device)[0], device.typed("Ann").words) == (first[0], (word,))
    assert hands(device)[1] != first[1]


def test_real_cards_are_the_default_with_a_camera_and_one_player_can_be_dealt_beside_paper(switch_on):
    device = switch_on(phones=True)
    Papers(device, [paper(1, "ZEBRA")])
    device.start("Confabulation", 2, deals=None)
    ann = Phone(device, "Ann")
    assert device.view.panel.lines == ("Deal 6 cards each.",)
    device.press("More")
    device.choose("Time, cards and spelling", "Cards for Ann", "Cards for Ann")
    device.press("Back")
    assert device.view.panel.lines == ("I deal 6 cards to each phone.", "Bob: take 6 real cards.")
    device.start_round("animals")
    ann.send("write", word=(word := spellable(device, 0)))
    device.stop_round()
    device.press("Read the lists")
    assert device.lists == {"Ann": {word: max(1, len(word) - 3)}, "Bob": {"ZEBRA": 2}}


def test_a_full_table_is_told_that_the_deck_runs_short(switch_on):
    names = [f"Player {number}" for number in range(8)]
    device = switch_on(phones=True).start("Confabulation", names, deals=True, cards=10)
    for name in names:
        Phone(device, name)
    device.press("Another")
    assert device.view.panel.lines == ("I deal 7 cards to each phone.", "The deck is too small for 10.")
    device.press("Start the clock")
    assert len({card for hand in hands(device) for card in hand}) == 56


def test_someone_alone_who_wrote_on_paper_spells_their_words_against_the_hand(switch_on):
    device = switch_on().start("Confabulation", 1, deals=None)
    device.start_round("animals")
    device.stop_round()
    assert device.view.buttons == ("No words", "More", "Spell the words")
    device.press("No words", "Accept")
    device.wait_for("could have had")
