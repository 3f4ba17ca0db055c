"""The memory of all the device's processes together, over an evening. It needs an installed voice.

usage: python -m tools.benchmarks.memory [--half-resolution]

The device plays all three games in a process of its own, with the ribbon camera's worker and the natural voice, while
eight phones follow it from this one. The clock leaps over the idle minutes, so the voice has more left to render during
readings than it really would. PSS counts a shared page once, in shares, so run nothing else that uses these libraries.
"""

import asyncio
import multiprocessing
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path

from aiohttp import ClientError, ClientSession

from device.cli.voice import stock_texts
from device.demo.pilot import HandClock
from device.hardware.natural.cache import ClipCache
from device.hardware.voice import Voice
from device.home import Home
from device.settings import CameraSettings, Settings
from tools.benchmarks import evening
from tools.benchmarks.bench import device, family, fresh_clips, live_camera, memory, read_ahead
from tools.benchmarks.phones import Phone

PHONES = (*evening.PLAYERS, "Ann", "Bob", "Cara", "Dev")
SAMPLE_SECONDS = 0.002
NEAR_THE_PEAK = 15  # MB of RSS. PSS is slow to read, so it is read only this near.


@contextmanager
def as_just_installed() -> Iterator[None]:
    """The voice has the stock clips that `voice install` rendered, and no others."""
    voice = Voice(Settings()).natural
    assert voice
    installed = ClipCache(Home.find().spoken, voice)
    with fresh_clips():
        clips = ClipCache(Home.find().spoken, voice)
        for text in stock_texts():
            if clip := installed.get(text):
                clips.put(text, clip)
        yield


def play(photos: dict[str, list[Path]], camera: CameraSettings, parent: Connection) -> None:
    """Tells the parent its address, and then each game and screen as it comes up."""
    with as_just_installed(), device("Skrabbil", HandClock(), phones=True) as pilot, live_camera(pilot, camera) as lay:
        pilot.app.rig.speaker.warm_up()
        parent.send(pilot.app.bridge.address)
        while len(pilot.app.evening.phones.joined) < len(PHONES):
            pilot.app.tick(pilot.app.patience())
        shown: list[Path] = []
        screens = [""]

        def show(photo: Path) -> None:
            lay(photo)
            shown.append(photo)
            if len(shown) % 2:  # The others are read when YES is pressed.
                read_ahead(pilot)

        def report() -> None:
            if (screen := f"{pilot.app.evening.kit.title}, {pilot.screen}") != screens[-1]:
                screens.append(screen)
                parent.send(screen)

        pilot.on_tick = report
        evening.play(pilot, show, photos)
        assert not pilot.app.rig.speaker.problem


async def follow(address: str) -> None:
    async def watch(name: str) -> None:
        phone = await Phone(session, address).join(name)
        with suppress(ClientError):  # The device has been switched off.
            while True:
                await phone.next_view()

    async with ClientSession() as session:
        await asyncio.gather(*map(watch, PHONES))


def name_of(process: int) -> str:
    """A worker's module, or else the program."""
    words = Path(f"/proc/{process}/cmdline").read_text().split("\0")
    return words[2].rpartition(".")[2] if words[1:2] == ["-m"] else Path(words[0]).name


def main(camera: CameraSettings) -> None:
    if Voice(Settings()).natural is None:
        raise SystemExit("Run `wordwarden voice install` first.")
    context = multiprocessing.get_context("spawn")
    news, parent = context.Pipe(duplex=False)
    program = context.Process(target=play, args=(evening.photos(), camera, parent))
    program.start()
    assert program.pid
    threading.Thread(target=asyncio.run, args=[follow(news.recv())], daemon=True).start()
    screen, most_resident, peak = "", 0.0, (0.0, "", dict[str, float]())
    while program.is_alive():
        while news.poll():
            screen = news.recv()
        with suppress(OSError):  # A process has just ended.
            # A program that is being started has its parent's name and memory for a moment, and counts once.
            processes = {name_of(each): each for each in reversed(family(program.pid))}
            resident = sum(memory("VmRSS", each) for each in processes.values())
            most_resident = max(most_resident, resident)
            if resident > most_resident - NEAR_THE_PEAK:
                shares = {name: memory("Pss", each, "smaps_rollup") for name, each in processes.items()}
                peak = max(peak, (sum(shares.values()), screen, shares), key=lambda each: each[0])
        time.sleep(SAMPLE_SECONDS)
    if program.exitcode:
        raise SystemExit("The evening did not reach its end.")
    total, screen, shares = peak
    print(f"Peak PSS: {total:.0f} MB ({screen}): {', '.join(f'{name} {size:.0f}' for name, size in shares.items())}")
    print(f"Peak RSS, which counts shared pages in each process: {most_resident:.0f} MB")


if __name__ == "__main__":
    main(CameraSettings(full_resolution="--half-resolution" not in sys.argv))
