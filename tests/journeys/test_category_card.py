"""A printed category card is shown to the camera, and played like one of ours (ruling C8)."""

import numpy as np
import pytest

from device.games.confabulation.reader import category_card
from device.practice.pictures import list_photo
from tests.journeys.papers import INK, OUTLINE, Papers, paper
from tools.benchmarks.category_cards import deck_card, photographed
from vision.printed import PrintedItem, PrintedList

CARD = ["Birds", "Things in a shed", "Musical instruments", "Rivers", "Words that end in Y", "Sports"]


def show_card(device):
    device.start("Confabulation", 1).press("More", "Choose")
    return device


def play_round(device, *words):
    Papers(device, [paper(0, *words)])
    device.press("Start the clock", "Skip")
    device.stop_round()
    device.press("Read the lists")
    rows = device.rows
    device.press("Accept", "Skip", "Next round")
    return [points for _, points, _ in rows]


@pytest.fixture
def misread(switch_on, photos, monkeypatch):
    items = [PrintedItem(text=text, sure=True, rivals=(), crop=INK, outline=OUTLINE) for text in CARD]
    items[0] = PrintedItem(text="BINDS", sure=False, rivals=("BIRDS",), crop=INK, outline=OUTLINE)
    monkeypatch.setattr(category_card, "read_category_card", lambda *_: PrintedList(tuple(items), OUTLINE))
    return show_card(switch_on(photos(INK)))


def test_a_card_is_read_and_played_in_order_with_the_referees_help_through_a_restart(switch_on, photos):
    device = show_card(
        switch_on(photos(list_photo(["ROBIN"]), photographed(np.random.default_rng(1), deck_card(CARD))))
    )
    assert "no category card" in device.view.panel.lines[0]
    device.press("Look again")
    assert [label for label, *_ in device.rows] == CARD
    device.press("Play in order")
    assert play_round(device, "ROBIN", "CALCULATOR") == [2, 0]
    device.restart()
    assert (device.view.panel.headline, device.view.panel.lines[0]) == ("Things in a shed", "Your card, line 2.")


def test_a_misread_line_is_mended_in_two_presses_or_when_its_turn_comes(misread):
    misread.press("Change", "Choose", "Play in order")
    assert misread.view.panel.headline == "Birds"
    misread.press("More")
    misread.choose("Correct the card", "Birds", "Leave it out")
    misread.press("Play in order")
    assert misread.view.panel.headline == "Things in a shed"


def test_the_die_gives_each_category_once_and_then_says_that_the_card_is_done(misread):
    misread.press("Roll the die")
    called = []
    for _ in CARD:
        called.append(misread.view.panel.headline)
        play_round(misread, "CAT")
    assert sorted(called) == sorted(["Binds", *CARD[1:]])
    assert "You have played this one" in misread.view.panel.lines[1]
