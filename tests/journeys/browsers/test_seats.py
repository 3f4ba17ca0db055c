"""Seats, names and small screens in a browser, whatever the game."""

import pytest

from device.web import bridge
from tests.journeys.phones import Phone

LONG_NAMES = ("Wolfeschlegelsteinha", "W" * 20, "<img src=x>")


@pytest.mark.soak
def test_nothing_splits_or_spills_on_the_smallest_phone_with_the_longest_names(device, open_page):
    phone = open_page(LONG_NAMES[1], width=320, height=568)

    def check(name, text):
        phone.sees(text)
        for percent in (200, 100):
            phone.page.evaluate(f"document.documentElement.style.fontSize = '{percent}%'")
            phone.picture(f"320 at {percent}, {name}")

    others = [Phone(device, name) for name in (LONG_NAMES[0], LONG_NAMES[2])]
    check("set-up", LONG_NAMES[2])
    assert phone.page.locator("img").count() == 0
    device.start("Confabulation", device.setup.players)
    device.start_round("hippopotamuses and counterrevolutionaries")
    phone.enter("A word", "antidisestablishmentarianism")
    others[0].send("write", word="hippopotamuses")
    check("notepad", "ANTIDIS")
    device.stop_round()
    check("hand in", "typed 1 word")
    device.press("Score them")
    check("list", "ANTIDIS")

    device.app.conductor.run(device.evening.put_away)
    device.start("Skrabbil", LONG_NAMES)
    check("placing", "'s turn")
    device.place("A8", "Across", "KWAKKKWAKKKWAKK")
    check("guess", "guess it")
    phone.tap("Challenge this play")
    check("challenge", "a real word?")


@pytest.mark.soak
def test_a_phone_is_told_of_a_name_that_cannot_be_drawn_and_of_an_old_link(device, open_page):
    phone = open_page()
    phone.enter("A new name", "小明")
    phone.sees("The screen cannot show")
    assert phone.box("A new name").input_value() == "小明"
    phone.join("Ann")
    phone.tap("Leave this seat", "Leave this seat")
    phone.sees("Who are you?")
    device.evening.phones.stop()
    device.evening.phones.start()
    phone.sees("This link is out of date")
    phone.page.reload()
    assert phone.page.inner_text("h1") == "This link is out of date"


def test_a_guest_takes_over_from_a_dead_phone_and_puts_a_game_away_and_carries_it_on(device, open_page, monkeypatch):
    device.start("Classic", 2)
    ann, bob = Phone(device, "Ann"), open_page("Bob", width=360)
    device.place("H8", "Across", "CAT")
    bob.tap("More")
    bob.sees("How to play")
    assert (bob.page.get_by_role("button", name="Put this game away").count(), "Take over" in bob.text) == (0, False)
    bob.tap("Back")
    monkeypatch.setattr(bridge, "SILENT_AFTER", 3600)
    device.app.bridge._server.heard_at[ann.token] -= 3601
    bob.sees("Take over as host")
    bob.picture("host gone")
    bob.tap("Take over as host", "Take over as host", "More", "Put this game away", "Put it away")
    bob.sees("Or carry on a game")
    bob.picture("carry on")
    bob.tap(f"Classic, {device.evening.store.games()[0].started[:10]}: Ann 10, Bob 0")
    bob.tap("Free Ann's seat", "Free Ann's seat")
    bob.until(lambda: device.evening.phones.names == ["Bob"])
    assert (Phone(device, "Ann").view["host"], device.totals) == ("Bob", (10, 0))
