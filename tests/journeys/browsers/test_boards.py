"""Skrabbil and Classic in a browser."""

from dataclasses import replace
from typing import Literal

import pytest
from msgspec import Struct

from device.flow.inputs import Button
from device.flow.moves import Move
from engine.crossword.board import Tile
from tests.journeys.phones import Phone

OLD_IPHONE_WITHOUT_COOKIES = """
  delete AbortSignal.timeout; delete window.structuredClone; delete Array.prototype.at; delete Object.hasOwn;
  delete HTMLDialogElement.prototype.showModal;
  Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Denied", "SecurityError"); } });
"""


def free_seat(device, name):
    device.evening.phones.free(name)
    device.app.bridge.publish(device.app.conductor, changed=True)


def test_a_turn_of_skrabbil_is_played_on_an_old_iphone_with_storage_blocked(device, open_page):
    device.start("Skrabbil", 3)
    ann = open_page("Ann", before_load=OLD_IPHONE_WITHOUT_COOKIES)
    ann.tap("Enter the tiles", "G8 empty", "H8 empty, 2W")
    ann.picture("choose a square")
    ann.tap("Choose H8", "Across")
    ann.enter("The new tiles only", "worz")
    ann.sees("That's right")
    ann.picture("tiles")
    ann.tap("That's right")
    ann.enter("WORZ means…", "wars")
    ann.sees("is sealed for WORZ")
    ann.tap("H8 W")
    assert ann.box("The letter on H8").input_value() == "W"
    ann.picture("correct a tile")
    ann.enter("The letter on H8", "v")
    ann.sees("is sealed for VORZ")
    ann.picture("guess")
    ann.tap("Guessed")
    assert ann.in_view("Bob's turn")
    ann.picture("after the guess")
    assert (device.totals, device.game.turns[0].werds[0].meaning) == ((32, 32, 0), "WARS")


@pytest.mark.soak
def test_a_dialog_shows_things_as_they_are_and_closes_when_they_have_gone(device, open_page):
    device.start("Skrabbil", 3)
    cara = open_page("Cara")
    device.place("H8", "Across", "KWAK")
    device.press("Guessed")
    cara.tap("Challenge this play")
    cara.sees("Is KWAK a real word? If so, Ann's play scores nothing. A wrong challenge costs 20 points.")
    cara.picture("challenge")
    device.place("H9", "Down", "OOT")
    cara.sees("The game has moved on.")
    assert cara.page.get_by_role("dialog").count() == 0
    cara.sees_no("The game has moved on.")

    cara.tap("Challenge this play")
    free_seat(device, "Cara")
    cara.sees("Your seat has been freed")
    cara.page.evaluate("localStorage.setItem('number', 'NaN')")
    cara.tap("Cara", "Challenge this play", "Challenge this play")
    cara.until(lambda: device.screen == "drum roll")
    device.wait_for("challenge verdict")
    assert cara.in_view("Properly misspelled!")
    cara.picture("verdict")

    Phone(device, "Bob").send("retile", row=10, col=7, letter="t", blank=True)
    cara.tap("H11 T, a blank")
    assert cara.box("It is a blank").is_checked()
    cara.enter("The letter on H11", "p")
    cara.until(lambda: device.game.board[10, 7] == Tile("P", blank=True))

    class Swap(Struct):
        how: Literal["some", "all"]
        tiles: int

    made = []
    swap = Move("swap", "Swap tiles", ["Cara"], lambda _, given: made.append(given), takes=Swap)
    device.evening.kits = {"Skrabbil": replace(device.evening.kit, moves=lambda *_: [swap])}
    device.app.bridge.publish(device.app.conductor, changed=True)
    cara.tap("Swap tiles")
    cara.page.get_by_role("combobox").select_option("all")
    cara.enter("tiles", "7")
    cara.until(lambda: made == [Swap("all", 7)])


@pytest.mark.soak
def test_classic_is_played_in_a_browser(device, open_page):
    device.start("Classic", 2, minutes=10)
    ann, bob = open_page("Ann"), open_page("Bob")
    ann.tap("Start the clock")
    device.place("H8", "Across", "KWAK")
    bob.sees("Ann: KWAK, 30")
    bob.picture("classic-turn")
    bob.tap("Challenge this play")
    bob.sees("A wrong challenge loses a turn.")
    bob.picture("classic-challenge")
    bob.page.locator(".dialog .yes").tap()
    bob.until(lambda: device.screen == "drum roll")
    device.wait_for("challenge verdict")
    ann.sees("KWAK is not in the word list.")
    ann.picture("classic-verdict")
    bob.tap("Carry on", "More", "End the game", "We are stopping early", "That's right")
    ann.tap("Yes")
    bob.until(lambda: device.game.over)


def test_a_misread_tile_is_corrected_on_the_verdict_and_only_the_table_overrules(device, open_page):
    device.start("Classic", 2, minutes=10)
    ann, bob = Phone(device, "Ann"), open_page("Bob", width=360)
    device.press("Start the clock")
    device.place("H8", "Across", "CAT")
    bob.tap("Enter the tiles")
    bob.sees("Where is the first new tile?")
    assert "Hold NO" not in bob.text
    bob.picture("which square")
    bob.tap("K8 empty", "Choose K8", "Across")
    bob.enter("The new tiles only", "z")
    bob.tap("That's right")
    bob.sees("Bob: CATZ")
    ann.make("Challenge this play")
    device.wait_for("challenge verdict")
    bob.tap("Overrule me")
    bob.sees("Let Bob's CATZ stand?")
    bob.picture("motion")
    assert device.totals == (10, 0)
    ann.send("vote", yes=False)
    device.hold(Button.NO)
    ann.make("Challenge this play")
    device.wait_for("challenge verdict")
    bob.sees("Not a word!")
    bob.tap("K8 Z")
    bob.enter("The letter on K8", "s")
    bob.until(lambda: device.totals != (10, 0))
    assert device.totals == (10, 6)


def test_a_phone_browses_the_dikshunary_and_leaves_the_device_alone(device, open_page):
    device.start("Skrabbil", 3)
    for square, way, letters in (("H8", "Across", "KWAK"), ("I9", "Down", "URM")):
        device.place(square, way, letters)
        device.press("Guessed", "That's it")
    device.place("I11", "Across", "ILK")
    cara = open_page("Cara", width=360)
    cara.tap("Dikshunary")
    cara.sees("quack, by Ann")
    cara.picture("dikshunary")
    assert cara.page.locator(".letters button").all_inner_texts() == ["K", "W"]  # MILK is still being guessed.
    cara.page.locator(".letters button").last.tap()
    cara.sees("worm, by Bob")
    assert device.screen == "guess"
