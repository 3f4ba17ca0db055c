"""What makers print on blanks. Each is a coverage mask (0-255) for `brush.stamp`."""

from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase

import cv2
import numpy as np
from numpy.random import Generator

from tools.training.board import brush
from tools.training.board.brush import PITCH, pick
from tools.training.camera import clouds
from tools.training.fonts import ink
from vision.network import Floats
from vision.reading import Image

SHEET = 96
"""Pixels a side of the sheet that an emblem is drawn on, before it is reduced. Places on it run from -1 to 1."""
INK, BARE = 255, 0
DINGBATS = "★☆☺☻♠♣♥♦♛♞☀☘✿❀❖✪✱❄⚓☯⚜✔☂♫©®∞✈❤◆◉▲*#&@"
"""All in DejaVu Sans."""


def emblem(rng: Generator, fonts: Sequence[Path]) -> Image:
    """A star, a face, a crest, a maker's name or some other mark that is no letter."""
    sheet = np.zeros((SHEET, SHEET), np.uint8)
    pick(rng, (_plain_shape, _star, _face, _face, _crest, _name, _name, _name, _dingbat, _dingbat))(rng, sheet, fonts)
    side = round(rng.uniform(0.45, 0.8) * PITCH)
    return cv2.resize(sheet, (side, side), interpolation=cv2.INTER_AREA)


def _draw(sheet: Image, path: Floats, width: int = 0, colour: int = INK, *, closed: bool = True) -> None:
    """A line of this many pixels, or with no width a filled shape."""
    points = [((path + 1) * SHEET / 2).round().astype(np.int32)]
    if width:
        cv2.polylines(sheet, points, closed, (colour,), width)
    else:
        cv2.fillPoly(sheet, points, (colour,))


def _arc(radius: float, start: float = 0, end: float = 360) -> Floats:
    angles = np.radians(np.linspace(start, end, 24))
    return radius * np.column_stack([np.cos(angles), np.sin(angles)])


def _plain_shape(rng: Generator, sheet: Image, _: Sequence[Path]) -> None:
    diamond = brush.star(2, 0.9, 1)
    _draw(sheet, pick(rng, (brush.box(1.6, 1.6), brush.box(1.6, 1.6), diamond, _arc(rng.uniform(0.2, 0.8)))))
    if rng.random() < 0.2:
        sheet[:] = BARE
        _draw(sheet, pick(rng, (brush.box(1.6, 1.6), diamond)), int(rng.integers(4, 10)))


def _star(rng: Generator, sheet: Image, _: Sequence[Path]) -> None:
    shape = brush.star(pick(rng, (4, 5, 5, 5, 6, 8, 12)), 0.92, rng.uniform(0.3, 0.6))
    _draw(sheet, shape, pick(rng, (0, 0, 4, 7)))


def _face(rng: Generator, sheet: Image, _: Sequence[Path]) -> None:
    width, solid = int(rng.integers(4, 11)), rng.random() < 0.2
    features = BARE if solid else INK
    if solid or rng.random() < 0.85:
        _draw(sheet, _arc(0.88), 0 if solid else width)
    eye, eye_size, brows = rng.uniform((0.25, -0.35), (0.4, -0.15)), rng.uniform(0.07, 0.17), rng.random() < 0.4
    for side in ((-1, 1), (1, 1)):
        _draw(sheet, _arc(eye_size) + eye * side, 0, features)
        if brows:
            _draw(sheet, (_arc(0.27, 210, 330) + eye) * side, width // 2 + 1, features, closed=False)
    if rng.random() < 0.5:
        _draw(sheet, brush.star(3, rng.uniform(0.1, 0.22), 0.5) + np.array([0, 0.1]), 0, features)
    smile = rng.uniform(10, 50)
    _draw(sheet, _arc(rng.uniform(0.45, 0.6), smile, 180 - smile), pick(rng, (width, width, 0)), features, closed=False)


def _crest(rng: Generator, sheet: Image, _: Sequence[Path]) -> None:
    """Blots with the symmetry of a badge or a jester, sometimes in a ring or a shield."""
    bumps = int(rng.integers(5, 12))
    blots = clouds(rng, sheet.shape, bumps, bumps)
    blots = blots + blots[:, ::-1] if rng.random() < 0.7 else blots
    shield = np.vstack([_arc(0.85, 0, 180), (-0.85, -0.85), (0.85, -0.85)])
    edge = pick(rng, (_arc(0.9), shield, brush.star(2, 0.95, 1), brush.box(1.7, 1.7, 0.3)))
    _draw(sheet, edge)
    sheet[blots < rng.uniform(-0.4, 0.5)] = BARE
    if rng.random() < 0.5:
        _draw(sheet, edge, int(rng.integers(3, 9)))


def _name(rng: Generator, sheet: Image, fonts: Sequence[Path]) -> None:
    """Small letters in lines, or crossing as on a board."""
    font, count = pick(rng, fonts), int(rng.integers(2, 5))
    cell = SHEET // count
    shape = pick(rng, ("crossing", "crossing", "lines", "line")) if count > 2 else "lines"
    across, down = rng.integers(count, size=2)
    for row, column in np.ndindex(count, count):
        crossing = row == across or column == down
        if {"crossing": crossing, "lines": rng.random() < 0.9, "line": row == count // 2}[shape]:
            capital = ink(font, pick(rng, ascii_uppercase))[18:-18]  # all but a little of the space above and below
            small = cv2.resize(capital, (cell, cell), interpolation=cv2.INTER_AREA)
            sheet[row * cell : (row + 1) * cell, column * cell : (column + 1) * cell] = small
    sheet[:] = cv2.dilate(sheet, np.ones((pick(rng, (1, 2, 3)),) * 2, np.uint8))


def _dingbat(rng: Generator, sheet: Image, fonts: Sequence[Path]) -> None:
    font = next((font for font in fonts if font.stem == "DejaVuSans"), None)
    if font is None:
        _crest(rng, sheet, fonts)
        return
    sign = ink(font, pick(rng, DINGBATS))
    left, top, width, height = cv2.boundingRect(sign)
    sheet[:] = cv2.resize(sign[top : top + height, left : left + width], sheet.shape)
