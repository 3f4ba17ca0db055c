"""Draws a set of tiles of a random design, as they stand above the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from tools.training.board import brush
from tools.training.board.brush import MARGIN, PITCH, Colour, any_colour, brightness, colour_near, pick
from tools.training.board.clutter import shade
from tools.training.board.emblems import emblem
from tools.training.board.marker import pen_letter
from tools.training.camera import clouds
from tools.training.fonts import has_glyph
from vision.network import Floats
from vision.reading import BLANK, Image

WOODS = "dcc09c d0b088 c8a070 b89468 e0c8b0 b87038 a08860"
PLASTICS = "f0e8d0 f4f0e8 e8dcb0 f0e090 f0d040 d0d0cc"
DARKS = "7a3030 5a2820 8a4838 202020 203060 285840 a82028 2858b0 d03030 309050 e06090"
DARK_PENS, PALE_PENS = "101010 101010 202030 182878 a01818 185828", "f0f0f0 c8c8c8 e0c060"
EMBLEM_SHARE = 0.55
"""Of the blanks that nobody has written on."""
STRAY_SHARE = 0.02
"""Of the letters: those from another box. They are odd, but not written in pen."""
OVERHANGING = "FPTVWY"
"""Some makers tuck the points in under these."""
ACCENTED = {"A": "ÄÅÁĂÂ", "C": "ĆÇ", "E": "ÉĘ", "I": "Î", "L": "Ł", "N": "Ń", "O": "ÖÓ", "S": "Ś", "U": "Ü", "Z": "ŻŹ"}
POINTS = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", [*"1332142418513113", "10", *"11114484", "10"], strict=True))


@dataclass(frozen=True)
class Tile:
    letter: str
    foot: Floats
    """The middle of its underside."""
    top: Floats
    """Where the middle of its face appears: off the foot, unless the camera is straight above."""
    degrees: float
    written: str = ""
    """The letter that somebody has written on a blank."""


class TileSet:
    """The tiles of one box."""

    def __init__(self, rng: Generator, fonts: Sequence[Path], board: Colour) -> None:
        self.rng, self.fonts = rng, fonts
        codes = pick(rng, (WOODS, WOODS, WOODS, PLASTICS, PLASTICS, PLASTICS, DARKS))
        self.colour = colour_near(rng, codes) if rng.random() < 0.88 else any_colour(rng)
        if rng.random() < 0.12 and brightness(board) > 120:
            self.colour = board * rng.uniform(0.85, 1.02) + rng.normal(0, 6, 3)
        dark = brightness(self.colour) < rng.uniform(100, 135)
        self.ink = colour_near(rng, "f4f0e8 f4f0e8 e8c880" if dark else "141414 141414 282420 203828 202c58 503020")
        self.ink += (self.colour - self.ink) * 0.35 * rng.random() ** 2
        self.grain = rng.uniform(0.01, 0.1) if codes == WOODS else rng.uniform(0, 0.02)
        self.variety = rng.uniform(0.02, 0.09) if codes == WOODS else rng.uniform(0, 0.03)
        width, height = rng.uniform(0.82, 0.97) + rng.uniform(-0.025, 0.025, 2)
        self.shape = brush.box(width, height, rng.uniform(0.01, 0.14))
        self.side, self.rim = rng.uniform(0.35, 1), rng.uniform(0.45, 1.05)
        self.font, self.stretch = pick(rng, fonts), rng.uniform(0.8, 1.15)
        self.height, self.weight = rng.uniform(0.28, 0.68), np.exp(rng.uniform(-0.6, 0.5))
        self.letter_place = np.array([rng.uniform(-0.1, 0.02), rng.uniform(-0.09, 0.03)])
        self.points_height = rng.uniform(0.12, 0.25) if rng.random() < 0.92 else 0
        self.points_place = rng.uniform((0.26, 0.2), (0.35, 0.34)) * (1, 1 if rng.random() < 0.95 else -1)
        self.points_gap = rng.uniform(-0.06, 0.06) if rng.random() < 0.5 else None
        self.kerning = rng.uniform(0, 0.12) if rng.random() < 0.5 else 0
        self.squareness = rng.uniform(0.3, 1) if rng.random() < 0.2 else 0
        self.foreign = rng.random() < 0.3

    def draw(self, picture: Image, tiles: Sequence[Tile]) -> None:
        rng = self.rng
        shapes = [self.shape @ brush.rotation(tile.degrees).T for tile in tiles]
        colours = [self._tile_colour() for _ in tiles]
        shadow, cast = np.zeros(picture.shape[:2], np.uint8), rng.normal(0, 0.07, 2)
        for tile, shape in zip(tiles, shapes, strict=True):
            brush.fill(shadow, shape * 1.03 + tile.foot + cast, np.array([255.0]))
        shade(picture, shadow, rng.uniform(0.05, 0.7), int(rng.integers(2, 10)))
        for tile, shape, colour in zip(tiles, shapes, colours, strict=True):
            hull = cv2.convexHull(np.vstack([shape + tile.foot, shape + tile.top]).astype(np.float32))
            brush.fill(picture, np.asarray(hull, np.float64)[:, 0], colour * self.side)
        grain = 1 + self.grain * clouds(rng, (8 * PITCH, 8 * PITCH), 10, int(rng.integers(30, 160)))
        slanted = cv2.warpAffine(grain, np.array([[1.0, 0.8, 0], [0, 1, 0]]), grain.shape, borderMode=cv2.BORDER_WRAP)
        lit, bevel = int(rng.integers(4)) * 3, rng.uniform(1, 1.25)
        for tile, shape, colour in zip(tiles, shapes, colours, strict=True):
            brush.fill(picture, shape + tile.top, colour)
            self._add_grain(picture, tile, pick(rng, (grain, grain, grain.T, slanted, slanted[::-1])))
            brush.stroke(picture, shape + tile.top, colour * self.rim, closed=True)
            brush.stroke(picture, np.roll(self.shape, lit, 0)[1:8] * 0.93 + tile.top, colour * bevel)
            self._print(picture, tile)

    def _tile_colour(self) -> Colour:
        variety = self.variety * (3 if self.rng.random() < 0.04 else 1)
        return np.asarray(self.colour * np.exp(self.rng.normal(0, variety) * np.array([1.3, 1.1, 0.8])))

    def _add_grain(self, picture: Image, tile: Tile, grain: Floats) -> None:
        left, top = np.maximum((tile.top + MARGIN - 0.42) * PITCH, 0).astype(int)
        face = picture[top : top + round(0.84 * PITCH), left : left + round(0.84 * PITCH)]
        x, y = self.rng.integers(7 * PITCH, size=2)
        face[:] = np.minimum(face * grain[y : y + face.shape[0], x : x + face.shape[1], None], 255)

    def _mark_blank(self, picture: Image, tile: Tile) -> None:
        """Each blank gets its own emblem, unlike those of a real set, so that a scene teaches more of them."""
        rng = self.rng
        place = tile.top + rng.normal(0, 0.03, 2)
        if tile.written:
            self._write(picture, tile, place)
        elif rng.random() < EMBLEM_SHARE:
            ink = self.ink if rng.random() < 0.8 else any_colour(rng)
            brush.stamp(picture, emblem(rng, self.fonts), place, ink, tile.degrees)
        elif rng.random() < 0.1:
            dot = brush.box(0.14, 0.14, 0.07) + self.points_place
            brush.fill(picture, dot @ brush.rotation(tile.degrees).T + tile.top, self.ink)

    def _write(self, picture: Image, tile: Tile, place: Floats) -> None:
        rng = self.rng
        pen = colour_near(rng, PALE_PENS if brightness(self.colour) < 110 else DARK_PENS)
        pen = self.ink if rng.random() < 0.25 else pen
        strokes = pen_letter(rng, pick(rng, self.fonts), tile.written)
        brush.stamp(picture, strokes, place, pen, tile.degrees + rng.normal(0, 5))

    def _print(self, picture: Image, tile: Tile) -> None:
        rng, turn = self.rng, brush.rotation(tile.degrees)
        if tile.letter == BLANK:
            self._mark_blank(picture, tile)
            return
        accented = self.foreign and rng.random() < 0.25
        text = pick(rng, ACCENTED.get(tile.letter, tile.letter)) if accented else tile.letter
        font = pick(rng, self.fonts) if self.points_height and rng.random() < STRAY_SHARE else self.font
        text = text if has_glyph(font, text) else tile.letter
        coverage = brush.lettering(font, text, self.height, self.stretch, widest=0.74)
        if self.squareness and text in "CGOQ":
            coverage = _squared(coverage, self.squareness)
        coverage = (255 * (coverage / 255) ** (1 / self.weight**2)).astype(np.uint8)
        ink = self.ink + (self.colour - self.ink) * 0.35 * rng.random() ** 4
        place = tile.top + turn @ (self.letter_place + rng.normal(0, 0.012, 2))
        brush.stamp(picture, coverage, place, ink, tile.degrees)
        if self.points_height:
            points = str(rng.integers(1, 11)) if self.foreign else POINTS[tile.letter]
            digits = brush.lettering(self.font, points, self.points_height, widest=0.28)
            place = self.points_place
            if self.points_gap is not None:  # set as a subscript, close against the letter
                beside = (coverage.shape[1] + digits.shape[1]) / 2 / PITCH + self.points_gap
                place = np.minimum(np.add(self.letter_place, (beside, (self.height + self.points_gap) / 2)), 0.35)
            place = place - (self.kerning * (tile.letter in OVERHANGING), 0) + rng.normal(0, 0.012, 2)
            brush.stamp(picture, digits, tile.top + turn @ place, ink, tile.degrees)


def _squared(coverage: Image, amount: float) -> Image:
    """A round letter pushed towards the corners of its box, as in the squarish face of many wooden sets."""
    height, width = coverage.shape
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-2, 2, height))
    across, down = (a * (1 - 0.18 * amount * np.minimum(b**2, 1)) for a, b in ((x, y), (y, x)))
    sources = np.dstack([(across + 1) * (width - 1) / 2, (down + 2) * (height - 1) / 4]).astype(np.float32)
    return cv2.remap(coverage, sources[..., 0], sources[..., 1], cv2.INTER_LINEAR)
