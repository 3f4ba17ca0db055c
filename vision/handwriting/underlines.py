"""Finds the line that a writer draws under a heading. Sizes are in pixels of a picture of the writing at _HEIGHT."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.handwriting import ink
from vision.handwriting.boxes import Box
from vision.handwriting.ruled_paper import FAINTEST
from vision.reading import Image

_HEIGHT = 32
_BELOW = 16
"""How far below the writing an underline may lie."""
_LEVEL_RUN = 15
"""An underline may sag and slope, but each stretch of it this long is nearly level."""
_SPAN = 0.75
"""The share of the writing's width that an underline spans."""
_INK_ABOVE = 0.8
"""The share of the letters' ink that lies above it. Only their tails hang lower."""
_CLEAR = 0.55
"""The share of its length with bare paper just above it. The joins of cursive letters have less."""
_AROUND, _FAR = 64, 24
"""How far around the writing the paper's rules are looked for, and the part at each end that no underline reaches."""
_DARKER = 1.7
"""An underline is this many times darker than the rules."""


@dataclass(frozen=True)
class _Stroke:
    columns: Image
    rows: Image
    """Of its lower edge."""
    thickness: float


def is_underlined(grey: Image, box: Box) -> bool:
    """`box` holds the writing, with or without its underline."""
    pixel = box.height / _HEIGHT
    view = Box(*box.point(0, _BELOW * pixel / 2), box.width, box.height + _BELOW * pixel, box.angle)
    dark = ink.darkness(view.cut_to_height(grey, _HEIGHT + _BELOW), _HEIGHT // 2)
    inked = dark > 0.35 * max(float(np.percentile(dark[:_HEIGHT], 97)), 2 * FAINTEST)
    strokes = [stroke for stroke in _level_strokes(inked) if _lies_under(inked, stroke)]
    if not strokes:
        return False
    around = view.grown(_AROUND * pixel, _AROUND * pixel).cut_to_height(grey, len(dark) + 2 * _AROUND)
    return not all(_is_rule(ink.darkness(around, _HEIGHT // 2), stroke) for stroke in strokes)


def _level_strokes(inked: Image) -> list[_Stroke]:
    thickened = cv2.dilate(inked.astype(np.uint8), np.ones((2, 1), np.uint8))
    level = cv2.morphologyEx(thickened, cv2.MORPH_OPEN, np.ones((1, _LEVEL_RUN), np.uint8))
    _, labels, blots, _ = cv2.connectedComponentsWithStats(level)
    strokes = []
    for label in 1 + np.flatnonzero(blots[1:, cv2.CC_STAT_WIDTH] > max(_SPAN * inked.shape[1], _LEVEL_RUN)):
        columns = np.flatnonzero((labels == label).any(axis=0))
        own = labels[:, columns] == label
        strokes.append(_Stroke(columns, len(own) - 1 - own[::-1].argmax(axis=0), float(np.median(own.sum(axis=0)))))
    return strokes


def _lies_under(inked: Image, stroke: _Stroke) -> bool:
    """A small, blurred word can be one thick level stroke, with only its tall letters above it."""
    depth = np.arange(len(inked))[:, None] - np.polyval(np.polyfit(stroke.columns, stroke.rows, 2), stroke.columns)
    letters, is_above = inked[:, stroke.columns], depth < -stroke.thickness
    above, below = letters[is_above].sum(), letters[(depth > 1) & (depth < _BELOW / 2)].sum()
    touching = (letters & is_above & (depth > -stroke.thickness - 2)).any(axis=0)
    is_clear = 1 - touching.mean() > _CLEAR and stroke.thickness < _HEIGHT / 4
    return bool(is_clear and above > _INK_ABOVE * (above + below) and above > 0.5 * stroke.thickness * touching.size)


def _is_rule(around: Image, stroke: _Stroke) -> bool:
    """It runs on far beyond the writing, or lines as dark run both above it and below."""
    columns = stroke.columns + _AROUND
    course = np.polyval(np.polyfit(columns, stroke.rows + _AROUND - 1, 1), np.arange(around.shape[1]))
    shifts = np.arange(-_AROUND, _AROUND + 1)
    rows = np.clip(np.rint(course + shifts[:, None]).astype(int), 0, len(around) - 1)
    along = np.take_along_axis(cv2.dilate(around, np.ones((7, 1), np.uint8)), rows, axis=0)
    lines = np.percentile(along[:, columns], 20, axis=1)
    beyond = max(np.median(along[_AROUND, :_FAR]), np.median(along[_AROUND, -_FAR:]))
    beside = min(lines[shifts < -_HEIGHT].max(), lines[shifts > _HEIGHT / 2].max())
    return bool(_DARKER * max(beyond, beside) > lines[_AROUND])
