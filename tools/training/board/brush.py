"""Drawing on a board's plan view. Places and lengths are in squares, from the grid's top left corner."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator

from tools.training.fonts import CAP_HEIGHT, ink
from vision.board.layout import SIZE
from vision.network import Floats
from vision.reading import Image

PITCH = 40
"""Pixels to the square."""
MARGIN = 3
"""Squares of frame and table that are drawn around the grid."""
SIDE = (SIZE + 2 * MARGIN) * PITCH

Colour = Floats
Choice = TypeVar("Choice")


def pick(rng: Generator, choices: Sequence[Choice]) -> Choice:
    return choices[int(rng.integers(len(choices)))]


def any_colour(rng: Generator) -> Colour:
    colour = rng.uniform(0, 255, 3)
    return np.asarray(colour + (colour.mean() - colour) * rng.uniform(0, 0.7))


def colour_near(rng: Generator, codes: str, spread: float = 8) -> Colour:
    """Close to one of these RGB hex codes."""
    bgr = np.array(list(bytes.fromhex(pick(rng, codes.split())))[::-1], np.float64)
    return np.asarray(np.clip(bgr * rng.uniform(0.85, 1.1) + rng.normal(0, spread, 3), 0, 255))


def brightness(colour: Colour) -> float:
    return float(colour @ (0.11, 0.59, 0.3))


def rotation(degrees: float) -> Floats:
    """Turns a column vector clockwise on the picture."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, -sin], [sin, cos]])


def box(width: float, height: float, radius: float = 0) -> Floats:
    """A rectangle around the origin, with rounded corners."""
    angles = np.radians([0, 45, 90, 90, 135, 180, 180, 225, 270, 270, 315, 360])
    signs = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], 3, axis=0)
    arcs = radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray(signs * (width / 2 - radius, height / 2 - radius) + arcs)


def star(points: int, radius: float, waist: float) -> Floats:
    angles = np.arange(2 * points) * np.pi / points
    return np.asarray(
        np.column_stack([np.sin(angles), -np.cos(angles)]) * np.tile([[1], [waist]], (points, 1)) * radius
    )


def _sixteenths(places: Floats) -> Image:
    return np.asarray((((places + MARGIN) * PITCH - 0.5) * 16).round(), np.int32)


def fill(picture: Image, shape: Floats, colour: Colour) -> None:
    """Paint a polygon (corners, 2), or several (polygons, corners, 2)."""
    cv2.fillPoly(picture, list(_sixteenths(shape).reshape(-1, *shape.shape[-2:])), colour.tolist(), cv2.LINE_AA, 4)


def stroke(picture: Image, path: Floats, colour: Colour, pixels: int = 1, *, closed: bool = False) -> None:
    cv2.polylines(picture, [_sixteenths(path)], closed, colour.tolist(), pixels, cv2.LINE_AA, 4)


def lettering(font: Path, text: str, height: float, stretch: float = 1, widest: float = 99) -> Image:
    """The coverage of text whose capitals are `height` squares tall, squeezed if it would be wider than `widest`."""
    full = ink(font, text)
    scale = height * PITCH / CAP_HEIGHT
    width = min(full.shape[1] * scale * stretch, widest * PITCH)
    return cv2.resize(full, (max(round(width), 1), max(round(len(full) * scale), 1)), interpolation=cv2.INTER_AREA)


def stamp(picture: Image, coverage: Image, place: Floats, colour: Colour, degrees: float = 0) -> None:
    """Print through a mask, centred on a place."""
    turn = rotation(degrees)
    size = np.array(coverage.shape[::-1])
    reach = np.abs(turn) @ size / 2 + 1
    middle = (place + MARGIN) * PITCH
    left, top = np.maximum(middle - reach, 0).astype(int)
    right, bottom = np.maximum(middle + reach + 1, 0).astype(int)
    window = picture[top:bottom, left:right]
    if window.size:
        move = np.column_stack([turn, middle - (left, top) - 0.5 - turn @ (size - 1) / 2])
        alpha = cv2.warpAffine(coverage, move, window.shape[1::-1])[..., None] * np.float32(1 / 255)
        window[:] = window + (colour.astype(np.float32) - window) * alpha
