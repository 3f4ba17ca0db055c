"""A fault in the program never ends the evening."""

from dataclasses import replace

import pytest

from device import screens
from device.games.kits import KITS
from device.games.skrabbil import challenging, guessing
from tests.journeys.phones import Phone

pytestmark = pytest.mark.faulty


def fail(*_, **__):
    raise ZeroDivisionError


@pytest.fixture
def device(switch_on):
    device = switch_on(phones=True).start("Skrabbil", 3)
    device.place("H8", "Across", "KWAK")
    return device


def test_a_fault_in_an_action_is_logged_and_shown_and_the_game_goes_on(device, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(guessing, "_verdict", fail)
        device.press("Guessed")
    assert (device.screen, "ZeroDivisionError" in device.view.notice) == ("guess", True)
    assert "ZeroDivisionError" in caplog.text
    device.press("Guessed")
    assert (device.totals, device.view.notice) == ((30, 30, 0), "")


def test_a_page_that_keeps_failing_lets_the_game_be_put_away_even_at_power_on(device, monkeypatch):
    monkeypatch.setattr(guessing, "guessing", fail)
    device.restart()
    assert device.screen == "stuck"
    device.press("Try again", "Put this game away")
    assert (device.screen, len(device.evening.store.games())) == ("home", 1)


def test_the_move_that_leads_to_a_failing_page_can_be_undone(device, monkeypatch):
    monkeypatch.setattr(guessing, "guessing", fail)
    device.press("Missed", "Undo the last move", "Undo the last move")
    assert (device.screen, device.game.turns) == ("placing", ())


def test_a_screen_that_cannot_be_drawn_gives_way_to_one_that_can(device, monkeypatch):
    draw = screens.draw
    with monkeypatch.context() as patch:
        patch.setattr(screens, "draw", lambda surface, view, **how: fail() if view.figure else draw(surface, view))
        device.press("Guessed")
        device.wait(0)
        device.wait(0)
        assert device.screen == "stuck"
    device.press("Try again")
    assert (device.screen, device.totals) == ("placing", (30, 30, 0))


def test_a_fault_in_a_request_is_told_to_the_phone_and_the_table(device, monkeypatch):
    bob = Phone(device, "Bob")
    monkeypatch.setattr(challenging, "_challenge", fail)
    assert "went wrong" in bob.send("challenge")
    assert (device.screen, "went wrong" in device.view.notice) == ("guess", True)


def test_a_fault_in_the_phones_views_leaves_the_buttons_working(device, monkeypatch):
    Phone(device, "Bob")
    monkeypatch.setitem(KITS, "Skrabbil", replace(KITS["Skrabbil"], phone_view=fail))
    device.restart()
    assert "went wrong" in device.view.notice
    device.press("Guessed")
    assert device.totals == (30, 30, 0)


def test_a_fault_in_a_games_lines_is_reported_at_power_on_and_the_game_goes_on(device, monkeypatch):
    monkeypatch.setitem(KITS, "Skrabbil", replace(KITS["Skrabbil"], lines=fail))
    device.restart()
    assert "went wrong" in device.view.notice
    device.press("Guessed")
    assert device.totals == (30, 30, 0)


@pytest.mark.parametrize("key", ["setup", "comfort", "seats"])
@pytest.mark.parametrize("wrong", [7, ["x"], {"game": [], "players": 3, "skrabbil": {"device_tries": "x"}, "seats": 1}])
def test_a_note_of_the_wrong_shape_gives_defaults_and_keeps_every_game(device, key, wrong):
    device.evening.store.set_note(key, wrong)
    device.restart()
    device.restart()
    assert (device.screen, device.view.notice, list(device.home.folder.glob("*damaged*"))) == ("guess", "", [])
