"""The things on the practice table, each drawn flat as an RGBA picture."""

from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from device.fonts import Face, font_path
from device.practice.tabletop import Colour, clouds, tinted
from engine.crossword.board import TILE_VALUES, premium_at

SQUARES = 15
SQUARE = 68
"""A board square's side, in pixels."""
RIM = 30
PAGE = (740, 1090)
LINES = 20
"""Ruled lines on a page."""

PRINT = (30, 26, 26)
BALLPOINT = (24, 36, 104)
PREMIUMS: dict[tuple[int, int], tuple[Colour, str]] = {
    (1, 1): ((205, 200, 176), ""),
    (2, 1): ((164, 202, 220), "DOUBLE\nLETTER\nSCORE"),
    (3, 1): ((62, 140, 192), "TRIPLE\nLETTER\nSCORE"),
    (1, 2): ((232, 170, 164), "DOUBLE\nWORD\nSCORE"),
    (1, 3): ((212, 72, 58), "TRIPLE\nWORD\nSCORE"),
}
"""By letter and word multiplier."""


@lru_cache(maxsize=16)
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_path(face), size, layout_engine=ImageFont.Layout.BASIC)


def _slab(face: Pillow.Image, radius: int) -> Pillow.Image:
    """The picture with its corners rounded off."""
    mask = Pillow.new("L", face.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, face.width - 1, face.height - 1), radius, fill=255)
    face.putalpha(mask)
    return face


@lru_cache(maxsize=1)
def empty_board() -> Pillow.Image:
    """Shared between photos, so copy it before laying tiles on it."""
    side = SQUARES * SQUARE + 2 * RIM
    board = Pillow.new("RGB", (side, side), (96, 34, 36))
    pen = ImageDraw.Draw(board)
    pen.rectangle((RIM - 3, RIM - 3, side - RIM + 2, side - RIM + 2), fill=(242, 238, 226))
    for row, col in np.ndindex(SQUARES, SQUARES):
        premium = premium_at((row, col))
        colour, label = PREMIUMS[premium.letter, premium.word]
        x, y = square_centre(row, col)
        half = SQUARE // 2 - 2
        pen.rectangle((x - half, y - half, x + half - 1, y + half - 1), fill=colour)
        if row == col == SQUARES // 2:
            points = np.exp(1j * np.pi * (np.arange(10) / 5 - 0.5)) * np.tile((26, 10), 5)
            pen.polygon([(x + point.real, y + point.imag) for point in points], fill=(60, 44, 44))
        elif label:
            pen.multiline_text((x, y), label, (52, 46, 50), _font("bold", 12), "mm", spacing=3, align="center")
    return _slab(board, 10)


def square_centre(row: int, col: int) -> tuple[int, int]:
    return RIM + col * SQUARE + SQUARE // 2, RIM + row * SQUARE + SQUARE // 2


def tile(letter: str, rng: Generator) -> Pillow.Image:
    """A wooden tile. Anything but a capital is a blank."""
    side = SQUARE - 6
    grain = rng.uniform(0.96, 1.03) + 0.022 * clouds(rng, (side, side), (18, 2))
    face = tinted((236, 204, 150), grain)
    pen = ImageDraw.Draw(face)
    pen.line((0, side - 2, side, side - 2), (176, 140, 92), 3)
    pen.line((side - 1, 0, side - 1, side), (196, 160, 108), 2)
    if letter.isupper():
        pen.text((side * 0.46, side * 0.72), letter, PRINT, _font("bold", 43), "ms")
        pen.text((side - 4, side - 7), str(TILE_VALUES[letter]), PRINT, _font("bold", 13), "rs")
    return _slab(face, 4)


def card(letters: str, side: int) -> Pillow.Image:
    face = Pillow.new("RGB", (side, side), (248, 244, 232))
    pen = ImageDraw.Draw(face)
    edge = side * 0.035
    cell = (side - 2 * edge) / 3
    pen.rounded_rectangle((edge, edge, side - edge, side - edge), side // 24, outline=(40, 112, 116), width=3)
    for step in (edge + cell, edge + 2 * cell):
        pen.line((step, edge + 3, step, side - edge - 3), (190, 208, 202), 2)
        pen.line((edge + 3, step, side - edge - 3, step), (190, 208, 202), 2)
    font = _font("bold", round(cell * 0.68))
    for index, letter in enumerate(letters):
        row, col = divmod(index, 3)
        pen.text((edge + (col + 0.5) * cell, edge + (row + 0.745) * cell), letter, PRINT, font, "ms")
    return _slab(face, side // 16)


def written_page(words: Sequence[str], rng: Generator) -> Pillow.Image:
    """Ruled paper with a word on each line."""
    width, height = PAGE
    pitch, margin = 49, 96
    page = tinted((246, 244, 236), 1 + 0.008 * clouds(rng, PAGE, (5, 7)))
    pen = ImageDraw.Draw(page)
    rules = [120 + line * pitch for line in range(LINES)]
    for y in rules:
        pen.line((0, y, width, y), (186, 204, 226), 2)
    pen.line((margin, 0, margin, height), (232, 170, 170), 2)
    ink = Pillow.new("L", PAGE)
    for word, y in zip(words, rules, strict=False):
        _write(ink, word, margin + rng.uniform(22, 40), y - 6, rng)
    page.paste(BALLPOINT, mask=_unsteady(ink, rng))
    return _slab(page, 3)


def _write(ink: Pillow.Image, word: str, x: float, y: float, rng: Generator) -> None:
    pen = ImageDraw.Draw(ink)
    room = ink.width - x - 30
    size = min(42, int(42 * room / (1.1 * _font("handwriting", 42).getlength(word) + 1)))
    slope = rng.uniform(-0.5, 0.2)
    for index, letter in enumerate(word):
        font = _font("handwriting", max(8, size + int(rng.integers(-1, 2))))
        pen.text((x, y + slope * index + rng.uniform(-1, 1)), letter, 255, font, "ls")
        x += font.getlength(letter) * rng.uniform(1, 1.07)


def _unsteady(ink: Pillow.Image, rng: Generator) -> Pillow.Image:
    """The ink as a hand would lay it: wavering, and heavier in places."""
    down, across = np.indices((ink.height, ink.width), dtype=np.float32)
    waver = [axis + 0.9 * clouds(rng, ink.size, (36, 54)) for axis in (across, down)]
    strokes = cv2.remap(np.asarray(ink), waver[0], waver[1], cv2.INTER_LINEAR)
    pressure = 1.5 + 0.15 * clouds(rng, ink.size, (30, 44))
    return Pillow.fromarray(cv2.convertScaleAbs(strokes * pressure))
