"""Tells a close crop of a word, which needs no search, from a photo of a page."""

import cv2
import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.ink import darkness, to_grey
from vision.handwriting.ruled_paper import FAINTEST
from vision.reading import Image

_SIDE = 64
"""The picture is judged with its short side at this many pixels."""
_SHORTEST, _LONGEST, _MOST_OBLONG = 8, 640, 36
"""Bounds on a crop's short side, and on how many times longer the other may be."""


def is_word_crop(photo: Image) -> bool:
    """Whether the picture is a close crop of some writing, with no room for anything else."""
    return word_in_crop(to_grey(photo)) is not None


def word_in_crop(grey: Image) -> Box | None:
    """The box around the writing, if the picture is bare paper with one line of writing that nearly fills it."""
    short, long = sorted(grey.shape)
    if not _SHORTEST < short < _LONGEST or long > _MOST_OBLONG * short:
        return None
    scale = _SIDE / short
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    dark = darkness(small, _SIDE // 2)
    inked = dark > max(FAINTEST, 0.35 * float(np.percentile(dark, 99)))
    if not 0 < inked.mean() < 0.6 or not _is_all_paper(small[~inked]):
        return None
    left, top, width, height = cv2.boundingRect(inked.astype(np.uint8))
    if not _is_one_line(inked if grey.shape[0] == short else inked.T, min(width, height)):
        return None
    return Box((left + width / 2) / scale, (top + height / 2) / scale, width / scale, height / scale)


def _is_all_paper(greys: Image) -> bool:
    return bool(np.percentile(greys, 5) >= 0.75 * np.median(greys))


def _is_one_line(inked: Image, height: int) -> bool:
    """Some letter is nearly as tall as the writing, and a cut down through it meets only a few strokes."""
    tallest = cv2.connectedComponentsWithStats(inked.astype(np.uint8))[2][1:, cv2.CC_STAT_HEIGHT].max()
    strokes = (inked[1:] & ~inked[:-1]).sum(axis=0) + inked[0]
    return bool(tallest >= max(0.4 * height, 0.3 * _SIDE) and strokes[strokes > 0].mean() <= 3)
