"""Skrabbil on three buttons, with no camera."""

import re

import pytest

from device.flow.cues import Cue
from device.flow.inputs import Button, TapSquare
from device.games.skrabbil.meanings import candidates
from device.hardware.display import Touch
from device.home import Home
from engine.crossword.scoring import score_play
from engine.skrabbil.game import play
from engine.skrabbil.state import Outcome, Turn
from engine.words.guessing.guesser import guess
from tests.engine.skrabbil.plays import across, down


def test_a_first_game_is_set_up_and_finished_on_the_buttons(switch_on):
    device = switch_on("auto")
    assert "no camera" in device.view.notice
    device.press("Menu")
    assert device.view.notice == ""
    device.choose("Play Skrabbil", "New player")
    device.spell("ANN")
    device.choose("Add a guest", "Add a guest", "Add a guest", "Who starts", "House rules", "50 for seven tiles")
    device.press("Back")
    device.choose("Start the game")
    assert device.game.players == ("Guest 1", "Guest 2", "Guest 3", "Ann")
    device.place("D8", "Across", "RHEBAIT")
    assert device.said[-1] == "1 werd, 76 points. Over to Guest 3."
    device.press("Guessed")
    device.place("K7", "Down", "ULRYTE")
    device.press("Missed")
    for _ in range(4):
        device.press("Skip", "Skip")
    device.wait_for("final scores")
    assert device.said[-5:-1] == [
        "The final scores. Guest 2 and Ann, 0 points.",
        "Guest 1 and Guest 3, 76 points.",
        "Best word: Rhebait.",
        "Guest 1 and Guest 3 win!",
    ]
    device.press("Awards")
    device.wait_for("awards")
    assert ("RHEBAIT", None, "Longest word: Guest 1") in device.rows
    device.press("Finish")
    assert device.screen == "home"


