"""Shows on a photo what was read from it."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import cv2
import numpy as np

from vision.reading import Image, ListReading, WrittenWord

_SURE, _UNSURE, _ASIDE = (60, 150, 0), (0, 110, 240), (130, 130, 130)
_LEAST_SIDE = 400
"""A small crop is enlarged to match its label."""
_FONT, _PADDING, _TITLE = cv2.FONT_HERSHEY_SIMPLEX, 4, 48
_FONT_SIZES = 1.0, 0.85, 0.7, 0.6, 0.5, 0.42


def annotate(photo: Image, reading: ListReading) -> Image:
    """An upright copy with each word outlined: green if sure, orange if not, and grey if set aside.

    The labels stand in a margin at the right, where they hide no ink, each level with its line where there is room.
    """
    words = [*reading.words, *reading.set_aside]
    canvas, to_canvas = _upright(photo, words, mirrored=reading.mirrored)
    if not words:
        return canvas
    words = moved(words, to_canvas)
    height = float(np.median([math.dist(word.outline[0], word.outline[3]) for word in words]))
    return _side_by_side([outlined(canvas, words), _margin(words, len(canvas), min(1.0, max(0.45, height / 90)))])


def labelled_within(picture: Image, words: Sequence[WrittenWord], size: tuple[int, int]) -> Image:
    """As `annotate`, for an upright picture that must fit this size. The labels are as large as there is room for."""
    width, height = size
    for font_size in _FONT_SIZES:
        scale, margin_width = math.inf, 0
        for _ in range(2):  # The labels' width decides the scale, and the scale decides which labels share a row.
            scale = min(scale, height / len(picture), max(width / 3, width - margin_width) / picture.shape[1])
            scaled = moved(words, scale * np.eye(2, 3))
            margin = _margin(scaled, height, font_size)
            margin_width = margin.shape[1]
        if len(margin) <= height and margin_width <= 0.6 * width:
            break
    drawn = _side_by_side([outlined(_scaled(picture, scale), scaled), margin])
    return _scaled(drawn, min(1, width / drawn.shape[1], height / len(drawn)))


def outlined(photo: Image, words: Sequence[WrittenWord]) -> Image:
    canvas = photo.copy() if photo.ndim == 3 else cv2.cvtColor(photo, cv2.COLOR_GRAY2BGR)
    for word in words:
        cv2.polylines(canvas, [np.rint(word.outline).astype(np.int32)], True, _colour(word), 2, cv2.LINE_AA)
    return canvas


def contact_sheet(photo: Image, pictures: Sequence[tuple[str, Image]]) -> Image:
    """The photo above a row of titled pictures."""
    titled = []
    for title, picture in pictures:
        titled.append(np.pad(picture, ((_TITLE, 0), (0, _TITLE), (0, 0)), constant_values=255))
        cv2.putText(titled[-1], title, (_PADDING, _TITLE - 3 * _PADDING), _FONT, 1, (0, 0, 0), 2, cv2.LINE_AA)
    row = _side_by_side(titled)
    return np.vstack([_scaled(photo, row.shape[1] / photo.shape[1]), row])


def _scaled(picture: Image, scale: float) -> Image:
    size = [max(1, round(scale * side)) for side in picture.shape[1::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def _side_by_side(pictures: Sequence[Image]) -> Image:
    height = max(map(len, pictures))
    return np.hstack(
        [np.pad(each, ((0, height - len(each)), (0, 0), (0, 0)), constant_values=255) for each in pictures]
    )


def moved(words: Sequence[WrittenWord], matrix: Image) -> list[WrittenWord]:
    return [replace(word, outline=tuple(cv2.transform(np.array([word.outline]), matrix)[0])) for word in words]


def _colour(word: WrittenWord) -> tuple[int, int, int]:
    if word.aside:
        return _ASIDE
    return _SURE if word.sure else _UNSURE


def _label(word: WrittenWord) -> str:
    if word.aside:
        return f"{word.text} ({word.aside})".strip()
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


def _margin(words: Sequence[WrittenWord], height: int, size: float) -> Image:
    """Each line's labels stand level with it. Lines that are level, as in two columns, share a row."""
    in_order = sorted(words, key=lambda word: word.line)
    lines = [list(line) for _, line in groupby(in_order, key=lambda word: (word.line, _colour(word) == _ASIDE))]
    rows = sorted(((float(np.mean(line[0].outline, axis=0)[1]), line) for line in lines), key=lambda row: row[0])
    row_height = cv2.getTextSize("A", _FONT, size, 1)[0][1] + 3 * _PADDING
    placed, x, y, last = [], 0, 0, (-math.inf, -math.inf)
    for middle, line in rows:
        foot = max(row_height, round(middle + row_height / 2))
        xs = [corner[0] for word in line for corner in word.outline]
        is_stacked, last = min(xs) < last[1] and max(xs) > last[0], (min(xs), max(xs))
        if is_stacked or foot >= y + row_height / 2:
            x, y = _PADDING, max(foot, y + row_height)
        for word in line:
            width = cv2.getTextSize(_label(word), _FONT, size, 1)[0][0] + 2 * _PADDING
            placed.append((word, x, y, width))
            x += width + _PADDING
    right = max((x + width for _, x, _, width in placed), default=0)
    margin = np.full((max(height, y), right + _PADDING, 3), 255, np.uint8)
    for word, x, y, width in placed:
        cv2.rectangle(margin, (x, y - row_height + _PADDING), (x + width, y), _colour(word), cv2.FILLED)
        cv2.putText(margin, _label(word), (x + _PADDING, y - _PADDING), _FONT, size, (255, 255, 255), 1, cv2.LINE_AA)
    return margin
