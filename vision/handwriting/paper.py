"""The table as it would look with no ink on it: where its broad, bare surfaces are, and where they end.

Paper cannot be told from a white table, and one sheet on another may show no edge at all. So this never looks for a
sheet's corners. Lengths are in cells, which are 1.4 mm under the stand.
"""

import math

import cv2
import numpy as np

from vision.handwriting.boxes import Box
from vision.reading import Image

CELLS = 576
"""Along the photo's longer side, at most."""
_EDGE, _FAINT_EDGE = 0.016, 0.005
"""A step's sharpness at which a surface ends, and at which two lists are taken to be on different sheets."""
_ABOVE_NOISE, _PATHS = 5, 7
_LEAST_AREA, _LEAST_RADIUS = 1100, 10
"""Of a surface that may be paper. A board's squares, tiles and the checks of a cloth are smaller."""


class Paper:
    def __init__(self, photo: Image) -> None:
        self.cell = max(4.0, max(photo.shape[:2]) / CELLS)
        """Pixels of the photo."""
        self.size = max(1, round(photo.shape[1] / self.cell)), max(1, round(photo.shape[0] / self.cell))
        fine = cv2.resize(photo, (2 * self.size[0], 2 * self.size[1]), interpolation=cv2.INTER_AREA)
        fine = fine if fine.ndim == 3 else cv2.cvtColor(fine, cv2.COLOR_GRAY2BGR)
        inkless = cv2.morphologyEx(fine, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
        self.colours: Image = np.log(cv2.resize(inkless, self.size, interpolation=cv2.INTER_AREA) + np.float32(8))
        """In logarithms, so that a shadow subtracts the same from each."""
        self._steps = _steps(self.colours)
        self._noise = _ABOVE_NOISE * float(np.percentile(self._steps[::4, ::4], 10))
        self.surfaces = _surfaces(self._steps < max(_EDGE, self._noise))
        """Each broad, bare surface has a number, and all else is 0."""

    def cells(self, points: Image) -> tuple[Image, Image]:
        """The rows and columns in which these places of the photo lie."""
        columns, rows = np.clip(np.asarray(points) / self.cell, 0, np.subtract(self.size, 1)).astype(int).T
        return rows, columns

    def parts(self, one: Box, other: Box) -> bool:
        """Most straight paths between the two cross an edge. A pencil lies across only some."""
        starts, ends = (
            np.array([box.point(-0.3 * box.width, share * box.height) for share in np.linspace(-0.4, 0.4, _PATHS)])
            for box in (one, other)
        )
        count = math.ceil(np.linalg.norm(ends - starts, axis=1).max() / self.cell) + 1
        steps = self._steps[self.cells(np.linspace(starts, ends, count, axis=1))]
        return bool(np.percentile(steps.max(axis=0), 25) > max(_FAINT_EDGE, self._noise))


def _steps(colours: Image) -> Image:
    """How sharply the colour changes. The soft rim of a shadow is a ramp, which a blur leaves as it was."""
    sharp, soft = (cv2.GaussianBlur(colours, (side, side), 0) for side in (3, 7))
    blue, green, red = cv2.split(cv2.absdiff(sharp, soft))
    # The middle of a step is a ramp too.
    return cv2.morphologyEx(np.maximum(blue / 2, np.maximum(green, red)), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))


def _surfaces(is_bare: Image) -> Image:
    bare = cv2.morphologyEx(is_bare.astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    _, labels, stats, _ = cv2.connectedComponentsWithStats(bare, connectivity=4)
    is_broad = np.zeros(len(stats), np.bool_)
    is_broad[labels[cv2.distanceTransform(bare, cv2.DIST_L2, 3) >= _LEAST_RADIUS]] = True
    surfaces: Image = labels * (is_broad & (stats[:, cv2.CC_STAT_AREA] >= _LEAST_AREA))[labels]
    return surfaces
