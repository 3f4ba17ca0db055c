"""The phone page in real headless Chromium. Seats that only keep it company speak plain HTTP, which is cheaper."""

import os
import shutil
import socket
from dataclasses import replace
from typing import Literal

import cv2
import pytest
from msgspec import Struct
from playwright.sync_api import sync_playwright

from device.flow.inputs import Button
from device.flow.moves import Move
from device.practice.pictures import list_photo
from device.web import bridge, routes
from engine.crossword.board import Tile
from tests.journeys.browser import BrowserPhone
from tests.journeys.phones import Phone

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
FRUGAL = ["--disable-gpu", "--disable-software-rasterizer"]
LONG_NAMES = ("Wolfeschlegelsteinha", "W" * 20, "<img src=x>")
OLD_IPHONE_WITHOUT_COOKIES = """
  delete AbortSignal.timeout; delete window.structuredClone; delete Array.prototype.at; delete Object.hasOwn;
  delete HTMLDialogElement.prototype.showModal;
  Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Denied", "SecurityError"); } });
"""

pytestmark = pytest.mark.skipif(not (CHROMIUM or os.environ.get("CI")), reason="needs chromium on the PATH")


@pytest.fixture(scope="module")
def window(gallery):
    """A window is costly, so the tests share one. Storage goes by the port, so each test has its own."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, *FRUGAL])
        window = browser.new_context(has_touch=True, device_scale_factor=2 if gallery.folder else 1)
        window.new_page()  # Keeps it open.
        yield window
        browser.close()


@pytest.fixture
def device(switch_on):
    """On a port that it keeps through a restart."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return switch_on(port=port, phones=True)


@pytest.fixture
def open_page(window, device, gallery):
    phones = []

    def open_page(name=None, **options):
        own_storage = window.browser.new_context(has_touch=True) if phones else window
        phones.append(BrowserPhone(own_storage, device, gallery.folder, **options))
        if name:
            phones[-1].join(name)
        return phones[-1]

    yield open_page
    for phone in phones:
        (phone.page if phone.page.context is window else phone.page.context).close()
    assert [error for phone in phones for error in phone.errors] == []


def words_of(device, name):
    return list(device.typed(name).words)


def free_seat(device, name):
    device.evening.phones.free(name)
    device.app.bridge.publish(device.app.conductor, changed=True)


def test_a_game_of_confabulation_is_played_from_phones_alone(device, open_page):
    ann = open_page()
    ann.sees("Who are you?")
    ann.picture("join")
    ann.join("Ann")
    bob = Phone(device, "Bob")
    ann.box("Cards in a hand").select_option("5")
    ann.until(lambda: device.setup.rules.cards == 5)
    ann.box("Word cards").select_option("real")
    ann.until(lambda: device.setup.rules.deals is False)
    ann.sees("Ann and Bob")
    ann.picture("set-up")
    ann.tap("Start the game")
    ann.enter("Your own category", "birds")
    ann.sees("Birds")
    ann.picture("category")
    ann.tap("Start the clock", "Skip")

    ann.enter("A word", "robins, eagle")
    ann.enter("A word", "wren")
    bob.send("write", word="ostrich, crane")
    assert [ann.box("A word").get_attribute(name) for name in ("autocorrect", "spellcheck")] == ["off", "false"]
    ann.button("Rub out WREN").dblclick()
    ann.sees("Rubbed out")
    assert words_of(device, "Ann") == ["ROBINS", "EAGLE"]
    ann.picture("notepad")
    ann.tap("Time is up", "Stop", "Skip", "Score them")
    ann.sees("OSTRICH")
    ann.picture("list")

    ann.tap("Object to CRANE")
    ann.picture("objection")
    ann.tap("It does not fit the category")
    assert ann.in_view("Does CRANE fit")
    assert ann.in_view("0 yes, 1 no")
    ann.picture("vote")
    bob.send("vote", yes=False)
    ann.tap("Accept", "Skip")
    ann.sees("After round 1")
    ann.tap("End the game")
    ann.sees("Ann asks the table")
    bob.send("vote", yes=True)
    ann.tap("Skip")
    assert ann.in_view("Everyone shares the win!")
    ann.picture("final scores")
    assert device.totals == (4, 4)
    with ann.page.expect_download() as download:
        ann.tap("Take the recap home")
    assert "OSTRICH" in download.value.path().read_text()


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


