"""Keeps hold of the grid from one photo to the next, searching no harder than it must."""

import cv2
import numpy as np

from vision.board.grid import WELL_MARKED, track_grid
from vision.board.layout import SIZE
from vision.board.reader import locate
from vision.glyphs import flatten
from vision.network import Floats
from vision.reading import Image

THUMBNAIL_PITCH = 8
MAX_SLIP = 0.08
"""Squares."""
MIN_PEAK = 0.35
"""Of the phase correlation, which is 1 for identical pictures. Each play in the real games lowers it."""


class Tracker:
    def __init__(self) -> None:
        self._anchor: tuple[Floats, list[Floats]] | None = None
        """The grid when it was last fitted, and how the board looked then, so that slow drift adds up and is seen."""

    def find(self, photo: Image) -> Floats:
        """The grid, numbered as before unless the board has moved far."""
        tracked = None
        if self._anchor:
            grid, before = self._anchor
            if all(map(_in_place, before, _quarters(photo, grid))):
                return grid
            tracked = track_grid(photo, grid)
        grid = tracked.homography if tracked and tracked.marked >= WELL_MARKED else locate(photo)
        self._anchor = grid, _quarters(photo, grid)
        return grid


def _quarters(photo: Image, grid: Floats) -> list[Floats]:
    """A thumbnail in four parts, so that a turn or a zoom shows as a shift."""
    grey = cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)  # First, since one channel is far quicker to shrink.
    thumbnail = flatten(grey, grid, (-0.5, -0.5, SIZE + 1, SIZE + 1), THUMBNAIL_PITCH).astype(np.float32)
    return [quarter for half in np.vsplit(thumbnail, 2) for quarter in np.hsplit(half, 2)]


def _in_place(before: Floats, now: Floats) -> bool:
    window = cv2.createHanningWindow(now.shape, cv2.CV_32F)
    (x, y), peak = cv2.phaseCorrelate((before - before.mean()) * window, (now - now.mean()) * window)
    return bool(peak > MIN_PEAK and np.hypot(x, y) < MAX_SLIP * THUMBNAIL_PITCH)
