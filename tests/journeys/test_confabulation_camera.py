"""Confabulation through the real list and card readers."""

import json
import shutil

from click.testing import CliRunner

from device.cli import main
from device.flow.cues import Cue
from device.flow.views import Picture
from device.games.confabulation.practice import HANDS, LISTS, PLAYERS
from device.practice.pictures import hand_photo, list_photo, table_photo


def at_the_buzzer(device, players, category="animals"):
    device.start("Confabulation", players).start_round(category)
    device.wait_for("hand in")
    return device


def test_three_players_are_scored_from_one_photo_with_a_reason_for_every_word(switch_on, photos):
    lists = [(name, *words) for name, words in zip(PLAYERS, LISTS, strict=True)]
    device = at_the_buzzer(switch_on(photos(table_photo(lists, hands=HANDS[:1]), hand_photo(HANDS[1], 1))), 3)
    device.press("Read the lists")
    assert (device.lists["Bob"]["RABIT"], device.lists["Cara"]["CHAIR"]) == (0, 0)
    device.open_list("Ann")
    assert {("HORSES", 2, "counts as HORSE"), ("ZEBRA", 2, "your cards have no Z")} < set(device.rows)
    assert all(isinstance(row.ink, Picture) for row in device.view.panel.rows)
    device.press("Done")
    device.open_list("Bob")
    device.press("Photo and changes")
    device.choose("Read the cards")
    device.settle_row("DOLPHIN", "Show me")
    assert len(device.view.figure.layout.path) == 7
    device.press("OK", "Done", "Accept")
    device.wait_for("round over")
    assert device.totals == (9, 7, 6)
    assert [view.panel.lines[0][:3] for name, view in device.shown if name == "could have had"] == ["Bob", "Ann"]


def test_a_short_hand_is_questioned(switch_on, photos):
    device = at_the_buzzer(switch_on(photos(list_photo(["CAT", "ZEBRA"]), hand_photo(HANDS[0][:5]))), 1)
    device.press("Read the lists", "Photo and changes")
    device.choose("Read the cards")
    assert device.view.panel.headline == "I see 5 cards, not 6"
    device.press("Use these")
    assert [points for _, points, _ in device.rows] == [1, 0]


def test_running_out_of_photos_is_explained(switch_on, photos):
    device = at_the_buzzer(switch_on(photos()), 1)
    device.press("Read the lists")
    assert "no new photo" in device.view.panel.lines[0]


def test_the_device_and_the_command_agree_on_a_real_list(switch_on, shared, photos):
    photo = shared / "photos/handwriting/lists/ruled-pen.jpg"
    shutil.copy(photo, photos())
    device = at_the_buzzer(switch_on(photos()), 1, "food")
    assert Cue.TIME_UP in device.heard
    device.press("Read the lists")
    call = ["score", "--list", str(photo), "--category", "food", "--json"]
    found = json.loads(CliRunner().invoke(main, call).stdout)
    assert device.said[-1] == f"Ann, {found['points']} points."
    assert {("LETTUCE", 4), ("PASTA", 2), ("GARLIC", 3), ("PIZZA", 2)} < {row[:2] for row in device.rows}