def test_a_steal_is_offered_for_the_werds_still_unguessed(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.place("D8", "Across", "RHEBAIT")
    device.press("Missed", "No steal")
    device.place("K7", "Down", "ULRYTE")
    device.press("Missed")
    device.choose("ULRYTE")
    assert device.said[-1] == "Don't tell! Ann can steal: 13 points."
    assert not any("ulryte" in phrase.lower() for phrase in device.said)
    device.press("Stolen")
    assert (device.totals, device.said[-1]) == ((13, 0, 0), "Rhebaitl! 13 points. Stolen by Ann!")
    device.press("Skip")
    assert device.view.panel.headline.startswith("ULRYTE... ")


def test_a_challenge_confirms_the_letters_rolls_the_drum_and_can_be_overruled(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.place("H8", "Across", "GENES")
    device.press("Guessed", "More")
    device.choose("Challenge this play", "Cara")
    device.press("Challenge")
    assert (device.heard[-2], device.view.scores) == (Cue.DRUM_ROLL, ())
    assert device.view.panel.lines == ('Cara: "I think you\'re accidentally good at spelling."',)
    device.wait_for("challenge verdict")
    assert (device.view.panel.lines[0], device.totals) == ("GENES is a real word.", (0, 0, 0))
    device.press("Overrule me")
    assert device.totals == (14, 14, -20)
    assert device.view.panel.lines == ("Cara loses 20.", "Do consider apologising.")


def test_the_house_can_have_the_device_call_a_real_word(switch_on):
    device = switch_on().start("Skrabbil", 4, call_real_words=True)
    device.place("H8", "Across", "GENES")
    assert device.said[-2] == "Spelled correctly! Ann's turn scores nothing."


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_real_word_looks_and_sounds_like_a_werd_until_it_is_challenged(switch_on, tmp_path, players):
    def evening(werd):
        device = switch_on(home=Home(tmp_path / werd)).start("Skrabbil", players)
        device.press("Enter the tiles")
        device.add_tiles("H8", "Across", werd)
        device.shown.clear()
        device.choose("That's right")
        device.press("Challenge or more", "Back")
        device.press(device.view.buttons[-1], "More")
        device.choose("Correct any turn", f"1. {werd}")
        device.press("Back", "Back")
        device.choose("Challenge this play", *["Bob"] * (players == 3))
        device.press("Challenge")
        story = repr(([shown for shown in device.shown if shown[0] != "tiles"], device.heard, device.clock.now))
        for rank, word in enumerate(guess(device.evening.lexicon, werd, 2)):  # These follow from the letters.
            story = re.sub(rf"\b{word}\b", f"GUESS {rank}", story, flags=re.IGNORECASE)
        device.wait_for("challenge verdict")
        return re.sub(werd, "WERD", story, flags=re.IGNORECASE), device.game.turns[0].void

    (real, caught), (made_up, wrongly_caught) = evening("ZONE"), evening("ZOAN")
    assert (caught, wrongly_caught) == (True, False)
    assert real == made_up


@pytest.mark.parametrize(("tries", "level"), [(3, "easy"), (1, "hard")])
def test_the_device_guesses_aloud_for_a_lone_player(switch_on, tries, level):
    device = switch_on().start("Skrabbil", 1, device_tries=tries)
    device.place("H8", "Across", "JIRAFF")
    assert device.said[-1] == "Is it: giraffe?"
    device.press("Yes")
    assert (device.totals, device.game.turns[0].werds[0].meaning) == ((46,), "GIRAFFE")
    device.place("H9", "Down", "OOSE")
    device.press(*["No, try again"] * (tries - 1), "No")
    device.wait_for("placing")
    assert (device.screen, device.totals) == ("placing", (46,)), level


def test_an_earlier_turn_is_corrected_and_the_totals_follow(switch_on):
    device = switch_on().start("Skrabbil", 4)
    device.place("D8", "Across", "RHEBAIT")
    device.press("Guessed")
    device.place("K7", "Down", "ULRYTE")
    device.press("Guessed", "More")
    device.choose("Correct any turn", "1. RHEBAIT", "Correct the tiles", "G8: B", "Another letter")
    device.spell("?B", done=False)
    device.choose("That's right")
    assert device.totals == (20, 28)
    device.press("More")
    device.choose("Correct any turn", "2. ULRYTE", "It was missed")
    assert device.totals == (20, 0)
    device.hold(Button.NO)
    device.hold(Button.NO)
    assert device.totals == (26, 31)


def test_an_illegal_entry_is_named_and_cannot_be_accepted(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.press("Enter the tiles")
    device.add_tiles("A1", "Down", "AB")
    assert "centre" in device.view.panel.prompt
    assert "That's right" not in [label for label, *_ in device.rows]


def test_touch_and_keyboard_are_shortcuts(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.press("Enter the tiles")
    device.wait(1)
    area = next(area for area, gesture in device.app.drawn.targets if gesture == TapSquare(7, 7))
    device.app.rig.inbox.put(Touch(*area.center))
    device.press("Across")
    device.type("kwäk")
    device.choose("That's right")
    assert device.rows == [("KWAK", 30, "")]


def test_homophones_are_settled_on_request_but_a_werd_cannot_be_looked_up_that_way(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.place("H8", "Across", "NITE")
    for meant, guessed, headline in [("rays", "raze", "They sound the same"), ("rays", "race", "They sound different")]:
        device.press("Challenge or more")
        device.choose("Do two words sound the same?")
        device.type(meant)
        device.type(guessed)
        assert device.view.panel.headline == headline
        device.press("OK")
    device.press("Challenge or more")
    device.choose("Do two words sound the same?")
    device.type("night")
    device.type("nite")
    assert "Only a challenge" in device.view.notice


@pytest.mark.parametrize("werd", ["TURD", "TERD"])
def test_a_rude_word_is_never_spoken_and_nor_is_its_misspelling(switch_on, werd):
    device = switch_on().start("Skrabbil", 3)
    device.place("H8", "Across", werd)
    device.press("Guessed")
    assert device.said[2] == "10 points. To Ann and Bob."


def test_one_press_records_what_a_werd_meant_and_ignoring_the_offer_costs_none(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.place("H8", "Across", "CHEEZ")
    device.press("Missed")
    assert "cheese" not in repr((device.shown, device.heard)).lower()
    device.press("No steal")
    assert (device.view.panel.headline, device.said[-1]) == ("CHEEZ... cheese?", "My guess: cheese?")
    device.press("That's it")
    assert (device.screen, device.game.turns[0].werds[0].meaning) == ("placing", "CHEESE")
    device.place("H9", "Down", "HEPE")
    device.press("Guessed")
    device.wait_for("placing")
    assert device.game.turns[1].werds[0].meaning == ""


def test_the_voice_is_told_ahead_of_the_first_line_and_the_werd(switch_on):
    device, expected = switch_on(), []
    device.app.rig.speaker.prepare = expected.extend
    device.last_time("Skrabbil", 3).wait(0)
    assert "Ann's turn." in expected
    device.press("Play")
    device.place("H8", "Across", "CHEEZ")
    assert {"Cheez!", "To Ann and Bob.", "58 points."} <= set(expected)


def test_a_meaning_that_was_not_offered_is_spelled(switch_on):
    device = switch_on().start("Skrabbil", 4)
    device.place("H8", "Across", "CHEEZ")
    device.press("Guessed")
    for _ in range(3):
        device.press(device.view.buttons[0])
    device.spell("CHIVES")
    assert device.game.turns[0].werds[0].meaning == "CHIVES"


def test_no_offer_shows_a_werd_of_the_play_to_be_a_real_word(switch_on):
    device = switch_on().start("Skrabbil", 4)
    turn = Turn(0, Outcome.GUESSING, werds=score_play(across("KA", "H8"), down("CAT", "J6")))
    assert "CAT" in guess(device.evening.lexicon, "KAT")
    assert "CAT" not in candidates(device.match, turn, "KAT")


def test_a_correction_that_reverses_a_challenge_says_what_the_turn_scores(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.place("H8", "Across", "JEENS")
    device.press("Guessed", "More")
    device.choose("Challenge this play", "Cara")
    device.press("Challenge")
    device.wait_for("challenge verdict")
    device.press("Carry on", "More")
    device.choose("Correct the tiles", "J8: E", "Another letter")
    device.spell("A", done=False)
    device.choose("That's right")
    assert "Corrected: turn 1. Spelled correctly! No points. Cara was right, and gets 20 back." in device.said
    assert device.totals == (0, 0, 0)


def test_the_house_can_allow_a_swap_which_is_no_skip(switch_on):
    device = switch_on().start("Skrabbil", 2, swap_tiles=True)
    device.press("Skip or swap", "Skip", "Skip or swap", "Swap tiles", "Skip or swap", "Skip")
    device.restart()
    assert (device.view.panel.headline, device.game.turns[1].outcome) == ("Bob's turn", Outcome.SWAPPED)


def test_the_count_of_tiles_only_asks_whether_the_game_is_over(switch_on):
    device = switch_on().start("Skrabbil", 4)
    for row in range(8, 14):
        device.match.record(play(device.game, across("Q" * 15, f"A{row}"), lambda _: False))
        device.app.conductor.run(device.evening.resume)
        device.press("Guessed")
        device.wait_for("placing", "out of tiles")
        assert (device.screen == "out of tiles") == (row == 13)
    assert device.view.panel.headline == "Is the game over?"
    device.press("Play on")
    assert device.screen == "placing"


def test_a_double_tap_does_not_answer_the_next_question(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.place("H8", "Across", "KWAK")
    device.push(Button.YES)
    assert (device.screen, device.totals) == ("guess", (0, 0, 0))


def test_holding_more_says_it_again(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.hold(Button.MORE)
    assert device.said == ["Ann's turn."] * 2
    assert device.view.caption == "Ann's turn."


def test_a_restart_comes_back_to_the_steal_in_silence(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.place("H8", "Across", "KWAK")
    device.press("Missed")
    before, sounds = device.view.panel, len(device.heard)
    device.restart()
    assert (device.view.panel, len(device.heard)) == (before, sounds)


def test_a_player_alone_has_a_real_word_called_at_once(switch_on):
    device = switch_on().start("Skrabbil", 1)
    device.place("H8", "Across", "MELON")
    assert (device.view.panel.headline, device.totals) == ("Spelled correctly!", (0,))


def test_a_corrected_play_is_told_once(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.place("H8", "Across", "KWAK")
    device.press("Challenge or more")
    device.choose("Correct the tiles", "H8: K", "It is a blank", "That's right")
    assert device.view.caption == "Corrected: turn 1. 1 werd, 20 points. Over to Bob."
    assert device.rows == [("kWAK", 20, "")]


def test_a_player_alone_is_shown_the_best_score_to_beat(switch_on):
    device = switch_on()
    for werd, shown in (("KWAK", ()), ("KWAKK", ("To beat: 30, by Ann.",))):
        device.start("Skrabbil", 1)
        assert device.view.panel.lines[1:] == shown
        device.place("H8", "Across", werd)
        device.press("Yes")
        device.wait_for("placing")
        passed = device.view.panel.lines[1:]
        device.finish_skrabbil()
        device.press("Finish")
    assert passed == ("You have passed the best score, 30!",)
