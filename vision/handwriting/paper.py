"""The table as it would look with no ink on it: where its broad, bare surfaces are, and where they end.

Paper cannot be told from a white table, and one sheet on another may show no edge at all. So this never looks for a
sheet's corners. Lengths are in cells, which are 1.4 mm under the stand.
"""

import math
from functools import cached_property

import cv2
import numpy as np

from vision.handwriting.boxes import Box, covered
from vision.reading import Image

CELLS = 576
"""Along the photo's longer side, at most."""
_EDGE, _FAINT_EDGE = 0.018, 0.02
"""A step's sharpness at which a surface ends, and at which two lists are taken to be on different sheets."""
_SOFT = 0.09
"""The share of a change in colour that the rim of a shadow may have as sharpness."""
_ABOVE_NOISE, _PATHS = 5, 7
_DARKEST = 0.25
"""Of the brightest thing in view. Paper is lighter, even in shadow."""
TINT = 0.05
"""By which one sheet's colours vary against each other, even in a shadow."""
_LARGEST_BLOT = 120
"""What is left of a word in thick ink does not break a surface."""
_LEAST_AREA, _LEAST_RADIUS = 1100, 12
"""Of a surface that may be paper. A board's squares, tiles and the checks of a cloth are smaller."""


class Paper:
    def __init__(self, photo: Image) -> None:
        self.cell = max(4.0, max(photo.shape[:2]) / CELLS)
        """Pixels of the photo."""
        self.size = max(1, round(photo.shape[1] / self.cell)), max(1, round(photo.shape[0] / self.cell))
        fine = cv2.resize(photo, (2 * self.size[0], 2 * self.size[1]), interpolation=cv2.INTER_AREA)
        fine = fine if fine.ndim == 3 else cv2.cvtColor(fine, cv2.COLOR_GRAY2BGR)
        inkless = cv2.morphologyEx(fine, cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8))
        self.colours: Image = np.log(cv2.resize(inkless, self.size, interpolation=cv2.INTER_AREA) + np.float32(8))
        """In logarithms, so that a shadow subtracts the same from each."""
        steps, self._noise = _steps(self.colours)
        is_light = self.colours[..., 1] > np.percentile(self.colours[::4, ::4, 1], 98) + math.log(_DARKEST)
        self.surfaces = _surfaces((steps < max(_EDGE, self._noise)) & is_light)
        """Each broad, bare surface has a number, and all else is 0."""
        blue, green, red = cv2.split(self.colours)
        self.tints = cv2.merge([cv2.medianBlur(tint, 5) for tint in ((blue - green) / 3, red - green)])
        """Blueness and redness, which a shadow hardly alters. The blue is noisy, and so counts for less."""
        self.is_plain = _plain(self.tints, self.surfaces > 0)
        """The parts of them that are all of one tint, and broad enough to be a sheet."""

    def cells(self, points: Image) -> tuple[Image, Image]:
        """The rows and columns in which these places of the photo lie."""
        columns, rows = np.clip(np.asarray(points) / self.cell, 0, np.subtract(self.size, 1)).astype(int).T
        return rows, columns

    def parts(self, one: Box, other: Box) -> bool:
        """Most straight paths between the two cross an edge. A pencil lies across only some."""
        starts, ends = (
            np.array([box.point(0, share * box.height) for share in np.linspace(-0.4, 0.4, _PATHS)])
            for box in (one, other)
        )
        count = max(2, math.ceil(math.dist((one.x, one.y), (other.x, other.y)) / self.cell))
        paths = self.cells(np.linspace(starts, ends, count, axis=1))
        colours = np.pad(self._unruled[paths], ((4, 4), (0, 0), (0, 0)), "edge")
        near, far = colours[5:-3] - colours[3:-5], colours[8:] - colours[:-8]
        # Across an edge, the colour changes as much in two cells as in eight.
        steps = (np.minimum(abs(near), abs(far)) - abs(far - near)).max(axis=2)
        steps[self.within(*(box.grown(self.cell, self.cell) for box in (one, other)))[paths]] = 0
        return bool(np.percentile(steps.max(axis=0), 25) > max(_FAINT_EDGE, 2 * self._noise))

    def within(self, *boxes: Box) -> Image:
        """Which cells lie in any of these."""
        return covered(self.surfaces.shape, [box.seen_in(Box(0, 0, 0, 0), 1 / self.cell) for box in boxes])

    @cached_property
    def _unruled(self) -> Image:
        """A median leaves an edge as it is, but removes what is left of a rule."""
        return cv2.medianBlur(self.colours, 5)


def grown(mask: Image, reach: int) -> Image:
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * reach + 1, 2 * reach + 1))
    return np.asarray(cv2.dilate(mask.astype(np.uint8), disc), np.bool_)


def _steps(colours: Image) -> tuple[Image, float]:
    """How sharply the colour changes. A blur alters an edge far more than the soft rim of a shadow."""
    sharp, soft = (cv2.GaussianBlur(colours, (side, side), 0) for side in (3, 7))
    change = cv2.morphologyEx(soft, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
    altered = cv2.absdiff(sharp, soft)
    noise = _ABOVE_NOISE * float(np.percentile(altered[::4, ::4].max(axis=2), 15))
    blue, green, red = cv2.split(altered - _SOFT * change)
    # In the very middle of a step, a blur changes nothing.
    steps = cv2.morphologyEx(np.maximum(blue / 2, np.maximum(green, red)), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    return steps, noise


def _surfaces(is_bare: Image) -> Image:
    blots, sizes = _regions(~is_bare)
    bare = cv2.morphologyEx(
        (is_bare | (sizes < _LARGEST_BLOT)[blots]).astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5))
    )
    labels, areas = _regions(bare)
    surfaces: Image = labels * (areas >= _LEAST_AREA)[labels]
    return surfaces


def _plain(tints: Image, is_surface: Image) -> Image:
    """A board's pale squares run into each other and into a sheet, but the coloured ones leave no room between."""
    change = np.maximum(*cv2.split(cv2.morphologyEx(tints, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))))
    blots, sizes = _regions(change > TINT / 2)
    is_even = is_surface & ((blots == 0) | (sizes < _LARGEST_BLOT)[blots])
    is_middle: Image = cv2.distanceTransform(is_even.astype(np.uint8), cv2.DIST_L2, 3) >= _LEAST_RADIUS
    if not is_middle.any():
        return is_middle
    distances, nearest = cv2.distanceTransformWithLabels(
        (~is_middle).astype(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    unlike = np.maximum(*cv2.split(cv2.absdiff(tints, tints[is_middle][nearest.astype(np.intp) - 1])))
    is_plain: Image = is_surface & (distances < 1.5 * _LEAST_RADIUS) & (unlike < TINT)
    return is_plain


def _regions(mask: Image) -> tuple[Image, Image]:
    """Each cell's region, and each region's area."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    return labels, stats[:, cv2.CC_STAT_AREA]
