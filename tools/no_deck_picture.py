"""Plays a round from three phones with no deck, by touch in Chromium, and draws docs/no-deck.png from it."""

import io
import os
import shutil
import tempfile
from itertools import islice
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from device.home import Home
from tests.journeys.browser import BrowserPhone
from tests.journeys.device import Device
from tests.journeys.fingers import Finger, words_to_trace

NAMES = ("Ann", "Bob", "Cara")
WIDTH, HEIGHT = 360, 640
SIDE = 11
GAP = 16
SEED = 3


def play(device: Any, phones: list[Any]) -> list[bytes]:
    """Each phone is pictured at another step of a word, and the host's again when the round is scored."""
    host, pictures = phones[0], []
    for phone, name in zip(phones, NAMES, strict=True):
        phone.join(name)
    host.tap("Start the game")
    host.enter("Your own category", "animals")
    host.sees("Animals")
    device.evening.chance.seed(SEED)
    host.tap("Start the clock")
    host.until(lambda: device.screen == "countdown")
    device.wait_for("clock")
    for player, phone in enumerate(phones):
        finger = Finger(phone, SIDE)
        phone.find(phone.page.locator(".mat .outline"))
        *done, (_, strokes) = sorted(
            islice(words_to_trace(device, player, SIDE, SIDE), 2 + 2 * player), key=lambda each: len(each[0])
        )
        for word, each in done:
            finger.stroke(*each)
            phone.sees(word)
            phone.tap("Spread out")
        device.wait(20)
        phone.until(lambda phone=phone: phone.page.evaluate("document.getAnimations().length") == 0)
        finger.stroke(*strokes, lift=False)
        phone.page.wait_for_timeout(400)
        pictures.append(phone.page.screenshot())
        finger.lift()
        phone.until(lambda player=player, done=done: len(device.typed(NAMES[player]).words) > len(done))
    device.wait_for("hand in")
    host.tap("Score them", "Accept")
    host.until(lambda: device.screen != "lists")
    device.wait_for("could have had")
    host.sees("you could have had")
    pictures.append(host.page.screenshot())
    device.wait_for("round over")
    host.tap("End the game")
    host.until(lambda: device.game.over)
    print(dict(zip(NAMES, device.totals, strict=True)))
    return pictures


def main() -> None:
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "GPIOZERO_PIN_FACTORY": "mock"}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        device = Device(Home(Path(folder)), phones=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        windows = (browser.new_context(has_touch=True, is_mobile=True) for _ in NAMES)
        pictures = play(device, [BrowserPhone(each, device, None, width=WIDTH, height=HEIGHT) for each in windows])
        device.switch_off()
    sheet = Image.new("RGB", (len(pictures) * (WIDTH + GAP) - GAP, HEIGHT), "white")
    for place, picture in enumerate(pictures):
        sheet.paste(Image.open(io.BytesIO(picture)), (place * (WIDTH + GAP), 0))
    sheet.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        Path(__file__).parents[1] / "docs/no-deck.png", optimize=True
    )


if __name__ == "__main__":
    main()
