"""Presses to enter names and words, counted on the buttons' pins through the real loop. A hold would count as one.

The player makes no slips, and takes a completion as soon as it is offered.
"""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from unittest.mock import patch

import numpy as np

from device.app import open_app
from device.demo.pilot import HandClock, Pilot
from device.games.confabulation.reader.answers import KnownSheet
from device.games.confabulation.reader.pictures import SheetPicture
from device.games.confabulation.reader.table import FoundList, TableReader
from device.games.kits import KITS
from device.home import Home
from device.settings import CameraSettings, Settings, SoundSettings
from device.shell.setup import Setup
from engine.crossword.board import Tile
from engine.skrabbil.game import play
from engine.words.categories.matching import list_for
from tools.benchmarks.bench import UNSEEN
from vision.reading import CardsReading, WrittenWord

FAMILY = ("Margaret", "David", "Sophie", "Tom")
UNLISTED_NAME = "Tamsyn"
NAMES_SAMPLED = 40


@contextmanager
def first_boot() -> Iterator[Pilot]:
    """With no camera, which costs one more press than with one."""
    os.environ.update(UNSEEN)
    settings = Settings(camera=CameraSettings("none"), sound=SoundSettings(0))
    with tempfile.TemporaryDirectory() as folder, open_app(Home(Path(folder)), settings, HandClock()) as app:
        yield Pilot(app)


def in_a_game(pilot: Pilot, game: str) -> None:
    evening = pilot.app.evening
    evening.preferences.change_setup(Setup(KITS[game], FAMILY))
    pilot.app.conductor.run(evening.resume)
    pilot.press("Play")
    pilot.presses = 0


def to_a_running_round(pilot: Pilot, names: Sequence[str | None]) -> None:
    pilot.press("Menu")
    pilot.choose("Play Confabulation")
    for name in names:
        pilot.choose("New player" if name else "Add a guest")
        if name:
            pilot.spell(name)
    pilot.choose("Start the game")
    pilot.press("Start the clock")
    pilot.wait_for("clock")


def type_a_category(pilot: Pilot) -> None:
    """From the page that offers another."""
    in_a_game(pilot, "Confabulation")
    pilot.press("More")
    pilot.choose("Choose the category", "Type our own")
    pilot.spell("Harry Potter")
    assert pilot.view.caption == "The category is: Harry Potter."


def correct_a_word(pilot: Pilot) -> None:
    """From the list's page. A made-up reading stands in for the reader's, and the truth is not among its rivals."""
    ink, outline = np.full((40, 120, 3), 220, np.uint8), ((0, 0), (9, 0), (9, 9), (0, 9))
    misread = WrittenWord("LEGIDATIN", False, 0.6, (("LEGATION", 0.35),), outline, 0, None, ink)
    pilot.app.evening.readers.practice_camera = lambda: ink
    in_a_game(pilot, "Confabulation")
    pilot.press("More")
    pilot.choose("Choose the category", "Type our own")
    pilot.type("politics")
    pilot.press("Start the clock", "Skip", "Time is up", "Stop")
    pilot.wait_for("hand in")
    found = FoundList(
        0, True, (misread,), CardsReading(()), outline, SheetPicture(ink, (1, 0, 0, 0, 1, 0)), KnownSheet("")
    )
    with patch.object(TableReader, "read", lambda *_, **__: [found]):
        pilot.press("Read the lists")
    pilot.presses = 0
    pilot.press(pilot.view.buttons[1], "Change this")
    pilot.choose("Spell it")
    pilot.spell("LEGISLATION")
    assert "LEGISLATION" in repr(pilot.view.panel)


def _with_a_werd_played(pilot: Pilot, werd: str) -> None:
    in_a_game(pilot, "Skrabbil")
    match = pilot.app.evening.match
    assert match
    match.record(play(match.game, {(7, 7 + at): Tile(letter) for at, letter in enumerate(werd)}, lambda _: False))
    pilot.app.conductor.run(match.resume)


def record_a_meaning(pilot: Pilot) -> None:
    _with_a_werd_played(pilot, "CHEEZ")
    pilot.press("Guessed")
    pilot.presses = 0
    pilot.press("That's it")
    assert pilot.app.evening.store.games()[0].summary.coinages[0].meaning == "CHEESE"


def compare_sounds(pilot: Pilot) -> None:
    """From the guess at RAYZ."""
    _with_a_werd_played(pilot, "RAYZ")
    pilot.press("Challenge or more")
    pilot.choose("Do two words sound the same?")
    pilot.spell("RAYS")
    pilot.spell("RAISE")
    assert pilot.view.caption == "They sound the same."


TASKS: dict[str, tuple[Callable[[Pilot], None], int | None]] = {
    f"First boot to a running round, with {', '.join(FAMILY)}": (partial(to_a_running_round, names=FAMILY), 45),
    "The same as guests": (partial(to_a_running_round, names=[None] * 4), 10),
    "Typing the category Harry Potter": (type_a_category, 20),
    "Spelling LEGISLATION to correct a list": (correct_a_word, 15),
    "Recording that CHEEZ means cheese": (record_a_meaning, 2),
    "Asking whether RAYS and RAISE sound the same": (compare_sounds, None),
}


def presses_for(task: Callable[[Pilot], None]) -> int:
    with first_boot() as pilot:
        task(pilot)
        return pilot.presses


def presses_to_spell(names: Sequence[str]) -> Iterator[int]:
    with first_boot() as pilot:
        pilot.press("Menu")
        pilot.choose("Play Confabulation")
        for name in names:
            pilot.choose("New player")
            before = pilot.presses
            pilot.spell(name)
            yield pilot.presses - before


def main() -> None:
    for title, (task, target) in TASKS.items():
        print(f"{title}: {presses_for(task)}" + (f" (target {target})" if target else ""))
    listed = list_for("First names")
    assert listed
    names = Random(1).sample(listed.words, NAMES_SAMPLED)
    *costs, unlisted = presses_to_spell([*names, UNLISTED_NAME])
    in_full = mean(3 * (len(name) + 1) for name in names)
    print(f"Any listed first name: {mean(costs):.1f}, against {in_full:.1f} spelled in full")
    print(f"{UNLISTED_NAME}, which is not listed: {unlisted}, against {3 * (len(UNLISTED_NAME) + 1)}")


if __name__ == "__main__":
    main()
