"""A flat square lattice seen in perspective.

Lattice coordinates are (x, y) in cells: the cell at row r and column c spans c..c+1 and r..r+1. A homography takes
them to the photo's pixels.
"""

from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.network import Floats
from vision.reading import Outline

Mask = NDArray[np.bool_]


def project(homography: Floats, points: Floats) -> Floats:
    """Points (..., 2) through a homography."""
    if not points.size:
        return np.zeros(points.shape)
    mapped = cv2.perspectiveTransform(np.asarray(points, np.float64).reshape(-1, 1, 2), homography)
    return np.asarray(mapped, np.float64).reshape(points.shape)


def placement(x: float, y: float, scale: float = 1) -> Floats:
    """The homography that scales, and then moves the origin to (x, y)."""
    return np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]], np.float64)


@cache
def centres(rows: int, columns: int) -> Floats:
    """The middle of every cell, as (rows, columns, 2). The array is shared, and cannot be written to."""
    middles = np.stack(np.meshgrid(np.arange(columns) + 0.5, np.arange(rows) + 0.5), axis=-1)
    middles.flags.writeable = False
    return middles


def corners(size: float) -> Floats:
    return np.array([(0, 0), (size, 0), (size, size), (0, size)], np.float64)


def outline(homography: Floats, size: int) -> Outline:
    return tuple((float(x), float(y)) for x, y in project(homography, corners(size)))


def through(places: Floats | Outline, size: int) -> Floats:
    """The homography of the grid whose corners are at these four places: the reverse of `outline`."""
    found = cv2.getPerspectiveTransform(corners(size).astype(np.float32), np.array(places, np.float32))
    return np.asarray(found, np.float64)


def turned(homography: Floats, size: int, turns: int) -> Floats:
    """The same grid, renumbered so that its picture turns as `np.rot90(picture, turns)` would."""
    quarter = np.array([[0, -1, size], [1, 0, 0], [0, 0, 1]], np.float64)
    return np.asarray(homography @ np.linalg.matrix_power(quarter, turns % 4))


def mirrored(homography: Floats, size: int) -> Floats:
    """The same grid, renumbered so that its picture is flipped left to right."""
    return np.asarray(homography @ np.array([[-1, 0, size], [0, 1, 0], [0, 0, 1]]))


def is_mirrored(homography: Floats, size: int) -> bool:
    """Do the grid's corners run anticlockwise in the photo?"""
    return bool(cv2.contourArea(project(homography, corners(size)).astype(np.float32), oriented=True) < 0)


def drift(before: Floats, after: Floats, size: int) -> float:
    """The furthest that a corner of the grid has moved, in cells."""
    return float(np.abs(project(np.linalg.inv(before) @ after, corners(size)) - corners(size)).max())


def cell_sides(homography: Floats, size: int) -> Floats:
    """Pixels across the narrowest and the widest direction of the grid's middle cell."""
    middle, right, below = project(homography, size / 2 + np.array([(0.0, 0.0), (1, 0), (0, 1)]))
    return np.asarray(np.linalg.svd(np.array([right - middle, below - middle]), compute_uv=False)[::-1])


def fit(cells: Floats, points: Floats, *, perspective: bool = True) -> Floats | None:
    """The least-squares map from lattice coordinates to pixels, or None if the cells do not fix one."""
    design = np.column_stack([cells, np.ones(len(cells))])
    if len(cells) < (4 if perspective else 3) or np.linalg.det(design.T @ design) < 1e-6:
        return None
    if perspective:
        homography = cv2.findHomography(cells.astype(np.float64), points.astype(np.float64))[0]
    else:
        homography = np.vstack([np.linalg.lstsq(design, points, rcond=None)[0].T, (0, 0, 1)])
    if homography is None or abs(np.linalg.det(homography)) < 1e-9:
        return None
    return np.asarray(homography, np.float64)


def snap(homography: Floats, points: Floats) -> tuple[Floats, Floats]:
    """The nearest cell centre to each point, and how far off it is, in cells."""
    places = project(np.linalg.inv(homography), points)
    cells = np.floor(places) + 0.5
    return cells, np.linalg.norm(places - cells, axis=1)


def grow(
    homography: Floats, points: Floats, reach: int, tolerance: float = 0.25, first_reach: int = 1
) -> tuple[Floats, Mask] | None:
    """Spread a guess that holds near cell (0, 0) over points that are cell centres, up to `reach` cells away.

    Returns the refitted homography and which points lie on it.
    """
    for radius in [*(step for step in (1, 2, 3, 4, 6, 8, 11) if first_reach <= step < reach), reach, reach]:
        cells, misses = snap(homography, points)
        near = (misses < tolerance) & (np.abs(cells - 0.5).max(axis=1) < radius + 0.5)
        refitted = fit(cells[near], points[near], perspective=radius > 2 or radius == reach)
        if refitted is None:
            return None
        homography = refitted
    return homography, near
