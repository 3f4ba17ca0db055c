"""The phone page in WebKit, the engine of every iPhone's browser. Playwright cannot drive Debian's build of it."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.journeys.browser import PATIENCE, SPLIT_OR_SPILLED_WORDS, button_named
from tests.journeys.phones import Phone

ENTER = "\ue007"
WATCH_FOR_ERRORS = "window.errors = []; addEventListener('error', ({ message }) => errors.push(message));"

pytestmark = [
    pytest.mark.soak,
    pytest.mark.skipif(
        not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")), reason="needs webkit2gtk-driver and xvfb"
    ),
]


class WebKitPhone:
    """Speaks WebDriver, and turns the device's loop while it waits."""

    def __init__(self, device, port):
        self.device, self._address = device, f"http://127.0.0.1:{port}/session"
        self._address += "/" + self.until(lambda: self._call("", capabilities={}))["sessionId"]
        self.open()

    def open(self):
        self._call("/url", url=self.device.app.bridge.address)
        self.run(WATCH_FOR_ERRORS)

    def _call(self, path, **body):
        request = Request(self._address + path, json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return json.load(reply)["value"]

    def run(self, script):
        return self._call("/execute/sync", script=script, args=[])

    def until(self, attempt):
        """An element that is not there yet is an HTTP error."""
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            self.device.app.tick(0.03)
            self.device.settle()
            with suppress(OSError):
                if found := attempt():
                    return found
        raise AssertionError(f"{self.device.screen}: {self.run('return document.body.innerText')!r}")

    def sees(self, text):
        self.until(lambda: text in self.run("return document.body.innerText"))
        assert self.run(f"return [errors, ({SPLIT_OR_SPILLED_WORDS})()]") == [[], []]

    def _element(self, xpath):
        (name,) = self.until(lambda: self._call("/element", using="xpath", value=xpath)).values()
        self.until(lambda: self.run("return !document.body.classList.contains('resting')"))
        return f"/element/{name}"

    def tap(self, *names):
        for name in names:
            self._call(f"{self._element(button_named(name))}/click")

    def enter(self, label, text):
        self._call(self._element(f'//input[@aria-label="{label}"]') + "/value", text=text + ENTER)

    def join(self, name):
        self.enter("A new name", name)
        self.sees("Leave this seat")


@pytest.fixture(scope="module")
def driver():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as process:
        yield port
        os.killpg(process.pid, signal.SIGTERM)


def test_each_game_is_played_in_webkit(switch_on, driver):
    device = switch_on(phones=True).last_time("Confabulation", 2)
    ann = WebKitPhone(device, driver)
    ann.join("Ann")
    bob = Phone(device, "Bob")
    ann.tap("Start the game")
    ann.enter("Your own category", "birds")
    ann.sees("Birds")
    ann.tap("Start the clock", "Skip")
    ann.enter("A word", "robins, eagle")
    ann.sees("EAGLE")
    bob.send("write", word="crane")
    ann.open()  # As a reload would.
    ann.tap("Rub out EAGLE")
    ann.sees("Rubbed out")
    ann.tap("Time is up", "Stop", "Skip", "Score them", "Object to CRANE", "It does not fit the category")
    ann.sees("Does CRANE fit")
    bob.send("vote", yes=False)
    ann.tap("Accept", "Skip")
    ann.sees("After round 1")
    assert device.totals == (2, 0)

    for title, ending, totals in (("Skrabbil", "Guessed", (30, 30, 0)), ("Classic", "More", (30, 0, 0))):
        device.app.conductor.run(device.evening.put_away)
        device.start(title, 3)
        ann.tap("Enter the tiles", "H8 empty, 2W", "Choose H8", "Across")
        ann.enter("The new tiles only", "kwak")
        ann.tap("That's right", ending)
        ann.sees("KWAK")
        ann.until(lambda totals=totals: device.totals == totals)
    ann.tap("Dikshunary")
    ann.sees("by Ann")
