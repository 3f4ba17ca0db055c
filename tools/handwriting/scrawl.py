"""A made-up writer in a hurry. Fonts repeat each letter exactly; this pen misses its marks and cuts its corners."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from tools.handwriting import pen
from vision.reading import Image

_STEPS = 8
"""Samples of the pen's path from one of a letter's points to the next."""
_X_HEIGHT = 10
_FINE = 2
"""Strokes are drawn at this many times the size, and then reduced."""


@dataclass(frozen=True)
class Letterform:
    strokes: list[Image]
    extras: list[Image]
    """Dots and bars, which never join the next letter."""


@cache
def _letterforms() -> dict[str, list[Letterform]]:
    def strokes(text: str) -> list[Image]:
        parts = (part.split() for part in text.split("/"))
        return [np.array([point.split(",") for point in part], float) for part in parts if part]

    forms = defaultdict(list)
    for row in Path(__file__).with_name("letterforms.txt").read_text().splitlines():
        if not row.startswith("#"):
            body, _, extras = row[2:].partition("+")
            forms[row[0]].append(Letterform(strokes(body), strokes(extras)))
    return forms


def write(rng: Generator, text: str) -> Image:
    """Small letters and spaces in a new hand, placed as `pen.write` places them."""
    haste = rng.uniform(0.28, 0.58)
    paths = [_smoothed(stroke, haste) for stroke in _strokes(rng, text)]
    scale = rng.uniform(1.5, 2.3)
    left = min(path[:, 0].min() for path in paths)
    placed = [(path - (left, 0)) * (scale, -scale) + (pen.MARGIN, pen.BASELINE) for path in paths]
    width = int(max(path[:, 0].max() for path in placed)) + pen.MARGIN
    sheet = np.zeros((_FINE * pen.HEIGHT, _FINE * width), np.uint8)
    points = [np.rint(path * _FINE).astype(np.int32) for path in placed]
    cv2.polylines(sheet, points, False, (255,), int(rng.integers(3, 8)))
    return cv2.resize(sheet, (width, pen.HEIGHT), interpolation=cv2.INTER_AREA).astype(np.float32) / 255


def _strokes(rng: Generator, text: str) -> list[Image]:
    """The points that the pen makes for, with a new array each time that it is lifted."""
    joining = rng.choice([0.05, 0.5, 0.8, 0.97])
    breadth, spacing, aim = rng.uniform(0.8, 1.5), rng.uniform(0, 4.5), rng.uniform(0.3, 1.0)
    reach, fading = rng.uniform(0.7, 1.5, 2), rng.uniform(0, 0.35)
    habits = {letter: forms[rng.integers(len(forms))] for letter, forms in _letterforms().items()}
    strokes: list[Image] = []
    extras: list[Image] = []
    x = y = 0.0
    for place, letter in enumerate(text):
        if letter == " ":
            x += rng.uniform(9, 22)
            continue
        size = np.exp(rng.normal(0, 0.13, 2)) * (breadth, 1 - fading * place / len(text))
        warp = np.array([[size[0], rng.normal(0, 0.08)], [rng.normal(0, 0.1), size[1]]])
        body, added = (
            [_reaching(stroke + rng.normal(0, aim, stroke.shape), reach) @ warp + (x, y) for stroke in part]
            for part in (habits[letter].strokes, habits[letter].extras)
        )
        x = max(stroke[:, 0].max() for stroke in body) + spacing + rng.normal(0, 0.8)
        y = 0.7 * y + rng.normal(0, 0.7)
        if place and text[place - 1] != " " and rng.random() < joining:
            body[0] = np.vstack([strokes.pop(), body[0]])
        strokes += body
        if letter not in "ij" or rng.random() < 0.85:
            extras += [stroke + rng.normal((0.7, 0), 1.1) for stroke in added]
    return strokes + extras


def _reaching(stroke: Image, reach: Image) -> Image:
    """With the parts above the x-height and below the baseline stretched, each by its own factor."""
    x, y = stroke.T
    return np.stack(
        [x, np.clip(y, 0, _X_HEIGHT) + reach[0] * np.maximum(y - _X_HEIGHT, 0) + reach[1] * np.minimum(y, 0)], 1
    )


def _smoothed(stroke: Image, haste: float) -> Image:
    """The path of a pen that sets off for each point before it has reached the last."""
    times = np.linspace(-1, len(stroke), _STEPS * (len(stroke) + 1))
    path = np.stack([np.interp(times, np.arange(len(stroke)), axis) for axis in stroke.T], 1)
    return cv2.GaussianBlur(path, (1, 0), 0.1, sigmaY=haste * _STEPS, borderType=cv2.BORDER_REPLICATE)
