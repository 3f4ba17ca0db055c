"""Everything around the games."""

import pytest

from device import doctor
from device.demo.pilot import StoppedError
from device.flow.cues import Cue
from device.flow.inputs import Button, Press
from device.flow.views import Mood
from device.home import Home
from device.shell.seats import Seat
from engine.confabulation.game import hand_in
from engine.confabulation.scoring import Entry
from engine.confabulation.state import Sheet


def play_skrabbil(device, werd, meaning=""):
    device.start("Skrabbil", 3).place("H8", "Across", werd)
    device.press("Guessed")
    if meaning:
        device.press("More")
        device.choose(f"What {werd} means")
        device.spell(meaning)
    device.finish_skrabbil()


def test_the_dikshunary_records_and_past_games_remember_and_can_forget(switch_on):
    device = switch_on()
    play_skrabbil(device, "KAT", "CAT")
    device.press("Finish")
    play_skrabbil(device, "KWAKK")
    assert [score.note for score in device.view.panel.scores] == ["personal best", "personal best", ""]
    assert "Ann and Bob share the win! A family record! The old one was 14." in device.said
    assert "A family record!" in device.said
    device.press("Awards")
    assert len(device.evening.finished) == 2
    device.restart()
    device.press("Menu")
    device.choose("Dikshunary", "K", "KAT")
    assert device.rows == [("KAT", 14, "cat, by Ann"), ("KWAKK", 50, "by Ann")]
    assert device.said[-1] == "Kat. It means cat."
    device.press("Back", "Back")
    device.choose("Players and records", "Ann")
    assert device.rows[1] == ("Skrabbil", None, "2 wins in 2 games, best 50")
    device.press("Back", "Back")
    device.choose("Past games")
    device.press("Choose", "More")
    device.choose("Delete")
    device.press("Delete", "Back")
    assert [saved.summary.sides[0].points for saved in device.evening.store.games()] == [14]
    device.choose("Players and records", "Ann")
    device.press("Delete", "Delete", "Back")
    assert (list(device.evening.store.players()), device.setup.players) == (["Bob", "Cara"], ("Bob", "Cara"))
    device.choose("Dikshunary")
    assert device.view.panel.headline == "No werds yet"


def test_a_past_game_shows_its_board_or_its_lists(switch_on):
    device = switch_on()
    play_skrabbil(device, "KAT", "CAT")
    device.press("Finish")
    device.start("Confabulation", 1).start_round("birds")
    device.stop_round()
    device.match.record(hand_in(device.game, 0, 0, Sheet((Entry("ROBIN", "ROBIN", 5), Entry("OX", "OX", 2)))))
    device.app.conductor.run(device.evening.put_away)
    device.press("Menu")
    device.choose("Past games")
    device.press("Choose", "More")
    device.choose("Look back", "Ann")
    assert device.rows == [("ROBIN", 2, ""), ("OX", 0, "too short")]
    device.press("Back", "Back", "Back", "Next", "Choose", "Look back")
    assert (device.rows, device.view.figure.rows[7][7:10]) == ([("1. KAT", 14, "by Ann, guessed")], "KAT")
    device.press("Choose")
    assert device.view.panel.lines[0] == "KAT means cat."


def test_a_renamed_player_keeps_their_records_and_their_place(switch_on):
    device = switch_on()
    play_skrabbil(device, "KAT")
    device.press("Finish", "Menu")
    device.choose("Players and records", "Ann")
    device.press("Rename")
    device.type("Bob")
    assert "already a player called Bob" in device.view.notice
    device.type("\b\b\bAnne")
    device.choose("Anne")
    assert device.rows[1] == ("Skrabbil", None, "1 win in 1 game, best 14")
    assert device.evening.finished[1].players == ("Anne", "Bob", "Cara")
    device.restart()
    assert device.setup.players == ("Anne", "Bob", "Cara")


def test_a_guest_is_named_during_the_game_and_keeps_their_extra_time(switch_on):
    device = switch_on().start("Confabulation", ["Ann", "Guest 1"], extra_seconds=(("Guest 1", 60),))
    with device.evening.phones.changing() as seats:
        seats.seats.append(Seat("Guest 1", "token"))
    category = device.view.panel
    device.press("More")
    device.choose("Rename a player", "Guest 1")
    device.spell("Sophie")
    device.press("Done")
    assert (device.view.panel, device.game.players, device.game.seconds_for(1)) == (category, ("Ann", "Sophie"), 240)
    assert (device.setup.rules.extra_seconds, device.evening.phones.hosts) == ((("Sophie", 60),), ["Sophie"])


@pytest.mark.parametrize(("changes", "spoken", "shown"), [(0, True, True), (1, True, False), (2, False, False)])
def test_the_device_is_chatty_brief_or_silent(switch_on, changes, spoken, shown):
    device = switch_on()
    device.press("Menu")
    device.choose("Sound, screen and camera", *["Talk"] * changes)
    device.restart()
    device.app.rig.speaker.say = (aloud := []).append
    device.start("Skrabbil", 3).place("H8", "Across", "KWAT")
    device.press("Guessed")
    assert "22 points. To Ann and Bob." in device.view.caption
    assert (bool(aloud), "Well done" in device.view.caption) == (spoken, shown)


