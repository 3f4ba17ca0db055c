"""Capitals as a player writes them on a blank. Each is a coverage mask (0-255) for `brush.stamp`."""

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from tools.training.board.brush import PITCH, pick
from tools.training.camera import clouds
from tools.training.fonts import CAP_HEIGHT, ink
from vision.network import Floats
from vision.reading import Image

SHEET = 2 * CAP_HEIGHT
"""Pixels a side of the sheet that a letter is drawn on, before it is reduced."""
PATHS = {
    "A": "08 30 30 68 / 15 55, 08 02 30 62 68 / 05 65",
    "B": "00 08 / 00 50 53 14 14 64 68 08, 08 00 00 60 53 24 24 65 58 08",
    "C": "61 30 02 06 38 67, 50 10 04 18 67",
    "D": "00 08 / 00 40 63 65 48 08, 10 18 / 00 61 66 08",
    "E": "60 00 00 08 08 68 / 04 54, 00 08 / 00 60 / 04 44 / 08 68, 61 30 01 13 44 44 05 08 67",
    "F": "60 00 00 08 / 04 44, 10 18 / 00 60 / 04 54",
    "G": "61 30 02 06 38 67 64 64 34, 50 10 04 18 57 54 / 34 74 / 64 68",
    "H": "00 08 / 60 68 / 04 64",
    "I": "30 38, 30 38 / 10 50 / 18 58",
    "J": "50 55 48 18 06, 40 45 38 08 06 / 10 70",
    "K": "00 08 / 60 04 04 68, 00 08 / 50 05 / 24 68",
    "L": "00 08 08 68",
    "M": "08 00 00 35 35 70 70 78, 08 10 10 38 38 60 60 78",
    "N": "08 00 00 68 68 60",
    "O": "30 01 07 38 67 61 30 20, 40 10 04 18 58 64 50 21",
    "P": "00 08 / 00 60 64 05, 08 00 00 50 62 54 04",
    "Q": "30 01 07 38 67 61 30 20 / 35 79",
    "R": "08 00 00 60 63 14 14 68, 00 08 / 00 50 54 04 / 24 68",
    "S": "61 30 01 03 65 67 38 07, 50 00 03 54 68 08",
    "T": "00 60 / 30 38",
    "U": "00 05 18 58 65 60, 00 05 18 48 65 60 60 68",
    "V": "00 38 38 60",
    "W": "00 28 28 43 43 68 68 80, 00 08 38 44 44 58 88 80",
    "X": "00 68 / 60 08",
    "Y": "00 34 34 60 / 34 38, 00 34 / 60 18, 00 04 44 60 60 68 18",
    "Z": "00 60 60 08 08 68, 00 60 60 08 08 68 / 14 54",
}
"""Ways of writing each letter, between commas. A point is its x and y, doubled at a corner. "/" lifts the pen."""
COPIED_SHARE = 0.35
"""Of the letters: those that follow a printed one, as a careful hand would."""


def pen_letter(rng: Generator, font: Path, letter: str) -> Image:
    """Anything from a neat capital to a shaky one."""
    shakiness = rng.uniform(0.15, 1)
    sheet = _copied(rng, font, letter) if rng.random() < COPIED_SHARE else _freehand(rng, letter, shakiness)
    x, y = np.meshgrid(*[np.arange(SHEET, dtype=np.float32)] * 2)
    x += rng.normal(0, 0.18 * shakiness) * (y - SHEET / 2)
    across, down = (shakiness * (2 * clouds(rng, x.shape, 5, 5) + 0.6 * clouds(rng, x.shape, 12, 12)) for _ in "xy")
    flow = np.clip(1 - rng.uniform(0, 0.25) * np.abs(clouds(rng, x.shape, 8, 8)), 0, 1)
    strokes = (cv2.remap(sheet, x + across, y + down, cv2.INTER_LINEAR) * flow).astype(np.uint8)
    height = rng.uniform(0.75, 1.45) * PITCH
    return cv2.resize(strokes, (round(height * rng.uniform(0.75, 1.05)), round(height)), interpolation=cv2.INTER_AREA)


def _copied(rng: Generator, font: Path, letter: str) -> Image:
    """The printed letter, with round ends to its strokes."""
    printed = cv2.resize(np.pad(ink(font, letter), ((0, 0), (20, 20))), (SHEET, SHEET))
    soft = cv2.GaussianBlur(printed, (0, 0), 2.2)
    return (soft > soft.max() * rng.uniform(0.3, 0.6)).astype(np.uint8) * 255


def _freehand(rng: Generator, letter: str, shakiness: float) -> Image:
    paths = [_path(rng, stroke, shakiness) for stroke in pick(rng, PATHS[letter].split(",")).split("/")]
    every = np.vstack(paths)
    middle = (every.min(axis=0) + every.max(axis=0)) / 2
    scale = CAP_HEIGHT / 8 * np.array([rng.uniform(0.8, 1.25), 1])
    placed = [np.rint((path - middle) * scale + SHEET / 2).astype(np.int32) for path in paths]
    sheet = np.zeros((SHEET, SHEET), np.uint8)
    cv2.polylines(sheet, placed, False, (255,), int(rng.integers(2, 11)), cv2.LINE_AA)
    return sheet


def _path(rng: Generator, stroke: str, shakiness: float) -> Floats:
    """The pen misses each point a little, and cuts the corners between them."""
    misses = {point: rng.normal(0, 0.4 * shakiness, 2) for point in stroke.split()}
    path = np.array([misses[point] + (int(point[0]), int(point[1])) for point in stroke.split()])
    for _ in range(3):
        cuts = np.stack([0.75 * path[:-1] + 0.25 * path[1:], 0.25 * path[:-1] + 0.75 * path[1:]], axis=1)
        path = np.vstack([path[:1], cuts.reshape(-1, 2), path[-1:]])
    return path
