"""From a photo to a network's input, and from its probabilities to a Glyph."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from vision.lattice import corners, placement, project
from vision.network import Floats
from vision.reading import Glyph, Image

MAX_SHRINK = 1.8
"""Warping only samples, so a photo that would shrink by more than this is first averaged down."""
MAX_RIVALS = 3
RIVAL_FLOOR = 0.001

_STEPS = np.array([(0.0, 0.0), (1, 0), (0, 1)])


def flatten(photo: Image, homography: Floats, box: tuple[float, float, float, float], pitch: float) -> Image:
    """A box (left, top, width, height, in cells) seen from straight above, at `pitch` pixels to the cell."""
    left, top, width, height = box
    size = np.array([round(width * pitch), round(height * pitch)])
    to_photo: Floats = homography @ placement(left + 0.5 / pitch, top + 0.5 / pitch, 1 / pitch)
    middle, right, below = project(to_photo, size / 2 + _STEPS).tolist()
    shrink = min(math.dist(right, middle), math.dist(below, middle))
    if shrink > MAX_SHRINK:
        photo, to_photo = _part(photo, to_photo, size)
    while shrink > MAX_SHRINK and min(photo.shape[:2]) >= 4:
        even = photo[: photo.shape[0] // 2 * 2, : photo.shape[1] // 2 * 2]
        photo = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        to_photo, shrink = placement(-0.25, -0.25, 0.5) @ to_photo, shrink / 2
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(photo, to_photo, size.tolist(), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _part(photo: Image, to_photo: Floats, size: Floats) -> tuple[Image, Floats]:
    """As much of the photo as a picture of this size is drawn from."""
    reached = project(to_photo, corners(1) * (size + 2) - 1)
    limit = np.array(photo.shape[1::-1])
    left, top = np.clip(reached.min(axis=0), 0, limit - 1).astype(int)
    right, bottom = np.clip(reached.max(axis=0) + 1, 1, limit).astype(int)
    return photo[top : max(bottom, top + 1), left : max(right, left + 1)], placement(-left, -top) @ to_photo


def cut_cell(photo: Image, homography: Floats, row: int, column: int, pixels: int, margin: float = 0.25) -> Image:
    """One cell and `margin` cells around it, as a square picture."""
    span = 1 + 2 * margin
    return flatten(photo, homography, (column - margin, row - margin, span, span), pixels / span)


def normalise(crops: Sequence[Image]) -> Floats:
    """Crops of one size, grey or colour, as a batch in which each has mean 0 and a spread near 1."""
    batch = np.stack([np.atleast_3d(crop) for crop in crops]).transpose(0, 3, 1, 2).astype(np.float32)
    batch -= batch.mean(axis=(2, 3), keepdims=True)
    return np.asarray(batch / (batch.std(axis=(1, 2, 3), keepdims=True) + 4))


def to_glyph(chances: Floats, letters: str, sure_from: float, crop: Image | None = None) -> Glyph:
    """The likeliest of `letters`, with its rivals. A doubtful glyph always has one."""
    best, *others = np.argsort(-chances)[: MAX_RIVALS + 1]
    sure = bool(chances[best] >= sure_from)
    rivals = [index for index in others if chances[index] >= RIVAL_FLOOR or not sure]
    return Glyph(letters[best], float(chances[best]), sure, tuple(letters[index] for index in rivals), crop)
