"""A made-up evening for four: whole games of all three kinds, played through the real loop and readers.

Its names, categories and words are not those of the practice games, whose phrases are rendered at install.
"""

import hashlib
import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

from device.demo.pilot import Pilot
from device.games.confabulation.practice import HANDS
from device.games.crossword.practice import read_board
from device.games.kits import KITS
from device.shell.setup import Setup
from engine.crossword.board import ACROSS, DOWN, Tile, Tiles, as_rows, placement_problem, step
from engine.crossword.scoring import RACK, score_play
from tools.benchmarks.bench import KEPT
from vision.reading import Image

PLAYERS = ("Margaret", "David", "Priya", "Tom")
SKRABBIL_PLAYERS = PLAYERS[:3]  # Three can steal, so more is said.
SITTING_DOWN = 10.0  # seconds from choosing a game and its players to pressing Play
LAYING_TILES = 15.0  # seconds
GUESSING = 3.0  # seconds

ROUNDS = {
    "fruit": (
        "APPLE BANANNA CHERRY MANGO PLUM LEMON GUAVA",
        "PEAR APPLE APRICOT MELON PEACH POTATO LIME",
        "GRAPE ORANGE PAPAYA APPLE QUINCE FIG",
        "APPLE PINEAPPLE RASBERRY DATE DAMSON KIWI",
    ),
    "things in a kitchen": (
        "KETTLE SPOON OVEN COLANDER PLATE SINK",
        "FRIDGE TOASTER KNIFE SPOON LADLE GIRAFFE",
        "SPOON SAUCEPAN WHISK APRON GRATER BOWL",
        "BLENDER FORK SPATULER SPOON TEAPOT JUG",
    ),
    "animals": (
        "TIGER HORSES CAT MOUSE ZEBRA OTTER",
        "GOAT RABIT CAMEL DOLPHIN GOPHER",
        "SHEEP MONKEY CHAIR COW GIRAFFE",
        "ELEPHANT DOG LEMUR STOAT PONY",
    ),
}
"""Each player's list, with some misspellings and some words that do not fit. In the last, two hands are shown."""
WERDS = "SKOOL KWEEN ENUF LAFF MUNNY RONG BRIJ NYTE FOAN SIRKUL CHEEZ WURD TAYBUL PEETSA DAWG HOWS"
VERDICTS = ("Guessed", "Guessed", "Stolen", "Guessed", "No steal")
WORDS = "PLANET QUARTZ HONEY WIZARD BLANKETS MOVED FJORD CIGAR EXIT OUTSIDE BEACH YOGA VINE MUSE RAIN LOOP"

Show = Callable[[Path], None]
"""Lays a photo under the camera."""


def plays(words: str) -> Iterator[Tiles]:
    """Each word at the place where it scores most without making another. One that fits nowhere is left out."""
    board: Tiles = {}
    for word in words.split():
        ways = []
        for row, col, direction in product(range(15), range(15), (ACROSS, DOWN)):
            squares = {step((row, col), direction, at): Tile(letter) for at, letter in enumerate(word)}
            new = {square: tile for square, tile in squares.items() if board.get(square) != tile}
            if 0 < len(new) <= RACK and not placement_problem(board, new):
                made = score_play(board, new)
                ways += [(made[0].points, new)] if [each.text for each in made] == [word] else []
        if ways:
            board = {**board, **max(ways, key=lambda way: way[0])[1]}
            yield board


def photos() -> dict[str, list[Path]]:
    """By game. Another process draws them, so that this one's memory and imports are as they were."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as artist:
        return artist.submit(_photos).result()


def _photos() -> dict[str, list[Path]]:
    from device.practice.pictures import board_photo, table_photo

    tables = [
        partial(
            table_photo,
            [(name, *words.split()) for name, words in zip(PLAYERS, lists, strict=True)],
            seed=number,
            hands=(HANDS[0], (), HANDS[2], ()) if number == len(ROUNDS) else (),
        )
        for number, lists in enumerate(ROUNDS.values(), start=1)
    ]
    boards = {
        game: [partial(board_photo, as_rows(board)) for board in plays(words)]
        for game, words in (("Skrabbil", WERDS), ("Classic", WORDS))
    }
    return {game: list(map(_drawn, drawings)) for game, drawings in {"Confabulation": tables, **boards}.items()}


def _drawn(drawing: "partial[Image]") -> Path:
    import cv2

    name = hashlib.sha256(repr((drawing.args, drawing.keywords)).encode()).hexdigest()[:16]
    path = KEPT / f"{name}.jpg"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        cv2.imwrite(str(path), drawing())
    return path


def play(pilot: Pilot, show: Show, photos: dict[str, list[Path]]) -> None:
    for game, script in (("Skrabbil", _skrabbil), ("Confabulation", _confabulation), ("Classic", _classic)):
        if game in photos:
            sit_down(pilot, game)
            script(pilot, show, photos[game])
            pilot.wait_for("final scores")
            pilot.press("Awards")
            pilot.wait_for("awards")
            pilot.press("Finish")


def sit_down(pilot: Pilot, game: str) -> None:
    evening = pilot.app.evening
    evening.preferences.change_setup(Setup(KITS[game], SKRABBIL_PLAYERS if game == "Skrabbil" else PLAYERS))
    pilot.app.conductor.run(evening.resume)
    pilot.wait(SITTING_DOWN)
    pilot.press("Play")


def _confabulation(pilot: Pilot, show: Show, tables: list[Path]) -> None:
    for category, table in zip(ROUNDS, tables, strict=True):
        pilot.press("More")
        pilot.choose("Choose the category", "Type our own")
        pilot.type(category)
        pilot.press("Start the clock")
        pilot.wait_for("hand in")
        show(table)
        pilot.press("Read the lists")
        while pilot.screen != "lists":
            pilot.press(pilot.view.buttons[-1])
        pilot.press("Accept")
        pilot.wait_for("round over")
        pilot.press("End the game" if table == tables[-1] else "Next round")


def _take_turn(pilot: Pilot, show: Show, board: Path) -> None:
    pilot.wait_for("placing")
    show(board)
    pilot.wait(LAYING_TILES)
    read_board(pilot)


def _skrabbil(pilot: Pilot, show: Show, boards: list[Path]) -> None:
    for turn, board in enumerate(boards):
        _take_turn(pilot, show, board)
        pilot.wait(GUESSING)
        if turn == len(boards) // 2:
            _challenge(pilot, "Challenge or more")
        verdict = VERDICTS[turn % len(VERDICTS)]
        pilot.press(*([verdict] if verdict == "Guessed" else ["Missed", verdict]))
    pilot.wait_for("placing")
    for _ in SKRABBIL_PLAYERS:
        pilot.press("Skip", "Skip")


def _classic(pilot: Pilot, show: Show, boards: list[Path]) -> None:
    for turn, board in enumerate(boards):
        _take_turn(pilot, show, board)
        if turn == len(boards) // 2:
            _challenge(pilot, "More")
    pilot.press("More")
    pilot.choose("Pass")
    pilot.press("More")
    pilot.choose("End the game", "We are stopping early")
    pilot.press("That's right")


def _challenge(pilot: Pilot, menu: str) -> None:
    pilot.press(menu)
    pilot.choose("Challenge this play")
    while pilot.screen != "drum roll":
        pilot.press(pilot.view.buttons[-1])
    pilot.wait_for("challenge verdict")
    pilot.press("Carry on")
