"""Draws made-up handwriting, for training, tests and the benchmark. Ink is 0 for paper and 1 for a full stroke."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from tools.training.camera import clouds
from vision.reading import Image

HEIGHT, BASELINE, CAPITAL = 112, 76, 40
"""A word's picture, the row that its letters stand on, and the height of a capital, in pixels."""
MARGIN = 16
CROSSINGS = "line", "lines", "slash", "cross", "zigzag", "loops", "scribble"


@cache
def _face(font: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(font, 200).getbbox("H")
    return ImageFont.truetype(font, 200 * CAPITAL / (bottom - top))


def write(rng: Generator, font: Path, text: str, wobble: float = 1.0) -> Image:
    """The text, with its strokes pushed about by roughly `wobble` pixels."""
    left, _, right, _ = _face(font).getbbox(text, anchor="ls")
    sheet = Pillow.new("L", (int(right - left) + 2 * MARGIN, HEIGHT))
    ImageDraw.Draw(sheet).text((MARGIN - left, BASELINE), text, fill=255, font=_face(font), anchor="ls")
    ink = np.asarray(sheet, np.float32) / 255
    rows, columns = np.indices(ink.shape, np.float32)
    across, down = (wobble * clouds(rng, ink.shape, 5, sheet.width // 22) for _ in range(2))
    return cv2.remap(ink, columns + across, rows + down, cv2.INTER_LINEAR)


def stroke_width(ink: Image) -> float:
    inked = (ink > 0.4).astype(np.uint8)
    edge = inked - cv2.erode(inked, np.ones((3, 3), np.uint8))
    return 2 * float(inked.sum()) / max(1, float(edge.sum()))


def draw(ink: Image, xs: Image, ys: Image, width: float, strength: float = 1.0) -> Image:
    """The ink with one more stroke on it."""
    layer = np.zeros((2 * ink.shape[0], 2 * ink.shape[1]), np.uint8)
    cv2.polylines(layer, [np.rint(np.stack([xs, ys], 1) * 2).astype(np.int32)], False, (255,), max(2, round(2 * width)))
    stroke = cv2.resize(layer, ink.shape[::-1], interpolation=cv2.INTER_AREA).astype(np.float32)
    drawn: Image = np.maximum(ink, stroke * np.float32(strength / 255))
    return drawn


def cross_out(rng: Generator, ink: Image, kind: str) -> Image:
    """The word, struck out in one of the ways in CROSSINGS."""
    down = ink.sum(axis=1).cumsum()
    top, middle, bottom = np.searchsorted(down, down[-1] * np.array([0.1, 0.5, 0.9]))
    body, width = max(bottom - top, 12), stroke_width(ink) * rng.uniform(0.45, 1.1)
    strokes = {"lines": int(rng.integers(2, 5)), "cross": 2, "scribble": int(rng.integers(1, 3))}.get(kind, 1)
    along, first = np.linspace(0, 1, 400), rng.choice([-1, 1])
    for stroke in range(strokes):
        left, right = MARGIN + rng.uniform(-14, 8), ink.shape[1] - MARGIN - rng.uniform(-14, 8)
        xs = left + along * (right - left)
        drift = clouds(rng, (1, len(along)), 2, 4)[0] * rng.uniform(0, 0.07)
        ys = drift + rng.uniform(-0.17, 0.17) + (along - 0.5) * rng.normal(0, 0.18)
        turns = 2 * np.pi * along * (right - left) / (body * rng.uniform(0.35, 1.5))
        if kind in ("slash", "cross"):
            ys = drift + (along - 0.5) * first * (-1) ** stroke * rng.uniform(0.7, 1.7)
        elif kind == "lines":
            ys += (stroke / (strokes - 1) - 0.5) * rng.uniform(0.2, 0.7)
        elif kind != "line":
            turns *= 2 if kind == "scribble" else 1
            ys += np.arcsin(np.sin(turns)) * rng.uniform(0.2, 0.5) * (1 + 0.2 * clouds(rng, (1, 400), 2, 12)[0])
            xs += body * (np.cos(turns) * 0.3 if kind == "loops" else np.sin(turns) * rng.uniform(-0.4, 0))
        ink = draw(ink, xs, middle + ys * body, width, rng.uniform(0.75, 1))
    return ink


def underline(rng: Generator, ink: Image) -> Image:
    """The word with a line under it, which may sag, fall short or overshoot."""
    along = np.linspace(0, 1, 50)
    left, right = MARGIN + rng.uniform(-12, 8), ink.shape[1] - MARGIN - rng.uniform(-14, 10)
    ys = BASELINE + rng.uniform(7, 18) + (along - 0.5) * rng.normal(0, 4) + np.sin(np.pi * along) * rng.normal(0, 2)
    return draw(ink, left + along * (right - left), ys, stroke_width(ink) * rng.uniform(0.5, 1))


def side_by_side(words: Sequence[Image], gap: int = 0) -> Image:
    return np.hstack([np.pad(word, ((0, 0), (0, gap))) for word in words])


def page(columns: Sequence[Sequence[Image]], *, pitch: int = 80, ruled: bool = False, strength: float = 0.8) -> Image:
    """A colour picture of a sheet on a table. A `strength` of 0.3 is pencil."""
    widths = [max((entry.shape[1] for entry in column), default=0) + 2 * pitch for column in columns]
    rows = max(8, *map(len, columns)) + 3
    ink = np.zeros((rows * pitch + HEIGHT, max(900, sum(widths) + pitch)), np.float32)
    for number, column in enumerate(columns):
        for row, entry in enumerate(column, 1):
            place = ink[row * pitch :, pitch + sum(widths[:number]) :][:HEIGHT, : entry.shape[1]]
            np.maximum(place, entry, out=place)
    sheet = np.full((*ink.shape, 3), (228, 236, 238), np.uint8)
    if ruled:
        for row in range(rows):
            sheet[row * pitch + BASELINE :][:2] = 200, 170, 150
        sheet[:, pitch - 10 :][:, :2] = 150, 150, 220
    written = (sheet * (1 - strength * ink[..., None])).astype(np.uint8)
    return cv2.copyMakeBorder(written, 90, 90, 120, 120, cv2.BORDER_CONSTANT, value=(60, 95, 135))
