"""Confabulation through the real list and card readers."""

import json
import shutil

from click.testing import CliRunner

from device.cli import main
from device.flow.cues import Cue
from device.flow.views import Picture
from device.games.confabulation.practice import HANDS, LISTS
from device.practice.pictures import hand_photo, list_photo


def at_the_buzzer(device, players, category="animals"):
    device.start("Confabulation", players).start_round(category)
    device.wait_for("hand in")
    return device


def test_three_players_are_scored_from_photos_with_a_reason_for_every_word(switch_on, photos):
    ann = list_photo(["Ann", "Animals", *LISTS[0]], 0, cards=HANDS[0])
    device = at_the_buzzer(
        switch_on(photos(ann, list_photo(LISTS[1], 1), hand_photo(HANDS[1], 1), list_photo(LISTS[2], 2))), 3
    )
    presses = device.presses
    device.press("Read it")
    assert ("HORSES", 2, "counts as HORSE") in device.rows
    assert ("ZEBRA", 2, "your cards have no Z") in device.rows
    assert [detail for _, _, detail in device.rows[:2]] == ["heading", "heading"]
    assert all(isinstance(row.ink, Picture) for row in device.view.panel.rows)
    device.press("Accept")
    assert device.presses - presses == 2

    device.press("Read it")
    assert ("RABIT", 0) in [row[:2] for row in device.rows]
    device.press("Photo and changes")
    assert isinstance(device.view.figure, Picture)
    device.choose("Read the cards")
    device.settle_row("DOLPHIN", "Show me")
    assert len(device.view.figure.layout.path) == 7
    device.press("OK", "Accept", "Read it")

    assert ("CHAIR", 0) in [row[:2] for row in device.rows]
    device.press("Photo and changes")
    device.choose("Add a word")
    device.type("yak")
    device.press("Done", "Accept")
    device.wait_for("round over")
    assert device.totals == (9, 7, 7)
    assert [view.panel.lines[0][:3] for name, view in device.shown if name == "could have had"] == ["Ann", "Bob"]


def test_cards_may_come_first_and_a_short_hand_is_questioned(switch_on, photos):
    device = at_the_buzzer(switch_on(photos(hand_photo(HANDS[0][:5]), list_photo(["CAT", "ZEBRA"]))), 1)
    device.press("Read it")
    assert device.view.panel.headline == "I see 5 cards, not 6"
    device.press("Use these", "Look again")
    assert [points for _, points, _ in device.rows] == [1, 0]


def test_running_out_of_photos_is_explained(switch_on, photos):
    device = at_the_buzzer(switch_on(photos()), 1)
    device.press("Read it")
    assert "no new photo" in device.view.panel.lines[0]


def test_the_device_and_the_command_agree_on_a_real_list(switch_on, shared, photos):
    photo = shared / "photos/handwriting/lists/ruled-pen.jpg"
    shutil.copy(photo, photos())
    device = at_the_buzzer(switch_on(photos()), 1, "food")
    assert Cue.TIME_UP in device.heard
    device.press("Read it")
    call = ["score", "--list", str(photo), "--category", "food", "--json"]
    found = json.loads(CliRunner().invoke(main, call).stdout)
    assert device.said[-1] == f"Ann, {found['points']} points."
    assert {("LETTUCE", 4), ("PASTA", 2), ("GARLIC", 3), ("PIZZA", 2)} < {row[:2] for row in device.rows}
