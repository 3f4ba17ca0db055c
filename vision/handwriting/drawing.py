"""Shows on a photo what was read from it."""

import cmath
import math
from itertools import groupby

import cv2
import numpy as np

from vision.reading import Image, ListReading, WrittenWord

_SURE, _UNSURE, _ASIDE = (60, 150, 0), (0, 110, 240), (130, 130, 130)
_LEAST_SIDE = 400
"""A small crop is enlarged to match its label."""
_FONT, _PADDING = cv2.FONT_HERSHEY_SIMPLEX, 4


def annotate(photo: Image, reading: ListReading) -> Image:
    """An upright copy with each word outlined: green if sure, orange if not, and grey if set aside.

    The labels stand in a margin at the right, where they hide no ink, each level with its line where there is room.
    """
    words = sorted([*reading.words, *reading.set_aside], key=lambda word: word.line)
    canvas, to_canvas = _upright(photo, words, mirrored=reading.mirrored)
    outlines = {word: np.rint(cv2.transform(np.array([word.outline]), to_canvas)[0]).astype(np.int32) for word in words}
    for word, corners in outlines.items():
        cv2.polylines(canvas, [corners], True, _colour(word), 2, cv2.LINE_AA)
    if not words:
        return canvas
    height = float(np.median([math.dist(corners[0], corners[3]) for corners in outlines.values()]))
    lines = [list(line) for _, line in groupby(words, key=lambda word: (word.line, _colour(word) == _ASIDE))]
    rows = [(float(outlines[line[0]][:, 1].mean()), line) for line in lines]
    margin = _margin(sorted(rows, key=lambda row: row[0]), len(canvas), min(1.0, max(0.45, height / 90)))
    return np.hstack([np.pad(canvas, ((0, len(margin) - len(canvas)), (0, 0), (0, 0))), margin])


def _colour(word: WrittenWord) -> tuple[int, int, int]:
    if word.crossed_out or word.unread:
        return _ASIDE
    return _SURE if word.sure else _UNSURE


def _label(word: WrittenWord) -> str:
    if word.crossed_out or word.unread:
        return f"{word.text} ({'unread' if word.unread else 'crossed out'})".strip()
    return word.text if word.sure else f"{word.text}? {' '.join(word.alternatives[:2])}"


def _upright(photo: Image, words: list[WrittenWord], *, mirrored: bool) -> tuple[Image, Image]:
    """The photo at the quarter turn that suits its writing, and the transform that puts it there."""
    flip = np.diag([-1.0 if mirrored else 1.0, 1, 1])
    along = sum(complex(*flip[:2, :2] @ np.subtract(word.outline[1], word.outline[0])) for word in words)
    height, width = photo.shape[:2]
    scale = min(4.0, max(1.0, _LEAST_SIDE / min(height, width)))
    to_canvas = cv2.getRotationMatrix2D((0, 0), 90 * round(cmath.phase(along) / (math.pi / 2)), scale) @ flip
    corners = cv2.transform(np.array([[(0.0, 0.0), (width - 1, height - 1)]]), to_canvas)[0]
    to_canvas[:, 2] -= corners.min(axis=0)
    across, down = np.rint(np.ptp(corners, axis=0)).astype(int) + 1
    colour = photo if photo.ndim == 3 else cv2.cvtColor(photo, cv2.COLOR_GRAY2BGR)
    return cv2.warpAffine(colour, to_canvas, (across, down)), to_canvas


def _margin(rows: list[tuple[float, list[WrittenWord]]], height: int, size: float) -> Image:
    """Each row is a line's words and how far down it lies. Lines that are level, as in two columns, share a row."""
    row_height = cv2.getTextSize("A", _FONT, size, 1)[0][1] + 3 * _PADDING
    placed, x, y = [], 0, 0
    for middle, line in rows:
        foot = max(row_height, round(middle + row_height / 2))
        if foot >= y + row_height / 2:
            x, y = _PADDING, max(foot, y + row_height)
        for word in line:
            width = cv2.getTextSize(_label(word), _FONT, size, 1)[0][0] + 2 * _PADDING
            placed.append((word, x, y, width))
            x += width + _PADDING
    margin = np.full((max(height, y), max(x + width for _, x, _, width in placed) + _PADDING, 3), 255, np.uint8)
    for word, x, y, width in placed:
        cv2.rectangle(margin, (x, y - row_height + _PADDING), (x + width, y), _colour(word), cv2.FILLED)
        cv2.putText(margin, _label(word), (x + _PADDING, y - _PADDING), _FONT, size, (255, 255, 255), 1, cv2.LINE_AA)
    return margin
