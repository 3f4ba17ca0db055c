"""Finds the line that a writer draws under a heading."""

import cv2
import numpy as np

from vision.handwriting import ink
from vision.handwriting.boxes import Box
from vision.reading import Image

_HEIGHT = 32
"""Pixels that the writing is scaled to. The sizes below are in those pixels."""
_BELOW, _BESIDE = 16, 64
"""How far from the writing to look."""
_FAR = 24
"""So much of each end of that view is beyond the reach of an underline, but not of the paper's rules."""
_DARKER = 1.7
"""An underline that is drawn along a rule makes it this many times darker."""
_LEVEL_RUN = 15
"""An underline may sag and slope, but each stretch of it this long is nearly level."""
_SPAN = 0.75
"""The share of the writing's width that an underline spans."""
_INK_ABOVE = 0.8
"""The share of the letters' ink that lies above it. Only their tails hang lower."""
_CLEAR = 0.55
"""The share of its length with bare paper just above it. The joins of cursive letters have less."""


def is_underlined(grey: Image, box: Box) -> bool:
    """`box` holds the writing, with or without its underline."""
    pixel = box.height / _HEIGHT
    x, y = box.point(0, _BELOW * pixel / 2)
    around = Box(x, y, box.width + 2 * _BESIDE * pixel, box.height + _BELOW * pixel, box.angle)
    dark = ink.darkness(around.cut_to_height(grey, _HEIGHT + _BELOW), _HEIGHT // 2)
    own = dark[:, _BESIDE : max(_BESIDE + 1, dark.shape[1] - _BESIDE)]
    inked = own > 0.35 * max(float(np.percentile(own[:_HEIGHT], 97)), 2 * ink.FAINTEST)
    thickened = cv2.dilate(inked.astype(np.uint8), np.ones((2, 1), np.uint8))
    level = cv2.morphologyEx(thickened, cv2.MORPH_OPEN, np.ones((1, _LEVEL_RUN), np.uint8))
    _, labels, blots, _ = cv2.connectedComponentsWithStats(level)
    long = np.flatnonzero(blots[:, cv2.CC_STAT_WIDTH] > max(_SPAN * own.shape[1], _LEVEL_RUN))
    strokes = [labels == label for label in long if label]
    return any(_lies_under(inked, stroke) and not _runs_on(dark, stroke) for stroke in strokes)


def _lower_edge(stroke: Image) -> tuple[Image, Image]:
    columns = np.flatnonzero(stroke.any(axis=0))
    return columns, len(stroke) - 1 - stroke[::-1, columns].argmax(axis=0)


def _lies_under(inked: Image, stroke: Image) -> bool:
    columns, rows = _lower_edge(stroke)
    thickness = np.median(stroke[:, columns].sum(axis=0))
    depth = np.arange(len(stroke))[:, None] - np.polyval(np.polyfit(columns, rows, 2), columns)
    letters = inked[:, columns]
    above, below = letters[depth < -thickness].sum(), letters[(depth > 1) & (depth < _BELOW / 2)].sum()
    touching = (letters & (depth < -thickness) & (depth > -thickness - 2)).any(axis=0)
    return bool(above > _INK_ABOVE * (above + below) and 1 - touching.mean() > _CLEAR)


def _runs_on(dark: Image, stroke: Image) -> bool:
    """Far beyond one end of the writing, the line is still about as dark."""
    columns, rows = _lower_edge(stroke)
    course = np.polyval(np.polyfit(columns + _BESIDE, rows, 1), np.arange(dark.shape[1]))
    along = (dark * (np.abs(np.arange(len(dark))[:, None] - course + 1) < 5)).max(axis=0)
    under = np.percentile(along[columns + _BESIDE], 30)
    return bool(_DARKER * max(np.median(along[:_FAR]), np.median(along[-_FAR:])) > under)
