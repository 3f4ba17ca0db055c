"""Flat grey things that lie on a table, and how letters are printed on them."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_uppercase

import cv2
import numpy as np
from numpy.random import Generator

from tools.training.fonts import CAP_HEIGHT, ink
from vision.network import Floats
from vision.reading import Image

CAP = 30
"""Pixels: the height of a capital on a piece."""
NO_LETTER = -1
"""In place of a letter's number: part of a word, or an empty cell."""


@dataclass
class Piece:
    picture: Image
    cover: Image
    """0 where the table shows through."""
    letters: list[int] = field(default_factory=list)
    frames: list[Floats] = field(default_factory=list)
    """For each letter: its centre, then the points one capital's height to its right and below it."""

    def note(self, letter: int, x: float, y: float, height: float, degrees: float = 0) -> None:
        cos, sin = height * math.cos(math.radians(degrees)), height * math.sin(math.radians(degrees))
        self.letters.append(letter)
        self.frames.append(np.array([(x, y), (x + cos, y + sin), (x - sin, y + cos)]))


@dataclass(frozen=True)
class Lettering:
    font: Path
    weight: int = 0
    """Pixels added to each stroke."""
    width: float = 1
    marked: str = ""
    """The letters that carry a mark to show which way up they are."""
    mark: str = "bar"
    q_face: str = "Q"

    def stencil(self, letter: str) -> tuple[Image, tuple[float, float]]:
        """The letter's ink, with a margin, and the middle of it without its mark."""
        stencil = np.pad(ink(self.font, self.q_face if letter == "Q" else letter), ((0, 0), (16, 16)))
        if self.weight:
            stencil = cv2.dilate(stencil, np.ones((self.weight + 1,) * 2, np.uint8))
        left, top, width, height = cv2.boundingRect((stencil > 100).astype(np.uint8))
        if letter in self.marked:
            self._add_mark(stencil, left, top + height, width)
        return stencil, (left + (width - 1) / 2, top + (height - 1) / 2)

    def _add_mark(self, stencil: Image, left: int, foot: int, width: int) -> None:
        middle = left + width // 2
        if self.mark == "dot":
            cv2.circle(stencil, (middle, foot + 10), 4, (255,), -1, cv2.LINE_AA)
        elif self.mark == "stop":
            cv2.circle(stencil, (left + width + 8, foot - 4), 4, (255,), -1, cv2.LINE_AA)
        else:
            gap, thickness, reach = {"bar": (5, 5, 0.5), "line": (4, 3, 0.5), "dash": (8, 5, 0.32)}[self.mark]
            stencil[foot + gap : foot + gap + thickness, middle - int(reach * width) : middle + int(reach * width)] = (
                255
            )


def choose_lettering(rng: Generator, fonts: tuple[Path, ...], marked_share: float) -> Lettering:
    marked = ["MWZ", "MWZ", "MWZ", "MWNZ", "MWNZ", "WZ", "MW", "MZ"]
    return Lettering(
        fonts[rng.integers(len(fonts))],
        weight=int(rng.choice([0, 0, 0, 1, 2, 3])),
        width=math.exp(rng.normal(0, 0.06)),
        marked=str(rng.choice(marked)) if rng.random() < marked_share else "",
        mark=str(rng.choice(["bar", "bar", "line", "line", "dash", "dot", "stop"])),
        q_face=str(rng.choice(["Q", "Qu", "QU"], p=[0.55, 0.4, 0.05])),
    )


def print_letter(
    piece: Piece, lettering: Lettering, letter: str, at: tuple[float, float], degrees: float, room: float, tone: float
) -> None:
    """Print a letter turned clockwise by `degrees`, reduced if it would be wider than `room`."""
    if letter == " ":
        piece.note(NO_LETTER, *at, CAP, degrees)
        return
    stencil, middle = lettering.stencil(letter)
    scale = CAP / CAP_HEIGHT
    squeeze = min(1, room / ((stencil.shape[1] - 38) * scale * lettering.width))
    across, down = scale * lettering.width * squeeze, scale * math.sqrt(squeeze)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    linear = np.array([[cos * across, -sin * down], [sin * across, cos * down]])
    left, top = int(at[0]) - CAP - 4, int(at[1]) - CAP - 4
    shift = np.subtract(at, (left, top)) - linear @ middle
    stamp(piece.picture, cv2.warpAffine(stencil, np.column_stack([linear, shift]), (2 * CAP + 8,) * 2), left, top, tone)
    piece.note(ascii_uppercase.index(letter), *at, CAP, degrees)


def stamp(picture: Image, stencil: Image, left: int, top: int, tone: float) -> None:
    """Paint through a stencil, which may hang over the picture's edge."""
    stencil = stencil[max(-top, 0) :, max(-left, 0) :]
    area = picture[max(top, 0) :, max(left, 0) :][: stencil.shape[0], : stencil.shape[1]]
    area[:] = area + (tone - area.astype(np.float32)) * (stencil[: area.shape[0], : area.shape[1]] / np.float32(255))


def rounded_box(picture: Image, box: tuple[float, float, float, float], radius: float, tone: float) -> None:
    """Fill (left, top, right, bottom)."""
    left, top, right, bottom = box
    radius = max(min(radius, (right - left) / 2, (bottom - top) / 2), 1)
    inner = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    inner = np.round(inner + radius * np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])).astype(np.int32)
    cv2.fillConvexPoly(picture, inner, (tone,))
    cv2.polylines(picture, [inner], True, (tone,), round(2 * radius), cv2.LINE_AA)


def sheet(width: float, height: float, tone: float, radius: float = 1) -> Piece:
    """A blank piece with rounded corners."""
    cover = np.zeros((round(height), round(width)), np.uint8)
    rounded_box(cover, (1, 1, width - 2, height - 2), radius, 255)
    return Piece(np.full(cover.shape, round(tone), np.uint8), cover)


def contrasting(rng: Generator, tone: float, least: float = 60) -> float:
    """A grey that can be read against this one; usually it is far off."""
    far = 0 if tone > 125 else 255
    return float(far + np.sign(tone - far) * max(abs(tone - far) - least, 0) * rng.random() ** 1.7)


def random_letters(rng: Generator, count: int) -> str:
    """Every letter, with more of those that turn into one another."""
    return "".join(rng.choice(list(ascii_uppercase + "MWNZNIQ"), count))
