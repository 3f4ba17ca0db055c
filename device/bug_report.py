"""One text file for a bug report: the machine, the versions, each check, and how long the slow jobs take.

It holds no names, words or photos of the family's. The readers are timed on drawn photos, the same on every machine.
"""

import os
import platform
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import cache, partial
from importlib import metadata
from pathlib import Path

from device.games.confabulation.reader.table import TableReader
from device.hardware import system
from device.hardware.camera import open_camera
from device.hardware.voice import Voice
from device.home import Home
from device.practice.pictures import board_photo, list_photo
from device.settings import Settings, load_settings
from device.shell.appliance import Diagnosis
from engine.confabulation.referee import Referee
from engine.words.lexicon import Lexicon
from vision.board import read_board

LIBRARIES = (
    "wordwarden",
    "numpy",
    "opencv-python-headless",
    "onnxruntime",
    "pillow-heif",
    "pygame-ce",
    "picamera2",
    "gpiozero",
    "lgpio",
)
REPEATS = 3
PLAYS = {3: ".....J.........", 4: "....NITE.......", 5: ".....R.........", 6: ".....A.........", 7: ".....FRUWTZ...."}
BOARD = [PLAYS.get(row, "." * 15) for row in range(15)]
ANIMALS = ("tiger", "horses", "cat", "mouse", "zebra", "goat", "camel", "dolphin")
PHRASE = "Two werds, thirty-one points. That makes a hundred and four, and takes the lead."

Row = tuple[str, str]


def bug_report(home: Home, checks: Sequence[Diagnosis]) -> str:
    settings, _ = load_settings(home.settings)
    sections = {
        "Machine": _machine(),
        "Versions": _versions(),
        "Checks": (_verdict(check, home) for check in checks),
        f"Seconds: the first time, with loading, then the median of {REPEATS} more": _timings(settings),
    }
    return "\n".join(
        f"{title}\n" + "".join(f"  {label:<24}{value}\n" for label, value in rows) for title, rows in sections.items()
    )


def _machine() -> Iterator[Row]:
    yield "board", system.board_model() or "not a Raspberry Pi"
    yield "processor", f"{platform.machine()}, {os.cpu_count()} cores"
    yield "memory", f"{os.sysconf('SC_PAGE_SIZE') * os.sysconf('SC_PHYS_PAGES') >> 20:,} MB"
    with suppress(OSError):
        yield "system", platform.freedesktop_os_release()["PRETTY_NAME"]
    yield "kernel", f"{platform.system()} {platform.release()}"
    if (degrees := system.temperature()) is not None:
        yield "temperature", f"{degrees:.0f} C"


def _versions() -> Iterator[Row]:
    yield "Python", platform.python_version()
    for library in LIBRARIES:
        try:
            yield library, metadata.version(library)
        except metadata.PackageNotFoundError:
            yield library, "not installed"


def _verdict(check: Diagnosis, home: Home) -> Row:
    advice = check.anonymous_advice or check.advice
    for folder in (home.folder, Path.home()):  # Either may be named after its owner.
        if folder.name:
            advice = advice.replace(str(folder), "~")
    return check.part, f"{check.label}  {advice}".rstrip()


def _timings(settings: Settings) -> Iterator[Row]:
    """The first time includes loading, so the list's reader is made inside its job."""
    board, sheet, lexicon = board_photo(BOARD), list_photo(ANIMALS), Lexicon()
    reader = cache(partial(TableReader, lexicon))
    yield "read a board", _timed(lambda: read_board(board))
    yield f"read a list of {len(ANIMALS)}", _timed(lambda: list(reader().read(sheet, Referee(lexicon, "animals"))))
    with closing(Voice(settings)) as voice:
        yield "speak a sentence", _timed(lambda: voice.render(PHRASE))
    if camera := open_camera(settings.camera.source, settings):
        with closing(camera):
            if camera.live:
                yield "take a photo", _timed(camera.capture)


def _timed(job: Callable[[], object]) -> str:
    seconds = []
    for _ in range(1 + REPEATS):
        start = time.monotonic()
        try:
            job()
        except Exception as error:  # A report is wanted most when something is broken. The message may hold a path.
            return f"failed ({type(error).__name__})"
        seconds.append(time.monotonic() - start)
    return f"{seconds[0]:.2f}, then {statistics.median(seconds[1:]):.2f}"
