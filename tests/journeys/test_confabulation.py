"""Confabulation on three buttons, with no camera."""

import pytest

from device.flow.cues import Cue
from device.flow.inputs import Button
from engine.words.categories.judge import category_cards, category_key


def spell_list(device, *words):
    device.wait_for("hand in")
    device.press("Spell the words")
    for word in (*words, ""):
        device.spell(word)


def buzzing(device):
    return bool(device.app.rig.pins.pin(device.settings.buzzer.pin).state)


def test_from_power_on_to_a_running_round_is_two_presses_and_the_buzzer_is_at_three_minutes(switch_on):
    device = switch_on().last_time("Confabulation", 3)
    device.restart()
    device.press("Play", "Start the clock")
    device.wait_for("clock")
    assert (device.presses, device.view.panel.seconds) == (2, 180)
    started = device.match.scratch.clock.running_since
    device.wait(started + 179.99 - device.clock.now)
    assert (device.view.panel.seconds, buzzing(device)) == (1, False)
    assert device.said[-3:] == ["One minute left.", "30 seconds.", "10 seconds."]
    device.wait(0.011)
    assert buzzing(device)
    assert [cue for cue in device.heard if isinstance(cue, Cue)] == [
        *[Cue.COUNT] * 3,
        Cue.GO,
        *[Cue.WARNING] * 3,
        Cue.TIME_UP,
    ]


def test_the_clock_pauses_and_comes_back_paused_after_a_power_cut(switch_on):
    device = switch_on().start("Confabulation", 2)
    device.start_round("birds")
    device.wait(20)
    device.press("Pause")
    left = device.view.panel.seconds
    device.wait(500)
    assert device.view.panel.seconds == left
    device.press("Carry on")
    device.wait(50)
    left = device.view.panel.seconds
    device.restart()
    device.wait(500)
    assert device.view.panel.paused
    assert 0 <= device.view.panel.seconds - left <= 3


def test_extra_time_runs_on_after_the_first_buzzer(switch_on):
    device = switch_on().start("Confabulation", 2, seconds=30, extra_seconds=(("Bob", 15),))
    device.start_round("birds")
    device.wait(31)
    assert (device.said[-1], device.view.panel.note) == ("Pencils down, except Bob.", "Extra time for Bob")
    device.wait(14)
    assert device.heard.count(Cue.TIME_UP) == 2


def test_a_game_is_finished_by_spelling_and_by_counting(switch_on):
    device = switch_on().start("Confabulation", 3)
    device.start_round("birds")
    device.stop_round()
    spell_list(device, "ROBINS", "EAGEL", "ROBIN")
    device.open_list("Ann")
    assert device.rows == [
        ("ROBINS", 2, "counts as ROBIN"),
        ("EAGEL", 0, "should be EAGLE"),
        ("ROBIN", 0, "repeats ROBINS"),
    ]
    device.press("Done", "Next list", "Count lengths")
    device.choose("3 letters", "3 letters", "8 letters", "8 letters", "Take one back")
    device.press("Done", "Change")
    device.choose("Go on without")
    device.press("Accept")
    device.wait_for("round over")
    assert device.said[-4:] == [
        "Cara, 0 points.",
        "Ann, top word: robins.",
        "2 points.",
        "Out in front: Bob! 7 points.",
    ]
    device.press("Next round", "More")
    device.choose("See or correct any list")
    device.open_row("EAGEL")
    device.choose("Spell it")
    device.spell("EAGLE")
    assert device.said[-1] == "Ann, 4 points. In all: Bob, 7 points. Ann, 4 points. Cara, 0 points."
    device.press("Done", "Done")
    assert [(score.name, score.points) for score in device.view.panel.scores] == [("Bob", 7), ("Ann", 4), ("Cara", 0)]
    device.press("More")
    device.choose("End the game")
    device.press("End the game")
    device.wait_for("final scores")
    assert device.said[-2:] == ["Bob wins!", "Handshakes all round."]


def test_the_tables_ruling_is_remembered_unless_it_is_undone(switch_on):
    device = switch_on().start("Confabulation", 1)
    device.start_round("birds")
    device.stop_round()
    spell_list(device, "CHAIR")
    device.settle_row("CHAIR", "Not in the category")
    assert device.evening.store.rulings(category_key("birds")) == {"CHAIR": False}
    device.hold(Button.NO)
    assert device.evening.store.rulings(category_key("birds")) == {}
    device.settle_row("CHAIR", "Let it count")
    device.press("Accept")
    device.wait_for("round over")
    device.press("End the game", "Skip", "Finish")
    device.restart()
    device.press("Play")
    device.start_round("Birds")
    device.stop_round()
    spell_list(device, "CHAIRS")
    assert device.rows == [("CHAIRS", 2, "counts as CHAIR")]
    device.hold(Button.NO)
    assert device.evening.store.rulings(category_key("birds")) == {"CHAIR": True}


def test_spelling_can_be_left_to_challenges(switch_on):
    device = switch_on().start("Confabulation", 1, check_spelling=False)
    device.press("More")
    device.choose("Choose the category", "Roll the die for our own card")
    device.press("Start the clock", "Skip")
    device.stop_round()
    spell_list(device, "RABIT", "CAT")
    assert [points for _, points, _ in device.rows] == [2, 1]
    device.settle_row("CAT", "Look up its spelling")
    assert "It is in the dictionary." in device.view.panel.lines[0]
    device.press("Yes")
    device.settle_row("RABIT", "Look up its spelling")
    assert [points for _, points, _ in device.rows] == [0, 1]


