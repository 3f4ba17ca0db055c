"""The memory of all the device's processes together, over an evening. It needs an installed voice.

usage: python -m tools.benchmarks.memory [--half-resolution]

The device plays all three games in a process of its own, with the ribbon camera's worker and the natural voice, while
eight phones follow it from this one. The clock leaps over the idle minutes, so the voice has more left to render during
readings than it really would.

The figure is their PSS as it would be with nothing else running: all that is resident, with shared libraries counted
once. The kernel's own PSS is lower whenever another program, such as this one, takes a share of those.
"""

import asyncio
import multiprocessing
import re
import sys
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path

from aiohttp import ClientError, ClientSession

from device.cli.voice import stock_texts
from device.demo.pilot import HandClock
from device.hardware.natural.cache import ClipCache
from device.hardware.voice import Voice
from device.settings import CameraSettings, Settings
from tools.benchmarks import evening
from tools.benchmarks.bench import device, family, fresh_clips, live_camera, memory, read_ahead
from tools.benchmarks.phones import Phone

PHONES = (*evening.PLAYERS, "Ann", "Bob", "Cara", "Dev")
SAMPLE_SECONDS = 0.002
SCREENS_SHOWN = 12
RECOUNT_SECONDS = 1.0  # What is shared changes slowly, and is slow to count.
MAPPED_FILE = re.compile(r" (/\S+)\n.*?^Rss: +(\d+).*?^Anonymous: +(\d+)", re.DOTALL | re.MULTILINE)


@contextmanager
def as_just_installed() -> Iterator[None]:
    """The voice has the stock clips that `voice install` rendered, and no others."""
    voice = Voice(Settings()).natural
    assert voice
    installed = ClipCache(voice)
    with fresh_clips():
        clips = ClipCache(voice)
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


def counted_again(processes: Iterable[int]) -> float:
    """The MB of libraries that more than one of them holds, beyond the first copy."""
    held: dict[str, Counter[int]] = defaultdict(Counter)
    for process in processes:
        for file, resident, own in MAPPED_FILE.findall(Path(f"/proc/{process}/smaps").read_text()):
            held[file][process] += int(resident) - int(own)
    return sum(each.total() - max(each.values()) for each in held.values()) * 1024 / 1e6


def main(camera: CameraSettings) -> None:
    if Voice(Settings()).natural is None:
        raise SystemExit("Run `wordwarden voice install` first.")
    context = multiprocessing.get_context("spawn")
    news, parent = context.Pipe(duplex=False)
    program = context.Process(target=play, args=(evening.photos(), camera, parent))
    program.start()
    parent.close()  # Or a program that fails would be waited for.
    assert program.pid
    threading.Thread(target=asyncio.run, args=[follow(news.recv())], daemon=True).start()
    screen, shared, counted_at = "", 0.0, (0.0, list[int]())
    peaks: dict[str, tuple[float, str]] = defaultdict(lambda: (0, ""))
    while program.is_alive():
        with suppress(EOFError):
            while news.poll():
                screen = news.recv()
        with suppress(OSError):  # A process has just ended.
            # A program that is being started has its parent's name and memory for a moment, and counts once.
            processes = {name_of(each): each for each in reversed(family(program.pid))}
            if (moment := (time.monotonic() // RECOUNT_SECONDS, sorted(processes.values()))) != counted_at:
                shared, counted_at = counted_again(processes.values()), moment
            sizes = {name: memory("VmRSS", each) for name, each in processes.items()}
            resident = ", ".join(f"{name} {size:.0f}" for name, size in sizes.items())
            peaks[screen] = max(peaks[screen], (sum(sizes.values()) - shared, f"{resident}, less {shared:.0f} shared"))
        time.sleep(SAMPLE_SECONDS)
    if program.exitcode:
        raise SystemExit("The evening did not reach its end.")
    print("The highest peaks of all processes' PSS, in MB:")
    for screen in sorted(peaks, key=peaks.__getitem__, reverse=True)[:SCREENS_SHOWN]:
        print(f"  {peaks[screen][0]:.0f} on the screen {screen}: {peaks[screen][1]}")


if __name__ == "__main__":
    main(CameraSettings(full_resolution="--half-resolution" not in sys.argv))
