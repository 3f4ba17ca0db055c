"""The phone page in real headless Chromium, at phone size."""

import os
import shutil
import socket
import time

import cv2
import pytest
from playwright.sync_api import sync_playwright

from device.practice.pictures import list_photo

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PATIENCE = 60

pytestmark = pytest.mark.skipif(not (CHROMIUM or os.environ.get("CI")), reason="needs chromium on the PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def device(switch_on):
    """On a port that it keeps through a restart."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    device = switch_on(port=port)
    device.press("Menu")
    device.choose("Join by phone")
    return device


@pytest.fixture
def join(browser, device, gallery):
    phones = []

    def join(name):
        phones.append(Phone(browser, device, gallery.folder))
        phones[-1].join(name)
        return phones[-1]

    yield join
    for phone in phones:
        phone.page.context.close()
    assert [error for phone in phones for error in phone.errors] == []


class Phone:
    def __init__(self, browser, device, folder):
        self.device, self.folder, self.errors = device, folder, []
        context = browser.new_context(viewport={"width": 375, "height": 667}, is_mobile=True, has_touch=True)
        self.page = context.new_page()
        self.page.on("pageerror", self.errors.append)
        self.page.goto(device.app.bridge.address)

    def until(self, condition):
        """Turn the device's loop until the condition holds."""
        give_up = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < give_up, f"{self.device.screen}: {self.page.inner_text('body')}"
            self.device.app.tick(0.02)
        self.device.settle()

    def find(self, locator):
        self.until(locator.first.is_visible)
        return locator.first

    def sees(self, text):
        self.until(lambda: text in self.page.inner_text("body"))

    def tap(self, name):
        self.find(self.page.get_by_role("button", name=name, exact=True)).tap()

    def enter(self, label, text):
        box = self.find(self.page.get_by_placeholder(label))
        box.fill(text)
        box.press("Enter")

    def write(self, *words):
        for word in words:
            self.enter("A word", word)
        self.sees(words[-1].upper())

    def join(self, name):
        self.sees("Who are you?")
        self.picture("join")
        if self.page.get_by_role("button", name=name, exact=True).count():
            self.tap(name)
        else:
            self.enter("A new name", name)
        self.find(self.page.locator(".seat"))

    def picture(self, name):
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 375
        if self.folder:
            self.page.screenshot(path=self.folder / "phone" / f"{name}.png", full_page=True)


def test_three_phones_and_a_paper_list_play_a_round(device, join, tmp_path):
    markup = "<img src=x>"
    ann, bob, cara = join("Ann"), join("Bob"), join(markup)
    ann.enter("Another player", "Dev")
    ann.find(ann.page.get_by_label("Extra time for Dev"))
    ann.page.get_by_label("Cards in a hand").select_option("5")
    ann.until(lambda: device.setup.rules.cards == 5)
    ann.picture("set-up")
    ann.tap("Start the game")
    ann.enter("Your own category", "birds")
    bob.sees("Birds")
    device.press("Start the clock", "Skip")

    ann.write("robins", "eagle", "penguin")
    bob.write("ostrich", "wren")
    cara.write("heron", "crane")
    box = ann.page.get_by_placeholder("A word")
    assert [box.get_attribute(name) for name in ("autocorrect", "spellcheck", "autocomplete")] == [
        "off",
        "false",
        "off",
    ]
    bob.tap("Rub out WREN")
    bob.until(lambda: "WREN" not in bob.page.inner_text("body"))
    device.wait(30)
    ann.page.reload()
    ann.sees("PENGUIN")
    ann.sees("2:30")
    ann.picture("notepad")
    assert "ROBINS" not in bob.page.content()

    device.restart()
    cara.sees("paused")
    device.press("Carry on")
    bob.page.context.set_offline(True)
    bob.enter("A word", "owl")
    bob.sees("Looking for the device")
    bob.page.context.set_offline(False)
    bob.sees("OWL")
    device.wait_for("hand in")
    device.press(*["Score it", "Next player"] * 3)
    cv2.imwrite(str(tmp_path / "paper.jpg"), list_photo(["SPARROW", "DUCK"]))
    ann.find(ann.page.get_by_text("Photograph Dev's list")).locator("input").set_input_files(tmp_path / "paper.jpg")
    bob.sees("SPARROW")

    bob.tap("Object to CRANE")
    bob.picture("objection")
    bob.tap("It does not fit the category")
    ann.tap("No")
    cara.sees("0 yes, 1 no")
    cara.picture("vote")
    bob.tap("No")
    cara.tap("No")
    ann.sees("not in the category")
    ann.picture("lists")
    device.press("Read the scores")
    device.wait_for("round over")
    assert device.totals == (8, 5, 2, 5)
    ann.sees(markup)
    assert ann.page.locator("img").count() == 0

    device.press("End the game")
    with bob.page.expect_download() as download:
        bob.tap("Take the recap home")
    assert "OSTRICH" in download.value.path().read_text()


def test_a_sealed_word_survives_a_restart_and_comes_out_after_the_steal(device, join):
    ann, bob, cara = join("Ann"), join("Bob"), join("Cara")
    ann.page.get_by_label("Game").select_option("Skrabbil")
    ann.sees("50 for seven tiles")
    ann.tap("Start the game")
    ann.until(lambda: device.screen == "placing")
    device.place("F8", "Across", "REIIYNZ")
    bob.tap("K8 N")
    bob.picture("correct a tile")
    bob.enter("The right letter", "h")
    ann.find(ann.page.get_by_placeholder("REIIYHZ means"))
    ann.picture("seal")
    ann.enter("REIIYHZ means", "rays")
    ann.sees("REIIYHZ is sealed")
    device.press("Missed")
    device.restart()
    cara.page.reload()
    cara.sees("REIIYHZ")
    cara.picture("steal")
    assert not any("RAYS" in phone.page.content().upper() for phone in (ann, bob, cara))
    device.press("Stolen", "Skip")
    bob.sees("means RAYS")
    cara.enter("Sounds like", "raise")
    bob.sees("They sound the same.")
    bob.picture("after the steal")
    bob.tap("Challenge this play")
    bob.tap("Challenge")
    bob.until(lambda: device.screen == "drum roll")
    assert device.totals == (0, -20, 64)
