"""The waits that a table notices, here and at a Pi 4's estimated speed. It needs an installed voice.

Run it on an otherwise idle machine: these are wall-clock times. The camera is the ribbon camera's worker on a stand-in,
so they leave out the exposure, as they do the operating system's own start and the SD card's delays.
"""

import multiprocessing
import tempfile
import threading
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from unittest.mock import patch

from device.app import App
from device.demo.pilot import HandClock, Pilot
from device.games.kits import KITS
from device.hardware.voice import Voice
from device.reading.ahead import ReadAhead
from device.settings import CameraSettings, Settings
from device.shell.setup import Setup
from tools.benchmarks import evening
from tools.benchmarks.bench import BUFFER_SECONDS, PI_4, device, first_screen, fresh_clips, live_camera, read_ahead

STARTS = 5
TIMED = {
    "Read the board": "YES to a scored turn",
    "Read the lists": "YES to a scored table",
    "Accept": "Accepting a table to its first result",
}

Waits = dict[str, list[float]]


class Stopwatch(Pilot):
    """Times the presses that start slow work, until the work is done."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.waits: Waits = defaultdict(list)

    def press(self, *labels: str) -> None:
        for label in labels:
            start = time.monotonic()
            super().press(label)
            if label in TIMED:
                self.waits[TIMED[label]].append(time.monotonic() - start)


def readings(photos: dict[str, list[Path]], ahead: bool) -> Waits:
    """`ahead` gives the device time to read the table before YES is pressed."""
    expect = ReadAhead.expect if ahead else lambda *_: None
    with (
        patch.object(ReadAhead, "expect", expect),
        device("Skrabbil", HandClock(), volume=0) as idle,
        live_camera(pilot := Stopwatch(idle.app), CameraSettings()) as lay,
    ):

        def show(photo: Path) -> None:
            for thread in threading.enumerate():
                if thread.name == "warm-up":  # The clock has leapt over the time that it would have had.
                    thread.join()
            lay(photo)
            if ahead:
                read_ahead(pilot)

        evening.play(pilot, show, photos)
    return {f"{name}, read ahead" if ahead else name: waits for name, waits in pilot.waits.items()}


def first_word() -> float:
    """Seconds from pressing Play, the moment that the device is up, until it says whose turn it is."""
    with device("Skrabbil", time.monotonic) as pilot:
        speaker, evening_ = pilot.app.rig.speaker, pilot.app.evening
        speaker.warm_up()
        evening_.preferences.change_setup(Setup(KITS["Skrabbil"], evening.PLAYERS))
        pilot.app.conductor.run(evening_.resume)
        sounded: list[float] = []
        with patch.object(speaker, "_sound", lambda _: sounded.append(time.monotonic())):
            start, pilot.pace = time.monotonic(), 0
            pilot.press("Play")
            while not sounded:
                pilot.wait(0)
        return sounded[0] - start


def report(name: str, waits: list[float], fixed: float = 0) -> None:
    """`fixed` seconds of each are the same on any machine."""
    usual, worst = median(waits), max(waits)
    on_a_pi = [fixed + PI_4 * (each - fixed) for each in (usual, worst)]
    print(f"{name}: median {usual:.2f} s, worst {worst:.2f} s; on a Pi 4, {on_a_pi[0]:.1f} s and {on_a_pi[1]:.1f} s")


def main() -> None:
    if Voice(Settings()).natural is None:
        raise SystemExit("Run `wordwarden voice install` first.")
    with tempfile.TemporaryDirectory() as folder:
        report("Power-on to the first screen", [first_screen(Path(folder)) for _ in range(STARTS)])
    fixed = Settings().buttons.debounce_ms / 1000 + BUFFER_SECONDS
    with fresh_clips():
        report("The first word, with new names and the voice still loading", [first_word() + BUFFER_SECONDS], fixed)
        report("The first word, with names said before", [first_word() + BUFFER_SECONDS for _ in range(STARTS)], fixed)
    photos = evening.photos()
    for ahead in (False, True):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:  # Nothing is loaded in it yet.
            for name, waits in fresh.submit(readings, photos, ahead).result().items():
                report(name, waits)


if __name__ == "__main__":
    main()
