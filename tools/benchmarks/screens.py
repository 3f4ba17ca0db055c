"""Times the drawing of screens, in CPU milliseconds: `python -m tools.benchmarks.screens`."""

import statistics
import time

import pygame

from device.flow import views
from device.flow.views import Mood, Row, Score, View
from device.games.confabulation.figure import Cards
from device.games.crossword.figure import Board
from device.screens import draw
from engine.confabulation.cards import Layout, Placement

FRAMES = 60
FRAME_SECONDS = 1 / 30


def sample_views() -> dict[str, View]:
    scores = tuple(Score(name, 120, "+12", name == "Ann") for name in ("Ann", "Ben", "Cara", "Grandpa Joe"))
    board = Board(("KWIKBROWNFOCKSZ", "." * 15) * 7 + ("." * 15,))
    layout = Layout((Placement(0, 0, 0, 1), Placement(3, 1, 2, 2)), ((0, 0), (1, 1), (2, 2), (3, 3)))
    cards = Cards(("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZE") * 2, layout)
    words = tuple(Row(f"MOUNTAINS {n}", "counts as MOUNTAIN", 5, Mood.GOOD) for n in range(20))
    screens: dict[str, tuple[views.Panel, views.Figure | None]] = {
        "werds and full board": (views.Werds((Row("RYTHUMZ", points=31),) * 3, "Did Ben guess them?"), board),
        "clock": (views.Clock(167, 180, "Science terms"), None),
        "menu of 20 words": (views.Menu(words, 3, "Ann's list"), None),
        "cards sliding": (views.Message("You could have had NEUTRON"), cards),
        "winner": (views.Message("Ann wins!", mood=Mood.TRIUMPH), None),
    }
    buttons = ("Back", "Next", "Choose")
    return {name: View("Round 2", panel, buttons, figure, scores) for name, (panel, figure) in screens.items()}


def milliseconds(surface: pygame.Surface, view: View, age: float) -> float:
    start = time.process_time()
    draw(surface, view, age=age)
    return 1000 * (time.process_time() - start)


def main() -> None:
    print(f"{'size':<11}{'screen':<22}{'first':>7}{'median':>8}{'worst later':>13}")
    for width, height in ((800, 480), (1280, 720), (1920, 1080)):
        surface = pygame.Surface((width, height), depth=32)
        for name, view in sample_views().items():
            first, *later = (milliseconds(surface, view, frame * FRAME_SECONDS) for frame in range(FRAMES))
            print(f"{f'{width}x{height}':<11}{name:<22}{first:7.1f}{statistics.median(later):8.1f}{max(later):13.1f}")


if __name__ == "__main__":
    main()
