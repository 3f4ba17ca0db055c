"""Where single letters stand in a photo, and how large they are, at any angle. Letters inside words are passed over."""

import math
from collections.abc import Collection
from dataclasses import dataclass

import cv2
import numpy as np

from vision.network import Floats, load_network, sigmoid
from vision.reading import Image

STRIDE = 4
"""Pixels to each of the network's outputs: a score, an offset (x, y) in strides, and log(height / USUAL_HEIGHT)."""
USUAL_HEIGHT = 12
HEIGHTS = (6.5, 22)
"""Pixels: the capitals that the network knows. Larger ones are found in halved copies of the photo."""
SEARCH_PIXELS = 760_000
"""The area of the largest copy searched, which sets both the time taken and the smallest letter."""
MIN_SCORE = 0.3
MAX_SPOTS = 700

_PADDING = 8
_CONTEXT = 20
"""Pixels around a letter that the network needs to see."""
_LEAST_DETAIL = 0.02
"""A letter's contrast in the direction that has least, as a share of the picture's mean brightness."""


@dataclass(frozen=True)
class Spots:
    """From the top of the photo down."""

    points: Floats
    heights: Floats
    """Of a capital, in the photo's pixels."""
    scores: Floats

    def without(self, indices: Collection[int]) -> "Spots":
        gone = list(indices)
        return Spots(np.delete(self.points, gone, 0), np.delete(self.heights, gone), np.delete(self.scores, gone))


def find_spots(grey: Image) -> Spots:
    scale = min(math.sqrt(SEARCH_PIXELS / grey.size), 1)
    level, still_to_shrink = grey, scale
    while still_to_shrink < 0.5:  # OpenCV halves a picture far faster than it shrinks one by any other factor.
        level, still_to_shrink = _shrunk(level, 0.5), 2 * still_to_shrink
    level = _shrunk(level, still_to_shrink)
    found = [np.zeros((0, 4))]
    while min(level.shape) >= 3 * HEIGHTS[0]:
        x, y, height, score = np.concatenate([_peaks_in(level, *part) for part in _detailed_parts(level)]).T
        found.append(np.column_stack([(x + 0.5) / scale - 0.5, (y + 0.5) / scale - 0.5, height / scale, score]))
        level, scale = _shrunk(level, 0.5), scale / 2
    return _merged(np.concatenate(found))


def even_contrast(grey: Image) -> Floats:
    """The network's input: detail, against the contrast around it."""
    detail = np.subtract(grey, cv2.blur(grey, (25, 25)), dtype=np.float32)
    return np.asarray(detail / (cv2.blur(np.abs(detail), (25, 25)) * 1.5 + 3))


def _shrunk(grey: Image, scale: float) -> Image:
    return cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def _detailed_parts(level: Image) -> list[tuple[int, int, int, int]]:
    """The left, top, width and height of each part that may hold a letter. Most of a table is bare, or plain grain."""
    whole = [(0, 0, level.shape[1], level.shape[0])]
    if min(level.shape) < 16 * _CONTEXT:
        return whole
    detail = cv2.cornerMinEigenVal(cv2.pyrDown(level), 5) > (_LEAST_DETAIL * float(level.mean()) / 255) ** 2
    near = cv2.dilate(detail.astype(np.uint8), np.ones((_CONTEXT + 1, _CONTEXT + 1), np.uint8))
    parts = 2 * cv2.connectedComponentsWithStats(near)[2][1:, :4]
    is_saving = 0 < (parts[:, 2] * parts[:, 3]).sum() < 0.7 * level.size
    return [(left, top, width, height) for left, top, width, height in parts.tolist()] if is_saving else whole


def _peaks_in(level: Image, left: int, top: int, width: int, height: int) -> Floats:
    return np.add(_peaks(level[top : top + height, left : left + width]), (left, top, 0, 0))


def _peaks(level: Image) -> Floats:
    """Rows of x, y, height and score."""
    padded = np.pad(even_contrast(level), [(0, -side % _PADDING) for side in level.shape])
    logits, across, down, size = load_network("vision.cards", "finder.onnx")(padded[None, None])[0]
    scores = sigmoid(logits)
    peak = (logits == cv2.dilate(logits, np.ones((3, 3), np.uint8))) & (scores > MIN_SCORE)
    rows, columns = np.nonzero(peak)
    x, y = STRIDE * (columns + across[peak] + 0.5) - 0.5, STRIDE * (rows + down[peak] + 0.5) - 0.5
    return np.column_stack([x, y, USUAL_HEIGHT * np.exp(size[peak]), scores[peak]])


def _merged(peaks: Floats) -> Spots:
    """One spot for a letter that was seen in two copies."""
    peaks = peaks[np.argsort(-peaks[:, 3])[: 3 * MAX_SPOTS]]
    free = np.ones(len(peaks), bool)
    spots = []
    for index, (x, y, height, score) in enumerate(peaks):
        if free[index]:
            near = np.hypot(peaks[:, 0] - x, peaks[:, 1] - y) < 0.6 * np.minimum(peaks[:, 2], height)
            same = free & near & (np.abs(np.log(peaks[:, 2] / height)) < 0.8)
            weights = peaks[same, 3] ** 4
            spots.append((*(weights @ peaks[same, :3] / weights.sum()), score))
            free &= ~same
    table = np.reshape(spots[:MAX_SPOTS], (-1, 4))
    table = table[np.argsort(table[:, 1])]
    return Spots(table[:, :2], table[:, 2], table[:, 3])
