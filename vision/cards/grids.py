"""Every way in which spots could be the cells of a square grid. Geometry alone: nothing is read here."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from vision.cards.spots import Spots
from vision.lattice import fit, placement, project, snap, turned
from vision.network import Floats

MISSING = -1

# These limits admit the rendered designs, from cramped to airy and from square to oblong, at up to 50 degrees of tilt.
PITCHES = (1.05, 4.8)
"""From a letter to the next, in capitals' heights."""
MAX_SIZE_RATIO = 1.4
MAX_OBLONG = 1.9
MAX_SHEAR = math.cos(math.radians(54))
TOLERANCE = 0.3
"""Cells: how far a letter may stand from its place."""
NEIGHBOURS = 8
SURE_SPOT = 0.6

Indices = NDArray[np.intp]
Corner = tuple[int, int, int]
"""A spot, and its neighbours along the grid's two axes, clockwise."""


@dataclass(frozen=True, eq=False)
class Grid:
    homography: Floats
    spots: Indices
    """The spot in each cell, or MISSING, as (rows, columns)."""
    misfit: float
    """The root mean square of the spots' distances from their places, in cells."""

    @property
    def size(self) -> int:
        return len(self.spots)

    @cached_property
    def members(self) -> frozenset[int]:
        return frozenset(self.spots[self.spots != MISSING].tolist())

    def turn(self, turns: int) -> "Grid":
        """Renumbered as `np.rot90` would."""
        return Grid(turned(self.homography, self.size, turns), np.rot90(self.spots, turns), self.misfit)


def propose_grids(spots: Spots, size: int, fullness: float) -> list[Grid]:
    """Grids with a spot in at least this share of their cells. Where cards touch, some straddle two of them."""
    grids: dict[frozenset[int], Grid] = {}
    tried: dict[Corner, set[tuple[int, int]]] = defaultdict(set)
    # A small grid may grow from any corner in it, so that any letter can be hidden. A large one grows from its middle.
    starts = list(range(size - 1)) if size <= 5 else [size // 2 - 1]
    for corner in _corners(spots):
        origin, right, below = spots.points[list(corner)]
        basis = np.vstack([np.column_stack([right - origin, below - origin, origin]), (0, 0, 1)])
        alike = np.flatnonzero(np.abs(np.log(spots.heights / spots.heights[corner[0]])) < math.log(MAX_SIZE_RATIO))
        cells, misses = snap(basis @ placement(-0.5, -0.5), spots.points[alike])
        filled = np.floor(cells[misses < TOLERANCE]).tolist()
        for row, column in product(starts, repeat=2):
            if (row, column) in tried[corner] or _is_too_bare(filled, row, column, size, fullness):
                continue
            guess = basis @ placement(-column - 0.5, -row - 0.5)
            if grid := _grow(spots, alike, guess, (column + 1, row + 1), size, fullness):
                grids.setdefault(grid.members, grid)
                for explained, cell in _corners_of(grid, starts):
                    tried[explained].add(cell)
    return [_facing_up(grid) for grid in grids.values()]


def _corners(spots: Spots) -> list[Corner]:
    """Corners that a fourth spot, or one more along each arm, bears out; the squarest first."""
    points, heights = spots.points, spots.heights
    if len(points) < 4:
        return []
    apart = np.linalg.norm(points[:, None] - points, axis=2)
    linked = (apart > PITCHES[0] * heights) & (apart < PITCHES[1] * heights)
    linked &= np.abs(np.log(heights[:, None] / heights)) < math.log(MAX_SIZE_RATIO)
    nearest = np.argsort(np.where(linked, apart, np.inf), axis=1)[:, :NEIGHBOURS]
    usable = np.take_along_axis(linked, nearest, axis=1)
    origin, first, second = np.nonzero(usable[:, :, None] & usable[:, None])
    right, below = nearest[origin, first], nearest[origin, second]
    across, down = points[right] - points[origin], points[below] - points[origin]
    width, height = apart[origin, right], apart[origin, below]
    shear = np.abs((across * down).sum(axis=1)) / (width * height)
    clockwise = across[:, 0] * down[:, 1] > across[:, 1] * down[:, 0]
    keep = np.flatnonzero(clockwise & (shear < MAX_SHEAR) & (np.abs(np.log(width / height)) < math.log(MAX_OBLONG)))
    keep = keep[np.argsort(shear[keep])]

    def occupied(steps: Floats) -> NDArray[np.bool_]:
        gaps = np.linalg.norm((points[origin] + steps)[keep, None] - points, axis=2).min(axis=1)
        return np.asarray(gaps < TOLERANCE * np.minimum(width, height)[keep])

    borne_out = occupied(across + down) | (occupied(2 * across) & occupied(2 * down))
    keep = keep[borne_out & ~occupied((across + down) / 2) & ~occupied(across / 2) & ~occupied(down / 2)]
    return list(zip(origin[keep].tolist(), right[keep].tolist(), below[keep].tolist(), strict=True))


def _corners_of(grid: Grid, starts: list[int]) -> Iterator[tuple[Corner, tuple[int, int]]]:
    """Each corner, with its row and column, from which this same grid would grow."""
    cells = grid.spots.tolist()
    for _ in range(4):
        for row, column in product(starts, repeat=2):
            yield (cells[row][column], cells[row][column + 1], cells[row + 1][column]), (row, column)
        cells = list(zip(*cells, strict=True))[::-1]


def _is_too_bare(filled: list[list[float]], row: int, column: int, size: int, fullness: float) -> bool:
    """Would `_grow` stop at its first ring? Most guesses do. `filled` counts cells from the corner's own spot."""
    left, right, top, bottom = -min(column, 1), min(size - column, 3), -min(row, 1), min(size - row, 3)
    return sum(left <= x < right and top <= y < bottom for x, y in filled) < fullness * (right - left) * (bottom - top)


def _grow(
    spots: Spots, alike: Indices, homography: Floats, start: tuple[int, int], size: int, fullness: float
) -> Grid | None:
    """Take in the spots ring by ring from the point `start`, refitting each time."""
    points = spots.points[alike]
    for reach in range(2, size // 2 + 3):
        low, high = np.maximum(np.subtract(start, reach), 0), np.minimum(np.add(start, reach), size)
        cells, misses = snap(homography, points)
        inside = ((cells > low) & (cells < high)).all(axis=1)
        near = np.flatnonzero(inside & (misses < TOLERANCE))
        if len(near) < fullness * (high - low).prod():
            return None
        refitted = fit(cells[near], points[near], perspective=reach > 2 and len(near) >= 8)
        if refitted is None:
            return None
        homography = refitted
    # A slanting or a coarser lattice through the same letters leaves others in between.
    between = (misses >= TOLERANCE) & (spots.scores[alike] > SURE_SPOT)
    places = project(np.linalg.inv(homography), points)
    if (between & (np.abs(places - size / 2).max(axis=1) < size / 2 - 0.3)).sum() >= size:
        return None
    table = np.full((size, size), MISSING)
    near = near[np.argsort(spots.scores[alike[near]])]  # of two spots in a cell, the better is written last
    table[cells[near, 1].astype(int), cells[near, 0].astype(int)] = alike[near]
    return Grid(homography, table, math.sqrt(((places[near] - cells[near]) ** 2).sum() / len(near)))


def _facing_up(grid: Grid) -> Grid:
    """Rows run as nearly left to right as they can."""
    start, end = project(grid.homography, np.array([(0, grid.size / 2), (grid.size, grid.size / 2)]))
    x, y = end - start
    return grid.turn(-round(math.atan2(y, x) / (math.pi / 2)))