def test_no_word_is_lost_to_a_restart_a_reload_or_a_refusal(device, open_page):
    device.start("Confabulation", 2)
    ann = open_page("Ann")
    device.start_round("birds")
    ann.enter("A word", "r2d2")
    ann.sees("cannot have digits")
    device.switch_off()
    ann.page.get_by_label("A word").fill("owl")
    ann.page.keyboard.press("Enter")
    ann.page.keyboard.type("owl")
    ann.page.keyboard.press("Enter")
    ann.page.keyboard.type("ro")
    ann.page.get_by_text("Looking for the device").wait_for()
    assert ann.text.count("OWL\nwaiting to be sent") == 1
    ann.picture("offline")
    device.switch_on()
    ann.page.reload()
    ann.until(lambda: words_of(device, "Ann") == ["OWL"])
    ann.sees("paused")
    assert ann.box("A word").input_value() == "ro"
    ann.tap("Edit r2d2")
    assert ann.box("A word").input_value() == "ro, r2d2"


@pytest.mark.soak
def test_a_hanging_network_is_reported_and_a_word_typed_in_time_counts_after_the_buzzer(device, open_page):
    device.start("Confabulation", 2)
    ann = open_page("Ann")
    device.start_round("birds")
    ann.sees("Only you can see")
    held = []
    ann.page.route("**/*", lambda route: held.append(route))
    ann.enter("A word", "owl")
    ann.page.get_by_text("Looking for the device").wait_for(timeout=10_000)
    assert ann.page.get_by_role("timer").get_by_role("img").get_attribute("aria-label").startswith("2:")
    device.wait_for("hand in")
    ann.page.unroute("**/*")
    ann.until(lambda: words_of(device, "Ann") == ["OWL"])
    ann.sees_no("Looking for the device")
    assert device.typed("Ann").late == ()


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
def test_a_photo_is_shrunk_and_is_for_the_list_that_was_wanted_when_the_camera_opened(device, open_page, tmp_path):
    device.start("Confabulation", 1)
    ann = open_page("Ann")
    device.start_round("birds")
    device.stop_round()
    cv2.imwrite(
        str(tmp_path / "big.jpg"),
        cv2.resize(list_photo(["SPARROW", "DUCKS", "PENGWIN", "TABLE", "WOODPECKER"]), None, fx=2, fy=2),
    )
    (tmp_path / "bad.jpg").write_bytes(b"not a photo")

    def open_camera(label):
        with ann.page.expect_file_chooser() as camera:
            ann.tap(label)
        assert camera.value.element.get_attribute("capture") == "environment"
        return camera.value

    open_camera("Photograph the lists").set_files(tmp_path / "bad.jpg")
    assert ann.in_view("I cannot read that")
    open_camera("Photograph the lists").set_files(tmp_path / "big.jpg")
    ann.sees("SPARROW")
    ann.until(lambda: ann.page.evaluate("[...document.images].filter((ink) => ink.naturalWidth).length") == 5)
    ann.picture("photographed list")
    ann.tap("TABLE")
    ann.until(lambda: ann.page.evaluate("document.querySelector('.picture')?.naturalWidth"))
    ann.picture("one word")
    ann.tap("Back")
    assert max(cv2.imread(str(max(device.home.photos.iterdir()))).shape) == 2600

    camera = open_camera("Photograph Ann's cards")
    device.press("Accept")
    moves = len(device.match.log)
    camera.set_files(tmp_path / "big.jpg")
    ann.sees("The game has moved on")
    assert len(device.match.log) == moves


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


def test_a_refused_word_is_shown_only_in_its_round(device, open_page):
    device.start("Confabulation", 1)
    ann = open_page("Ann")
    device.start_round("birds")
    ann.enter("A word", "r2d2")
    ann.sees("R2D2")
    device.app.conductor.run(device.evening.put_away)
    device.start("Confabulation", 1).start_round("fish")
    ann.sees("Fish")
    assert "R2D2" not in ann.text


def test_a_page_left_open_across_an_upgrade_reloads_itself_and_keeps_its_unsent_words(device, open_page, monkeypatch):
    device.start("Confabulation", 2)
    ann = open_page("Ann")
    device.start_round("birds")
    ann.box("A word")
    device.switch_off()
    ann.page.get_by_label("A word").fill("owl")
    ann.page.keyboard.press("Enter")
    ann.page.keyboard.type("ro")
    monkeypatch.setattr(routes, "build", lambda: "newer")
    device.switch_on()
    ann.find(ann.page.locator("html[data-build=newer] .seat"))
    ann.until(lambda: words_of(device, "Ann") == ["OWL"])
    assert ann.box("A word").input_value() == "ro"
