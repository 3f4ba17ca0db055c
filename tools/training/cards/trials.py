"""Whole photos like those of play, with their answers, for measuring the reader and for its tests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from tools.training.cards.clutter import draw_page
from tools.training.cards.designs import choose_design, draw_card, draw_tray
from tools.training.cards.pieces import Piece, random_letters, sheet
from tools.training.cards.scenes import Placed, camera, photograph, place, turning
from vision.lattice import placement
from vision.reading import Image

PHOTO = (2304, 1296)
"""The Camera Module 3's binned size."""
Fonts = tuple[Path, ...]


@dataclass(frozen=True)
class Trial:
    photo: Image
    cards: tuple[str, ...]
    """The letters of each card that shows in full, row by row."""
    size: int = 3
    covered: int = 0


def scattered(rng: Generator, fonts: Fonts) -> Trial:
    """Six cards at any angles."""
    letters, cards = _deal(rng, fonts)
    return Trial(_shoot(rng, *_scatter(rng, cards)), letters)


def touching(rng: Generator, fonts: Fonts) -> Trial:
    """Six cards edge to edge."""
    letters, cards = _deal(rng, fonts)
    height, width = cards[0].picture.shape
    step, block = 90 if height == width else 180, turning(rng.normal(0, 8))
    placed = []
    for number, card in enumerate(cards):
        row, column = divmod(number, 3)
        _, position = place(card, (column - 1) * (width - 1), (row - 0.5) * (height - 1), step * int(rng.integers(4)))
        placed.append((card, block @ position))
    return Trial(_shoot(rng, placed, 2.6 * max(width, height)), letters)


def covered(rng: Generator, fonts: Fonts) -> Trial:
    """Six cards, with a scrap of paper over one to three letters of the first."""
    letters, cards = _deal(rng, fonts)
    placed, depth = _scatter(rng, cards)
    centres = np.array(cards[0].frames)[np.array(cards[0].letters) >= 0, 0]
    (x, y), pitch = centres[0], centres[4] - centres[0]
    width, height = pitch * (rng.integers(1, 4), 1)
    scrap = sheet(width, height, rng.uniform(40, 240), 6)
    placed.append((scrap, placed[0][1] @ placement(x - pitch[0] / 2, y - pitch[1] / 2)))
    return Trial(_shoot(rng, placed, depth), letters[1:], covered=1)


def dice(rng: Generator, fonts: Fonts) -> Trial:
    """A tray of 16 or 25 dice."""
    size = int(rng.choice([4, 5]))
    letters = random_letters(rng, size * size)
    tray = draw_tray(rng, fonts, letters)
    return Trial(_shoot(rng, [place(tray, 0, 0, rng.normal(0, 8))], 1.3 * len(tray.picture)), (letters,), size)


def writing(rng: Generator, fonts: Fonts) -> Trial:
    """Two lists of words, and no cards."""
    pages = [place(draw_page(rng, fonts), x, 0, rng.normal(0, 10)) for x in (-220, 220)]
    return Trial(_shoot(rng, pages, 700), ())


KINDS: tuple[Callable[[Generator, Fonts], Trial], ...] = (scattered, touching, covered, dice, writing)


def _deal(rng: Generator, fonts: Fonts) -> tuple[tuple[str, ...], list[Piece]]:
    design = choose_design(rng, fonts)
    if design.turned:  # a deck whose letters face every way has to say which is M and which is W
        design = replace(design, lettering=replace(design.lettering, marked="MWZ"))
    letters = tuple(random_letters(rng, 9) for _ in range(6))
    return letters, [draw_card(rng, design, card) for card in letters]


def _scatter(rng: Generator, cards: Sequence[Piece]) -> tuple[list[Placed], float]:
    step = float(np.hypot(*cards[0].picture.shape)) * rng.uniform(0.95, 1.15)
    spaces = [((number % 3 - 1) * step, (number // 3 - 0.5) * step) for number in range(len(cards))]
    return [place(card, x, y, rng.uniform(0, 360)) for card, (x, y) in zip(cards, spaces, strict=True)], 2.1 * step


def _shoot(rng: Generator, placed: Sequence[Placed], depth: float) -> Image:
    """`depth` is how much of the table, from near to far, has to be in view."""
    view = camera(PHOTO, PHOTO[1] / depth * rng.uniform(0.65, 0.92), rng.uniform(0, 40))
    return cv2.cvtColor(photograph(rng, placed, view, PHOTO, softness=2).picture, cv2.COLOR_GRAY2BGR)
