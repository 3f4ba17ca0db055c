"""Photos of pieces on a table, with the truth about every letter in them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tools.training.camera import degrade
from tools.training.cards.clutter import draw_oddment, draw_page, draw_table
from tools.training.cards.designs import choose_design, draw_card, draw_tray
from tools.training.cards.pieces import CAP, Piece, random_letters
from vision.lattice import corners, placement, project
from vision.network import Floats
from vision.reading import Image

Placed = tuple[Piece, Floats]
"""A piece, and the homography from its pixels to the table's, whose origin is in the middle of the view."""

SIDE = 512


@dataclass(frozen=True)
class Scene:
    picture: Image
    letters: NDArray[np.int64]
    frames: Floats
    """For each letter: its centre, and the vectors across and down it, each one capital's height long."""
    visible: Floats
    """The share of each letter that shows."""

    @property
    def heights(self) -> Floats:
        return np.asarray(np.sqrt(np.abs(np.linalg.det(self.frames[:, 1:]))))


def turning(degrees: float) -> Floats:
    return np.vstack([cv2.getRotationMatrix2D((0, 0), -degrees, 1), (0, 0, 1)])


def place(piece: Piece, x: float, y: float, degrees: float) -> Placed:
    rows, columns = piece.picture.shape
    return piece, placement(x, y) @ turning(degrees) @ placement(-columns / 2, -rows / 2)


def camera(size: tuple[int, int], scale: float, tilt: float, roll: float = 0) -> Floats:
    """From the table to a photo of this width and height, through a lens `tilt` degrees off the vertical."""
    lean = math.radians(tilt)
    slant = np.array([[1, 0, 0], [0, math.cos(lean), 0], [0, -math.sin(lean) / (1.1 * max(size)), 1]])
    return np.asarray(placement(size[0] / 2, size[1] / 2) @ turning(roll) @ slant @ placement(0, 0, scale))


def photograph(rng: Generator, placed: Sequence[Placed], view: Floats, size: tuple[int, int], softness: float) -> Scene:
    """Later pieces lie on earlier ones."""
    cloth = view @ turning(rng.uniform(0, 360) * rng.integers(2)) @ placement(0, 0, rng.uniform(1, 2))
    picture = cv2.warpPerspective(draw_table(rng, SIDE), cloth, size, borderMode=cv2.BORDER_REFLECT)
    topmost = np.full(picture.shape, -1, np.int16)
    shadow = rng.uniform(0, 0.5)
    for number, (piece, position) in enumerate(placed):
        _paste(picture, topmost, number, piece, view @ position, shadow)
    frames = np.concatenate([project(view @ to, np.reshape(piece.frames, (-1, 3, 2))) for piece, to in placed])
    frames[:, 1:] -= frames[:, :1]
    owners = np.repeat(np.arange(len(placed)), [len(piece.letters) for piece, _ in placed])
    letters = np.array([letter for piece, _ in placed for letter in piece.letters], np.int64)
    return Scene(degrade(rng, picture, softness), letters, frames, _visible(frames, owners, topmost))


def _paste(picture: Image, topmost: Image, number: int, piece: Piece, homography: Floats, shadow: float) -> None:
    edge = project(homography, corners(1) * piece.picture.shape[::-1])
    left, top = np.maximum(edge.min(axis=0) - 4, 0).astype(int)
    right, bottom = np.minimum(edge.max(axis=0) + 6, picture.shape[::-1]).astype(int)
    if right <= left or bottom <= top:
        return
    move, size = placement(-left, -top) @ homography, (int(right - left), int(bottom - top))
    shrink = math.sqrt(piece.picture.size / cv2.contourArea(edge.astype(np.float32)))
    art = cv2.GaussianBlur(piece.picture, (0, 0), 0.35 * shrink) if shrink > 1.2 else piece.picture
    art = cv2.warpPerspective(art, move, size, borderMode=cv2.BORDER_REPLICATE)
    share = cv2.warpPerspective(piece.cover, move, size) / np.float32(255)
    area = picture[top:bottom, left:right]
    area[:] = art * share + area * (1 - share) * (1 - shadow * cv2.blur(share, (5, 5)))
    topmost[top:bottom, left:right][share > 0.5] = number


def _visible(frames: Floats, owners: NDArray[np.int64], topmost: Image) -> Floats:
    probes = np.stack(np.meshgrid(np.linspace(-0.36, 0.36, 4), np.linspace(-0.45, 0.45, 5)), axis=-1).reshape(-1, 2)
    points = np.clip(frames[:, :1] + probes @ frames[:, 1:], -1, topmost.shape[::-1]).round().astype(int) + 1
    seen = np.pad(topmost, 1, constant_values=-1)[points[..., 1], points[..., 0]]
    return np.asarray((seen == owners[:, None]).mean(axis=1))


def jumble(rng: Generator, fonts: tuple[Path, ...]) -> Scene:
    """A small, crowded training picture in which no two cards need share a design."""
    height = math.exp(rng.uniform(math.log(15), math.log(34)))
    reach = SIDE / 2 * CAP / height
    placed: list[Placed] = []
    for x, y in rng.permutation(corners(1) - 0.5) * reach + rng.normal(0, reach / 10, (4, 2)):
        kind, degrees = rng.random(), rng.uniform(0, 360) if rng.random() < 0.7 else rng.normal(0, 3)
        if kind < 0.14:
            placed.append(place(draw_page(rng, fonts), x, y, degrees))
        elif kind < 0.42:
            placed.append(place(draw_tray(rng, fonts, random_letters(rng, int(rng.choice([9, 16])))), x, y, degrees))
        elif kind < 0.92:
            design = choose_design(rng, fonts)
            letters = random_letters(rng, 9) if kind < 0.85 else "".join(rng.permutation(list("AEIOU" + " " * 11)))
            card = draw_card(rng, design, letters)
            if rng.random() < 0.3:
                neighbour, position = place(draw_card(rng, design, random_letters(rng, 9)), x, y, degrees)
                placed.append((neighbour, position @ placement(card.picture.shape[1] - 1, 0)))
            placed.append(place(card, x, y, degrees))
    for _ in range(rng.integers(1, 3)):
        x, y = rng.uniform(-reach, reach, 2)
        placed.append(place(draw_oddment(rng), x, y, rng.uniform(0, 360)))
    view = camera((SIDE, SIDE), height / CAP, 48 * rng.random() ** 1.5, 90 * int(rng.integers(4)))
    return photograph(rng, placed, view, (SIDE, SIDE), softness=height / 14)
