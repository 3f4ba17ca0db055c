"""Finds the 15x15 grid: grow a lattice over the marked squares, then slide the premium pattern along it."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from vision.board.layout import SIZE, SQUARE_KINDS
from vision.board.marks import SIZE_STEP, Marks, mark
from vision.glyphs import flatten
from vision.lattice import Mask, cell_sides, centres, corners, drift, fit, grow, placement, project, snap
from vision.network import Floats
from vision.reading import Image

SURVEY_SIDE = 384
"""Pixels: the side of a square with the area at which a photo is searched."""
CLOSE_PITCH, CLOSE_MARGIN = 16, 2
"""A guess is checked on its flattened picture: pixels to the square, and squares of margin."""
NEAR_ENOUGH = 0.7
"""Squares. A guess that was further out than this is checked again."""
CHECKS = 3
"""How many times a guess may be flattened and marked before it settles."""
SEEDS, SEED_STEP = 8, 6
"""Lattices are grown from every sixth of the clearest marks, so that they start in different places."""
MIN_POINTS = 30
"""Marks. Fewer do not make a board."""
MOST_POINTS = 0.8
"""A lattice that holds this share of the marks is the board's."""
MIN_MERIT = 0.42
"""The real photos reach 0.64 or more. Badly spoilt copies of them gave a misplaced grid up to 0.41."""
WELL_MARKED = 0.8
"""With this share of its squares marked, no better grid is looked for."""
FINE_SURVEY = 1.7
"""How much larger the photo is searched, if no board showed at first."""
IN_GRID = 0.4
"""The finder's chance of being inside a grid, from which a patch is worth a closer look."""
PATCH_MARGIN_SHARE, PATCH_MARGIN = 0.15, 3
"""Around such a patch: a share of its length, and some of the finder's marks more."""
MIN_DEPTH_RATIO = 0.2
"""Each corner's distance from the camera, over that of the first."""
MIN_SIDE = 2
"""Pixels across a square."""
NEIGHBOURS = 8
MIN_SINE = 0.6
"""Of the angle between a lattice's two directions: about 37 degrees."""
PATTERN_WEIGHT = 3
"""Of the premium squares against the grid's extent, which a frame or a ruled cloth can blur."""
MIDDLE_REACH = 4
"""Squares around the centre, where even a poor guess is within half a square."""
ON_LATTICE = 0.25
"""Squares: how far a mark may lie from the middle of its square."""

_PREMIUM = SQUARE_KINDS > 0
# In steep perspective a square's nearest neighbours may be its diagonal ones, so a lattice can grow askew.
_SHEARS = [np.array([[1, x, -x / 2], [y, 1, -y / 2], [0, 0, 1]]) for x, y in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))]


@dataclass(frozen=True)
class GridFit:
    homography: Floats
    """From squares to the photo's pixels. Which side is the top is not yet known."""
    pattern: float
    """Correlation between the premium squares seen and where they belong."""
    marked: float
    """The share of the squares in view that the finder marked."""

    @property
    def merit(self) -> float:
        """Either may be weak, but not both: some tiles pass for premium squares, and a hand hides marks."""
        return self.pattern * self.marked


def find_grid(photo: Image, *, thorough: bool = True) -> GridFit | None:
    """The board in a photo, if there is one. A thorough search also finds a small or faint one."""
    found = []
    for marks in _surveys(photo, thorough):
        guess = _lattice(marks)
        if guess is not None and (grid := track_grid(photo, guess)):
            found.append(grid)
            if grid.marked >= WELL_MARKED:
                break
    return max(found, key=lambda grid: grid.merit, default=None)


def track_grid(photo: Image, guess: Floats) -> GridFit | None:
    """The grid that lies within a square or two of a guess, if there is one."""
    span = SIZE + 2 * CLOSE_MARGIN
    grid = None
    for _ in range(CHECKS):
        if not _plausible(guess):
            return None
        picture = flatten(photo, guess, (-CLOSE_MARGIN, -CLOSE_MARGIN, span, span), CLOSE_PITCH)
        origin = 0.5 / CLOSE_PITCH - CLOSE_MARGIN
        marks = mark(picture, guess @ placement(origin, origin, 1 / CLOSE_PITCH))
        grid = _refit(photo, marks, guess)
        if grid is None:
            return None
        if drift(guess, grid.homography, SIZE) < NEAR_ENOUGH:
            break
        guess = grid.homography
    return grid if grid and grid.merit >= MIN_MERIT and _plausible(grid.homography) else None


def in_view(photo: Image, places: Floats) -> Mask:
    return np.asarray(((places >= 0) & (places < photo.shape[1::-1])).all(axis=-1))


def _plausible(homography: Floats) -> bool:
    """Wholly in front of the camera, with squares of some size."""
    depths = np.column_stack([corners(SIZE), np.ones(4)]) @ homography[2]
    return bool((depths / depths[0]).min() > MIN_DEPTH_RATIO and cell_sides(homography, SIZE)[0] > MIN_SIDE)


