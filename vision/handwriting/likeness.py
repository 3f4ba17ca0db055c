"""What a sheet looks like, apart from its words: people keep their pad, their pen, their hand and their seat."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from vision.handwriting.sheets import Sheet
from vision.reading import Image


class Look(NamedTuple):
    paper_blue: float
    paper_red: float
    ink_blue: float
    ink_red: float
    """Logarithms: the paper's colours against its green, and the ink's against the paper's."""
    ink_darkness: float
    size: float
    """The logarithm of a line's height."""
    cos: float
    sin: float
    """Of the writing's direction in the photo."""
    x: float
    y: float
    """Its place, as shares of the photo's sides."""


_USUAL_CHANGE = Look(0.1, 0.1, 0.1, 0.1, 0.25, 0.3, 0.8, 0.8, 0.4, 0.6)
"""From one of a player's sheets to their next."""
_MOST = 2.0
"""Of any one measure's usual changes. People do swap pens."""


def look_of(photo: Image, sheet: Sheet) -> Look:
    picture = sheet.facing.close_up(photo, sheet.box, round(sheet.box.height * 26 / sheet.line_height))
    picture = picture if picture.ndim == 3 else cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)
    pixels = np.log(picture.reshape(-1, 3) + 1.0)
    paper = np.median(pixels[::7], axis=0)
    ink = pixels[pixels[:, 1] <= np.percentile(pixels[:, 1], 2)].mean(axis=0) - paper
    angle, place = sheet.box.angle, np.mean(sheet.outline(photo), axis=0) / photo.shape[1::-1]
    size = math.log(sheet.line_height / max(photo.shape))
    values = (*(paper - paper[1])[::2], *(ink - ink[1])[::2], -ink[1], size, math.cos(angle), math.sin(angle), *place)
    return Look(*(round(float(value), 2) for value in values))


def unlikeness(one: Look, other: Look) -> float:
    """About 2 for one player's sheets, and 4 or more for two players'."""
    return float(np.minimum(abs(np.subtract(one, other)) / _USUAL_CHANGE, _MOST).sum() / 2)