def test_a_lone_player_with_typed_cards_plays_against_par(switch_on):
    device = switch_on().start("Confabulation", 1, cards=2)
    device.start_round("animals")
    device.stop_round()
    spell_list(device, "CAT", "PIG")
    device.press("Change")
    device.choose("Spell the cards")
    device.spell("HORCESTAZ")
    device.spell("ZZZZZZZZZ")
    assert device.rows[1] == ("PIG", 0, "your cards have no P")
    device.press("Change")
    device.choose("Correct the cards")
    device.press("Back", "Accept")
    device.wait_for("could have had")
    assert device.said[-1] == "You could have had: horse. 2 letters short of par."
    assert len(device.view.figure.layout.path) == 5
    device.wait_for("round over")
    assert device.view.panel.headline == "Par made in 0 of 1 round"


@pytest.mark.parametrize("card", [0, 2])
def test_a_category_card_is_played_in_order(switch_on, card):
    texts = category_cards()[card]
    device = switch_on().start("Confabulation", 1)
    device.press("More")
    device.choose("Choose the category", "Pick a card", f"Card {card + 1}")
    device.press("Choose", "Another")
    assert device.said[-2:] == [f"The category is: {text}." for text in texts[:2]]


@pytest.mark.parametrize("category", ["Harry Potter", "Red hats in Canada", "Songs by Taylor Swift"])
def test_a_category_spelled_on_the_buttons_gets_its_spaces_and_capitals(switch_on, category):
    device = switch_on().start("Confabulation", 1)
    device.press("More")
    device.choose("Choose the category", "Type our own")
    device.spell(category)
    assert device.view.panel.headline == category


def test_a_category_from_a_phone_keeps_its_capitals(switch_on):
    device = switch_on().start("Confabulation", 1)
    device.press("More")
    device.choose("Choose the category", "Type our own")
    assert device.app.conductor.page.on_text("Aunt Mo's DVDs").panel.headline == "Aunt Mo's DVDs"


def test_eight_long_names_fit(switch_on):
    names = [f"Wilhelmína Øystein {number}" for number in range(8)]
    device = switch_on().start("Confabulation", names, longest_word_wins=True)
    device.start_round("things that you might find at the very bottom of the ocean")
    device.stop_round()
    for _ in names:
        device.press("Count lengths")
        device.choose("15 letters")
        device.press("Done")
        device.press(device.view.buttons[-1])
    device.wait_for("round over")
    device.press("End the game")
    device.wait_for("final scores")
    assert device.said[-2] == "Everyone shares the win!"


def play_round(device, *lists):
    device.start_round("animals")
    device.stop_round()
    for words in lists:
        spell_list(device, *words)
        device.press(device.view.buttons[-1])
    device.wait_for("round over")


def test_t2_a_game_that_is_ended_before_anything_was_played_is_discarded(switch_on):
    device = switch_on().start("Confabulation", 2)
    device.press("More")
    device.choose("End the game")
    device.press("End the game")
    assert (device.screen, device.evening.store.games()) == ("home", [])
    assert device.said[-1] == "Nothing was played, so that game does not count."


def test_c17_people_come_and_go_between_rounds_and_past_rounds_stand(switch_on):
    device = switch_on().start("Confabulation", 2)
    play_round(device, ["HORSE"], ["CAT"])
    device.press("More")
    device.choose("Who is playing", "Add a guest", "New player")
    device.type("Cara")
    device.choose("Remove Guest 1", "Ann")
    assert "Remove Bob" not in [label for label, *_ in device.rows]
    device.press("Done", "More")
    device.choose("Time, cards and spelling", "Time", "Cards in a hand")
    device.restart()
    assert (device.game.players, device.totals) == (("Ann", "Bob", "Cara"), (2, 1, 0))
    play_round(device, ["TIGER"], ["GIRAFFE"])
    assert device.totals == (2, 3, 4)
    assert [(each.rules.seconds, each.rules.cards) for each in device.game.rounds] == [(180, 6), (240, 7)]
    assert device.said[-5:] == [
        "Ann, sitting out. In all: 2 points.",
        *("Bob, best word: tiger.", "2 this round, 3 in all."),
        *("Cara, top word: giraffe.", "And top of the table: Cara! 4 this round, 4 in all."),
    ]
    device.press("More")
    device.choose("Rename a player", "Cara")
    device.type("Cat")
    device.restart()
    assert device.game.players == ("Ann", "Bob", "Cat")


def test_c17_the_last_player_cannot_sit_out(switch_on):
    device = switch_on().start("Confabulation", 1)
    device.press("More")
    device.choose("Who is playing", "Ann")
    assert device.view.notice == "Somebody has to play. End the game instead."


def test_c18_kind_spelling_is_for_one_player_and_is_remembered(switch_on):
    device = switch_on().start("Confabulation", 2)
    device.press("More")
    device.choose("Time, cards and spelling", "Kind spelling for Bob")
    device.press("Back")
    play_round(device, ["ELEFANT"], ["ELEFANT"])
    assert device.totals == (0, 4)
    device.press("End the game", "Skip", "Finish")
    device.restart()
    device.press("Play")
    assert device.game.rules.kind_spelling == ("Bob",)
