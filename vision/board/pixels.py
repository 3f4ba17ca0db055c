"""The form in which both board networks see a picture."""

import cv2
import numpy as np

from vision.network import Floats
from vision.reading import Image

_NEIGHBOURHOOD = 48
"""Pixels, as a Gaussian's sigma: wide enough that a tile keeps its colour beside the next square."""
_NOISE_FLOOR = 5


def evenly_lit(picture: Image) -> Floats:
    """Channels, rows and columns, with the local colour taken away and the local contrast made 1."""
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