def test_a_game_is_put_away_and_carried_on_with_the_rules_that_it_began_with(switch_on):
    device = switch_on().start("Skrabbil", 3, seven_tile_bonus=True)
    device.press("More")
    device.choose("Put this game away")
    device.restart()
    device.press("Change")
    device.choose("Skrabbil", "House rules", "50 for seven tiles")
    device.press("Back", "Back", "Menu")
    device.choose("Past games")
    device.press("Choose", "Carry on")
    device.place("D8", "Across", "RHEBAIT")
    assert device.rows == [("RHEBAIT", 76, "")]


def test_a_device_left_on_starts_a_new_night(switch_on):
    device = switch_on()
    for _ in range(2):
        play_skrabbil(device, "KAT")
        device.press("Finish")
        device.wait(24 * 3600)
    assert list(device.evening.finished) == [2]


def test_the_end_of_a_game_can_be_undone(switch_on):
    device = switch_on()
    play_skrabbil(device, "KAT")
    device.hold(Button.NO)
    assert (device.screen, device.evening.finished) == ("placing", {})


@pytest.mark.parametrize("game", ["Confabulation", "Skrabbil"])
def test_how_to_play_is_a_few_screens(switch_on, game):
    device = switch_on()
    device.press("Menu")
    device.choose("How to play", game)
    while "Next" in device.view.buttons:
        device.press("Next")
    assert device.view.panel.headline == "Three buttons"


def test_volume_and_contrast_outlast_a_restart(switch_on):
    device = switch_on()
    device.press("Menu")
    device.choose("Sound, screen and camera", "Volume", "High contrast")
    device.restart()
    assert (device.app.rig.speaker.volume, device.evening.preferences.sound_and_screen.theme) == (20, "contrast")


def test_the_self_check_says_how_to_mend_a_part(switch_on):
    device = switch_on("auto")
    device.press("Menu")
    device.choose("Sound, screen and camera", "Self-check")
    assert {"Camera", "Buttons", "Buzzer", "Display", "Speech", "Storage", "Word data"} <= {
        row[0] for row in device.rows
    }
    device.choose("Camera")
    assert "No camera was found" in device.view.panel.lines[0]


def test_a_builder_tests_each_button_and_the_buzzer(switch_on, monkeypatch):
    monkeypatch.setattr(doctor, "is_raspberry_pi", lambda: True)
    device = switch_on()
    device.press("Menu")
    device.choose("Sound, screen and camera", "Self-check")
    assert [(row.detail, row.mood) for row in device.view.panel.rows[1:3]] == [("untested", Mood.PLAIN)] * 2
    device.choose("Buttons")
    device.push(Button.MORE)
    device.wait(15)
    device.app.rig.inbox.put(Press(Button.YES))  # As a touch would.
    device.wait(0.5)
    pins = device.settings.buttons
    assert device.view.panel.lines[0].startswith(
        f"NO came in on GPIO {pins.more_pin}: move its wire to GPIO {pins.no_pin}."
    )
    assert all(f"No press came from {name}" in device.view.panel.lines[0] for name in ("MORE", "YES"))
    device.press("Test again", "This one", "This one", "This one", "OK")
    device.choose("Buzzer")
    assert device.heard[-1] is Cue.GO
    device.press("No", "OK")
    assert [row[2] for row in device.rows[1:3]] == ["OK", "needs mending"]


def test_a_fault_in_the_family_word_file_is_shown_and_the_rest_counts(switch_on):
    home = Home.find()
    home.folder.mkdir()
    home.family_words.write_text("kwak\nr2d2\n")
    device = switch_on()
    assert "words.txt" in device.view.notice
    assert device.evening.lexicon.in_glossary("KWAK")


def test_a_newcomer_practises_through_the_real_readers_and_nothing_is_saved(switch_on):
    device = switch_on()
    device.press("Menu")
    device.choose("Practice table")
    device.choose("Skrabbil")
    device.press("Read the board")
    assert device.view.figure.image.shape[0] > 1000
    device.wait_for("guess")
    assert device.rows == [("FRUWT", 22, "")]
    device.press("Challenge or more")
    device.choose("Leave the practice table")
    assert (device.evening.store.games(), device.evening.store.players(), device.evening.readers.has_camera) == (
        [],
        {},
        False,
    )


def test_the_menu_quits_on_a_laptop_and_shuts_down_an_installed_device(switch_on, monkeypatch, tmp_path):
    device = switch_on()
    device.press("Menu")
    device.choose("Quit")
    with pytest.raises(StoppedError):
        device.press("Quit")
    monkeypatch.setenv("WORDWARDEN_POWER_OFF", str(tmp_path / "off"))
    device = switch_on()
    device.press("Menu")
    device.choose("Shut down")
    device.press("Shut down")
    assert (tmp_path / "off").exists()


def test_a_missing_speaker_is_one_notice_and_play_goes_on(switch_on, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "unplugged")
    device = switch_on(volume=80)
    assert "no sound" in device.view.notice
    device.start("Skrabbil", 3).wait(60)
    assert (device.view.notice, device.view.caption) == ("", "Ann's turn.")