def _surveys(photo: Image, thorough: bool) -> Iterator[Marks]:
    """The whole photo, then whatever looked most like a grid from closer, then the same again in more detail."""
    height, width = photo.shape[:2]
    for side in (SURVEY_SIDE, FINE_SURVEY * SURVEY_SIDE) if thorough else (SURVEY_SIDE,):
        whole = _survey(photo, (0, 0, width, height), side)
        yield whole
        _, _, patches, _ = cv2.connectedComponentsWithStats((whole.maps[..., 1] > IN_GRID).astype(np.uint8))
        if len(patches) > 1:
            x, y, across, down, _ = patches[1 + patches[1:, cv2.CC_STAT_AREA].argmax()]
            reach = PATCH_MARGIN_SHARE * max(across, down) + PATCH_MARGIN
            ends = project(whole.to_photo, np.array([(x - reach, y - reach), (x + across + reach, y + down + reach)]))
            yield _survey(photo, (*ends[0], *(ends[1] - ends[0])), SURVEY_SIDE)


def _survey(photo: Image, box: tuple[float, ...], side: float) -> Marks:
    left, top, width, height = box
    scale = side / np.sqrt(width * height)
    width, height = np.ceil(np.array([width, height]) * scale / SIZE_STEP) * SIZE_STEP / scale
    picture = flatten(photo, np.eye(3), (left, top, width, height), scale)
    return mark(picture, placement(left + 0.5 / scale, top + 0.5 / scale, 1 / scale))


def _lattice(marks: Marks) -> Floats | None:
    """The best placing of a board on the largest lattice among the marks."""
    points = marks.points
    if len(points) < MIN_POINTS:
        return None
    best, most = None, MIN_POINTS
    for seed in points[: SEED_STEP * SEEDS : SEED_STEP]:
        start = _first_cell(seed, points)
        grown = None if start is None else grow(start, points, SIZE - 1)
        if grown and grown[1].sum() >= most:
            best, most = grown[0], grown[1].sum()
            if most > MOST_POINTS * len(points):
                break
    if best is None:
        return None
    return max((_window(marks, best @ shear) for shear in _SHEARS), key=lambda window: window[0])[1]


def _first_cell(seed: Floats, points: Floats) -> Floats | None:
    """A lattice with the seed in the middle of cell (0, 0), and its nearest neighbours in the next cells."""
    steps = points - seed
    lengths = np.linalg.norm(steps, axis=1)
    across, *others = steps[[index for index in np.argsort(lengths) if lengths[index] > 0][:NEIGHBOURS]]
    for down in others:
        sine = np.linalg.det([across, down]) / np.linalg.norm(across) / np.linalg.norm(down)
        if abs(sine) > MIN_SINE:
            down = down * np.sign(sine)  # never a mirror image: only the letters can tell that
            return np.vstack([np.column_stack([across, down, seed - (across + down) / 2]), (0, 0, 1)])
    return None


def _window(marks: Marks, lattice: Floats) -> tuple[float, Floats]:
    """Of the boards that would hold cell (0, 0), the one that best fits the grid's extent and its premium squares."""
    lattice = lattice @ placement(1 - SIZE, 1 - SIZE)
    seen = marks.at(project(lattice, centres(2 * SIZE - 1, 2 * SIZE - 1)))
    near, inside, premium = seen.astype(np.float32).transpose(2, 0, 1)
    extent = cv2.matchTemplate(np.nan_to_num(inside - 0.5), np.ones((SIZE, SIZE), np.float32), cv2.TM_CCORR)
    template = (_PREMIUM - _PREMIUM.mean()).astype(np.float32)
    pattern = cv2.matchTemplate(np.nan_to_num((premium - 0.5) * near * inside), template, cv2.TM_CCORR)
    _, score, _, (x, y) = cv2.minMaxLoc(extent + PATTERN_WEIGHT * pattern)
    return score, lattice @ placement(x, y)


def _refit(photo: Image, marks: Marks, guess: Floats) -> GridFit | None:
    points = marks.points[in_view(photo, marks.points)]
    if len(points) < MIN_POINTS:
        return None
    middle = guess @ placement(SIZE // 2, SIZE // 2)
    cells, _ = snap(middle, points)
    slips = (project(np.linalg.inv(middle), points) - cells)[np.abs(cells).max(axis=1) < MIDDLE_REACH]
    x, y = np.angle(np.exp(2j * np.pi * slips).sum(axis=0)) / (2 * np.pi)  # a mean that wraps round at half a square
    grown = grow(middle @ placement(x, y), points, SIZE // 2 + CLOSE_MARGIN, first_reach=MIDDLE_REACH - 1)
    if grown is None:
        return None
    _, homography = _window(marks, grown[0])
    cells, misses = snap(homography, points)
    on_board = (misses < ON_LATTICE) & (np.abs(cells - SIZE / 2).max(axis=1) < SIZE / 2)
    refitted = fit(cells[on_board], points[on_board])
    if refitted is None:
        return None
    places = project(refitted, centres(SIZE, SIZE))
    shown = in_view(photo, places)
    near, _, premium = np.nan_to_num(marks.at(places))[shown].T
    return GridFit(refitted, _correlation(premium, _PREMIUM[shown] * 1.0, near), on_board.sum() / max(shown.sum(), 1))


def _correlation(chances: Floats, truths: Floats, weights: Floats) -> float:
    """Squares that the finder cannot call, such as those under tiles, count for little."""
    weights = weights * np.abs(chances - 0.5) + 1e-6
    if len(weights) < MIN_POINTS:
        return 0
    spread = np.cov(chances, truths, aweights=weights)
    return float(spread[0, 1] / np.sqrt(spread[0, 0] * spread[1, 1] + 1e-6))
