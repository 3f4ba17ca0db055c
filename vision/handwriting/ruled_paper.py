"""Takes the paper's own rules and margins out of a picture of its darkness.

Few people keep to the lines, and a rule through a word spoils its reading, or passes for a crossing-out.
"""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.handwriting.boxes import Box
from vision.reading import Image

FAINTEST = 0.07
"""Anything that takes less than this share of the paper's light is grain or noise."""
_FAINTEST_RULE = 0.03
_BEYOND, _SAMPLES = 7, 6
"""A rule is followed for so many samples beyond each end of the writing, at so many to the picture's height."""
_FAR = 4
"""The outermost samples, which no crossing-out or underline reaches."""
_SLOPES = np.linspace(-0.12, 0.12, 21)
_STRONGER = 1.3
"""A line is taken for this much darker than it was seen to be, since its darkness varies along it."""
_DARKEST = 0.6
"""The most that is taken out, as a share of the ink's darkness. More would take the feet off the letters too."""


def without_rules(dark: Image, grey: Image, box: Box) -> Image:
    """`dark` is of the box. A rule runs right through it, and on beyond at least one end."""
    height, width = dark.shape
    step = box.height / _SAMPLES
    wide = box.grown(_BEYOND * step, 0)
    count = round(wide.width / step)
    view = wide.cut(grey, count, height)
    paper = cv2.morphologyEx(view, cv2.MORPH_CLOSE, np.ones((13, 1), np.uint8))
    thin = cv2.dilate(cv2.subtract(paper, view) / (paper + np.float32(1)), np.ones((3, 1), np.uint8))
    pixel = box.height / height
    seen = _sheared(thin.T, np.outer(_SLOPES, _along(count, wide.width / pixel)))
    seen = np.maximum(seen[:, 1:], seen[:, :-1])  # A rule may be dotted.
    ends = np.maximum(seen[:, :_FAR].min(axis=1), seen[:, -_FAR:].min(axis=1))
    rules = np.minimum(seen[:, _FAR:-_FAR].min(axis=1), ends)
    rules *= rules > _FAINTEST_RULE
    best = int((rules**2).sum(axis=1).argmax())
    if not rules[best].any():
        return dark
    rule = _STRONGER * cv2.dilate(rules[best][None], np.ones((1, 3), np.uint8))
    rule = np.minimum(rule, _DARKEST * np.percentile(dark[::2, ::2], 99))
    ruled = _sheared(rule.repeat(width, axis=0), -_SLOPES[best] * _along(width, box.width / pixel)).T
    # A stroke that is much darker than the rule stays whole where it crosses.
    rest: Image = np.clip(2 * (dark - ruled), 0, dark)
    return rest


def without_margins(dark: Image) -> Image:
    """Less any line that runs from the picture's top to its bottom."""
    margins = cv2.dilate(dark, np.ones((1, 5), np.uint8)).min(axis=0)
    rest: Image = np.maximum(0, dark - np.where(margins > FAINTEST, _STRONGER * margins, 0))
    return rest


def without_lines(dark: Image, height: int) -> Image:
    """For a whole upright page, with writing of this height. It is quick and rough, and takes crossings-out too."""
    dark = cv2.convertScaleAbs(dark, alpha=255)
    for thickness, length in (((3, 1), (1, 3 * height // 2)), ((1, 5), (3 * height, 1))):
        thickened = cv2.dilate(dark, np.ones(thickness, np.uint8))
        dark = cv2.subtract(dark, cv2.morphologyEx(thickened, cv2.MORPH_OPEN, np.ones(length, np.uint8)))
    return dark * np.float32(1 / 255)


def _along(count: int, length: float) -> Image:
    """How far each of so many columns is from the middle."""
    return ((np.arange(count) + 0.5) / count - 0.5) * length


def _sheared(columns: Image, shifts: Image) -> Image:
    """Each column, as seen from so many rows further down. `shifts` may hold several rows of them."""
    shifts = np.rint(shifts).astype(np.intp)
    reach = int(abs(shifts).max())
    padded = cv2.copyMakeBorder(np.ascontiguousarray(columns), 0, 0, reach, reach, cv2.BORDER_CONSTANT)
    sheared: Image = sliding_window_view(padded, columns.shape[1], axis=1)[np.arange(len(columns)), shifts + reach]
    return sheared
