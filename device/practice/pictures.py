"""Drawn photos of a table, for practice and tests. The seed fixes the table, the lamp and the camera."""

import math
import re
from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache

import numpy as np
from numpy.random import Generator
from PIL import Image as Pillow

from device.practice import pieces
from device.practice.tabletop import HEIGHT, WIDTH, bare_table, lay, photograph
from vision.reading import EMPTY, Image

MOST_CARDS = 10
LARGEST_CARD = 340
"""In pixels."""
SLIP, SLIP_LINES = (540, 640), 10
"""The corner of a page that a short list is written on."""
CAMERA = 99
"""The camera has its own stream of chance, so that it stays put whatever is on the table."""


def board_photo(rows: Sequence[str], seed: int = 0) -> Image:
    """A Skrabbil board: "." is empty, and "?" or a small letter is a blank.

    With the same seed, a tile lies in just the same way in every photo, so more tiles look like the next turn.
    """
    if len(rows) != pieces.SQUARES or not all(re.fullmatch(r"[A-Za-z.?]{15}", row) for row in rows):
        raise ValueError('A board is 15 rows of 15 squares, each a letter, "." or "?".')
    board = pieces.empty_board().convert("RGB")
    for row, col in np.ndindex(pieces.SQUARES, pieces.SQUARES):
        if rows[row][col] != EMPTY:
            own = _generator(seed, row + 1, col + 1)
            x, y = pieces.square_centre(row, col) + own.uniform(-1.5, 1.5, 2)
            lay(board, pieces.tile(rows[row][col], own), (x, y), own.uniform(-2, 2), height=3)
    board.putalpha(pieces.empty_board().getchannel("A"))
    table, rng = _fresh_table(seed)
    lay(table, board, (WIDTH / 2 + rng.uniform(-60, 60), HEIGHT / 2), rng.uniform(-2, 2), height=5)
    return photograph(table, _generator(seed, CAMERA))


def hand_photo(cards: Sequence[str], seed: int = 0) -> Image:
    """Cards of nine capitals each, laid out in reading order."""
    table, rng = _fresh_table(seed)
    _deal(table, cards, (60, WIDTH - 60), rng)
    return photograph(table, _generator(seed, CAMERA))


def list_photo(words: Sequence[str], seed: int = 0, *, cards: Sequence[str] = ()) -> Image:
    """Words in pen on ruled paper, in the case given, with any cards lying to the right."""
    if len(words) > pieces.LINES:
        raise ValueError(f"A page holds {pieces.LINES} words, not {len(words)}.")
    table, rng = _fresh_table(seed)
    centre = 420 if cards else WIDTH / 2 + rng.uniform(-80, 80)
    lay(table, pieces.written_page(words, rng), (centre, HEIGHT / 2), rng.uniform(-2, 2), height=2)
    _deal(table, cards, (830, WIDTH - 20), rng)
    return photograph(table, _generator(seed, CAMERA))


def table_photo(lists: Sequence[Sequence[str]], seed: int = 0, *, hands: Sequence[Sequence[str]] = ()) -> Image:
    """Up to four short lists side by side, as the stand sees them, with any hands of cards below their lists."""
    if len(lists) > 4 or any(len(words) > SLIP_LINES for words in lists):
        raise ValueError(f"The table holds four lists of {SLIP_LINES} lines.")
    table, rng = _fresh_table(seed)
    width = WIDTH // max(3, len(lists))
    left = (WIDTH - width * len(lists)) // 2
    for at, words in enumerate(lists):
        slip = pieces.written_page(words, rng).crop((0, 0, *SLIP))
        slip.thumbnail((round(width * 0.8), HEIGHT), Pillow.Resampling.LANCZOS)
        lay(table, slip, (left + (at + 0.5) * width, 0.3 * HEIGHT + rng.uniform(-30, 30)), rng.uniform(-7, 7), height=2)
    for at, cards in enumerate(hands):
        _deal(table, cards, (left + at * width + 25, left + (at + 1) * width - 25), rng, middle=0.76 * HEIGHT)
    return photograph(table, _generator(seed, CAMERA))


def _generator(seed: int, *stream: int) -> Generator:
    return np.random.default_rng([seed % 2**64, *stream])


def _fresh_table(seed: int) -> tuple[Pillow.Image, Generator]:
    """A table to lay things on, and the chance that places them."""
    table, rng = _shared_table(seed)
    return table.copy(), deepcopy(rng)


@lru_cache(maxsize=1)
def _shared_table(seed: int) -> tuple[Pillow.Image, Generator]:
    """A game's photos share their wood, which is slow to draw."""
    rng = _generator(seed)
    return bare_table(rng), rng


def _deal(
    table: Pillow.Image, cards: Sequence[str], span: tuple[int, int], rng: Generator, middle: float = HEIGHT / 2
) -> None:
    """Lays cards in loose rows between the left and right of the span, as far above `middle` as below."""
    if len(cards) > MOST_CARDS or not all(re.fullmatch("[A-Z]{9}", card) for card in cards):
        raise ValueError(f"A hand is at most {MOST_CARDS} cards of nine capitals each.")
    if not cards:
        return

    def pitch_for(columns: int) -> float:
        return min((span[1] - span[0]) / columns, (2 * (HEIGHT - middle) - 80) / math.ceil(len(cards) / columns))

    columns = max(range(1, len(cards) + 1), key=pitch_for)
    rows = math.ceil(len(cards) / columns)
    side = min(LARGEST_CARD, round(pitch_for(columns) / 1.2))
    for index, letters in enumerate(cards):
        row, col = divmod(index, columns)
        dx, dy = rng.uniform(-0.02, 0.02, 2) * side
        x = sum(span) / 2 + (col - (columns - 1) / 2) * side * 1.2 + dx
        y = middle + (row - (rows - 1) / 2) * side * 1.2 + dy
        lay(table, pieces.card(letters, side), (x, y), rng.uniform(-7, 7), height=2)
