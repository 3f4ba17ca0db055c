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

_NEIGHBOURHOOD = 48
"""Pixels, as a Gaussian's sigma: wide enough that a tile keeps its colour beside the next square."""
_NOISE_FLOOR = 5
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


def normalise(crops: Sequence[Image]) -> Floats:
    """Crops of one size, grey or colour, as a batch in which each has mean 0 and a spread near 1."""
    batch = np.stack([np.atleast_3d(crop) for crop in crops]).transpose(0, 3, 1, 2).astype(np.float32)
    batch -= batch.mean(axis=(2, 3), keepdims=True)
    return np.asarray(batch / (batch.std(axis=(1, 2, 3), keepdims=True) + 4))


def to_glyph(chances: Floats, letters: str, sure_from: float) -> Glyph:
    """The likeliest of `letters`, with its rivals. A doubtful glyph always has one."""
    best, *others = np.argsort(-chances)[: MAX_RIVALS + 1]
    sure = bool(chances[best] >= sure_from)
    rivals = [index for index in others if chances[index] >= RIVAL_FLOOR or not sure]
    return Glyph(letters[best], float(chances[best]), sure, tuple(letters[index] for index in rivals))


def evenly_lit(picture: Image) -> Floats:
    """What the board's networks see: channels, rows and columns, with no local colour and a local contrast of 1."""
    size = picture.shape[1::-1]
    sample = picture[2::4, 2::4].astype(np.float32)
    mean = _smooth(sample)
    spread = np.sqrt(_smooth((sample - cv2.resize(mean, sample.shape[1::-1])) ** 2).mean(axis=2))
    gain = cv2.resize(1 / (spread + _NOISE_FLOOR), size)
    lit = np.empty((3, *gain.shape), np.float32)
    for plane, level, out in zip(cv2.split(picture), cv2.split(mean), lit, strict=True):
        np.subtract(plane, cv2.resize(level, size), out=out)
    lit *= gain
    return lit


def _smooth(sample: Floats) -> Floats:
    coarse = cv2.resize(sample, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.GaussianBlur(coarse, (0, 0), _NEIGHBOURHOOD / 16), np.float32)
