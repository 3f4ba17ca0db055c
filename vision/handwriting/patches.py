"""Finds the patches of ink on bare paper, anywhere in a photo, without any network.

Strokes of writing run every way within a few millimetres. Rules, wood grain and the edges of things run one way.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.paper import TINT, Paper, grown
from vision.reading import Image

_RULER, _DIRECTIONS = (-22, -18, -13, -9, -4, 0, 4, 9, 13, 18, 22), 48
"""Places along a line, in half cells, that must all be dark for it to be a rule, and the directions that are tried."""
_FAINTEST = 4
"""The least busyness of ink. Pencil under the stand has 15 or more, and bare paper about 1."""
_ABOVE_GROUND, _OF_STRONGEST = 2.2, 0.2
"""Ink is also so many times as busy as its paper, which may be squared, and this share as busy as ink near it."""
_LEAST_WORD = 14
"""Cells. Less ink than this is a speck, or a rule meeting an edge."""
_ON_PAPER = 0.35
"""The share of a word that must lie clear of any edge."""
_REACH = 5, 1.6
"""Each word reaches out so many cells, or so many times half its height. Words that then touch are one patch."""
_STRAY_LINES, _STRAY_GAP = 2.8, 3
"""Line heights: the most that a stray is tall, and the furthest that it stands from its list."""
_BESIDE = 16
"""Cells from a patch's ink, within which a faint line belongs to it."""
_LEAST_LINE = 13
"""Quarter cells: the least height that is guessed for a line."""
_GUTTER = 0.9
"""Line heights of bare paper between two columns."""
_INKED = 0.4
"""The share of a patch's darkest ink that counts as a stroke."""
_MOST_PATCHES = 32


@dataclass(frozen=True, eq=False)
class Patch:
    strokes: Image
    """Places in the photo that are inked, as rows of x and y."""
    near: Image
    """Which cells of the paper are beside its ink."""
    paper: Paper

    @cached_property
    def axis(self) -> float:
        """The angle of its lines, with the straighter margin on the left. It may yet be upside down."""
        return _axis(self.strokes / self._pixel)

    @cached_property
    def line_height(self) -> float:
        """A first guess."""
        return self._pixel * max(_LEAST_LINE, _line_height(_places(self.strokes / self._pixel, self.axis)))

    @property
    def _pixel(self) -> float:
        """Of the picture in which the strokes were found."""
        return self.paper.cell / 4

    def holds(self, line: Box) -> bool:
        """The line is beside its ink, and on the same paper."""
        cell = self.paper.cells(np.array([line.x, line.y]))
        tint = np.median(self.paper.tints[self.paper.cells(self.strokes[::10])], axis=0)
        return bool(
            self.near[cell] and self.paper.surfaces[cell] and abs(self.paper.tints[cell] - tint).max() < 2 * TINT
        )

    def box(self, angle: float) -> Box:
        places = _places(self.strokes, angle)
        return Box.between(places.min(axis=0) - 1, places.max(axis=0) + 1, angle)


def find_patches(grey: Image, paper: Paper) -> list[Patch]:
    """Those with the most ink first."""
    width, height = paper.size
    dark = _darkness(cv2.resize(grey, (4 * width, 4 * height), interpolation=cv2.INTER_AREA))
    half = cv2.resize(dark, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    rules = _rules(half)
    words = _words(_busyness(cv2.subtract(half, rules), paper.size), paper)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(_reached(words, paper.surfaces))
    amounts = np.bincount(labels[words > 0], minlength=count)
    largest = [label for label in np.argsort(-amounts)[:_MOST_PATCHES] if amounts[label] >= 2 * _LEAST_WORD]
    nearest, patches = _nearest(labels * np.isin(labels, largest), paper), []
    for label in largest:
        left, top, across, down, _ = stats[label]
        own = ((labels == label) & (words > 0))[top : top + down, left : left + across]
        ruled = cv2.resize(rules[2 * top : 2 * (top + down), 2 * left : 2 * (left + across)], None, fx=2, fy=2)
        ink = cv2.subtract(dark[4 * top : 4 * (top + down), 4 * left : 4 * (left + across)], ruled)
        ink *= own.repeat(4, 0).repeat(4, 1)
        strokes = np.add(_strokes(ink), (4 * left + 0.5, 4 * top + 0.5)) * np.divide(grey.shape, dark.shape)[::-1]
        patches.append(Patch(strokes, nearest == label, paper))
    return _largest_first(_with_strays_joined(patches))


def find_columns(grey: Image, paper: Paper) -> list[Patch]:
    """The patches, parted at their gutters."""
    return _largest_first(column for patch in find_patches(grey, paper) for column in _columns(patch))


def _largest_first(patches: Iterable[Patch]) -> list[Patch]:
    return sorted(patches, key=lambda patch: -len(patch.strokes))


def _nearest(labels: Image, paper: Paper) -> Image:
    """Each label spread over the paper around it, where a line may have been too faint to notice."""
    distances, parts = cv2.distanceTransformWithLabels((labels == 0).astype(np.uint8), cv2.DIST_L2, 3)
    owners = np.zeros(parts.max() + 1, labels.dtype)
    owners[parts[labels > 0]] = labels[labels > 0]
    nearest: Image = np.where(paper.is_plain & (distances < _BESIDE), owners[parts], labels)
    return nearest


def _with_strays_joined(patches: list[Patch]) -> list[Patch]:
    """A word or two that stand a little apart belong to the list beside them, and say little of their own direction."""
    joined = []
    while patches:
        main, *patches = patches
        axis, height = main.axis, main.line_height
        while stray := next((each for each in patches if _is_stray(each.box(axis), main, height)), None):
            patches.remove(stray)
            main = Patch(np.vstack([main.strokes, stray.strokes]), main.near | stray.near, main.paper)
        joined.append(main)
    return joined


def _columns(patch: Patch) -> list[Patch]:
    """Parted at a gutter, since the column beside it may be another sheet's, and the other way up."""
    along, down = _places(patch.strokes, patch.axis).T / patch.line_height
    shares = np.percentile(along, np.arange(15, 86, 2))  # So a speck or two in the gutter does not hide it.
    widest = int(np.diff(shares).argmax())
    gutter = shares[widest : widest + 2]
    is_left = along < gutter.mean()
    sizes = [np.ptp(places[side]) for places in (along, down) for side in (is_left, ~is_left) if side.any()]
    if np.ptp(gutter) < _GUTTER or min(sizes) < 2:
        return [patch]
    middles = (np.indices(patch.near.shape)[::-1].transpose(1, 2, 0) + 0.5) * patch.paper.cell
    on_left = _places(middles, patch.axis)[..., 0] < gutter.mean() * patch.line_height
    left = Patch(patch.strokes[is_left], patch.near & on_left, patch.paper)
    right = Patch(patch.strokes[~is_left], patch.near & ~on_left, patch.paper)
    return _columns(left) + _columns(right)


def _is_stray(box: Box, main: Patch, line_height: float) -> bool:
    writing, lines = main.box(box.angle), box.height / line_height
    common = box.within(writing.grown(_STRAY_GAP * line_height, _STRAY_GAP * line_height))
    return lines < _STRAY_LINES and min(common.width, common.height) > 0 and not main.paper.parts(writing, box)


def _darkness(grey: Image) -> Image:
    """As `ink.darkness`, but in bytes, which a whole table needs for speed and memory."""
    paper = cv2.morphologyEx(cv2.blur(grey, (3, 3)), cv2.MORPH_CLOSE, np.ones((13, 13), np.uint8))
    # A little is added to both, so that noise in the shadows is not magnified.
    return cv2.bitwise_not(cv2.divide(cv2.add(grey, (8,)), cv2.add(paper, (8,)), scale=255))


def _rules(dark: Image) -> Image:
    """What runs straight on for longer than any stroke: rules, squares, and the shadow of a sheet's edge."""
    thick, lines = cv2.dilate(dark, np.ones((2, 2), np.uint8)), np.zeros_like(dark)
    for ruler in _rulers():
        cv2.max(lines, cv2.morphologyEx(thick, cv2.MORPH_OPEN, ruler), lines)
    return lines


@cache
def _rulers() -> list[Image]:
    """A few points along a line in each direction, which cost far less than all of them."""
    rulers = []
    for angle in np.arange(_DIRECTIONS) * math.pi / _DIRECTIONS:
        columns, rows = np.rint(np.outer((math.cos(angle), math.sin(angle)), _RULER)).astype(int) + _RULER[-1]
        rulers.append(np.zeros((2 * _RULER[-1] + 1,) * 2, np.uint8))
        rulers[-1][rows, columns] = 1
    return rulers


def _busyness(dark: Image, size: tuple[int, int]) -> Image:
    """For each cell, the contrast in the direction that has least."""
    across, down = (cv2.Sobel(dark, cv2.CV_32F, *order, scale=1 / 4) for order in ((1, 0), (0, 1)))
    xx, xy, yy = (
        cv2.blur(cv2.resize(one * other, size, interpolation=cv2.INTER_AREA), (3, 3))
        for one, other in ((across, across), (across, down), (down, down))
    )
    busyness: Image = np.sqrt(np.maximum(0, (xx + yy) / 2 - cv2.magnitude((xx - yy) / 2, xy)))
    return busyness


def _words(busyness: Image, paper: Paper) -> Image:
    """Which cells hold a word, or several that touch."""
    surfaces = paper.surfaces
    floors = np.full(surfaces.max() + 1, _FAINTEST, np.float32)
    for surface in np.unique(surfaces[::4, ::4])[1:]:
        floors[surface] = max(_FAINTEST, _ABOVE_GROUND * np.percentile(busyness[surfaces == surface], 30))
    strongest = cv2.dilate(busyness * (surfaces > 0), np.ones((9, 9), np.uint8))
    inked = (busyness > np.maximum(floors[surfaces], _OF_STRONGEST * strongest)) & grown(surfaces > 0, 3)
    count, labels = cv2.connectedComponents(inked.astype(np.uint8))
    areas, on_paper = (np.bincount(labels[cells], minlength=count) for cells in (inked, inked & paper.is_plain))
    words: Image = ((on_paper >= _LEAST_WORD) & (on_paper > _ON_PAPER * areas)).astype(np.uint8)[labels]
    return words


def _reached(words: Image, surfaces: Image) -> Image:
    """The words and the paper around them, but not across an edge."""
    depths = cv2.distanceTransform(words, cv2.DIST_L2, 3)[words > 0]
    least, by_size = _REACH
    reach = max(least, round(by_size * np.percentile(depths, 90))) if len(depths) else least
    reached: Image = (grown(words, reach) & (surfaces > 0)).astype(np.uint8) | words
    return reached


def _strokes(ink: Image) -> Image:
    """Each stroke is held against the ink near it, so that pencil counts beside a pen."""
    darkest = cv2.dilate(ink, np.ones((9, 9), np.uint8))
    is_stroke = (ink > _INKED * darkest) & (ink > _INKED / 2 * np.percentile(ink[ink > 0], 98))
    return np.argwhere(is_stroke)[:, ::-1].astype(np.float32)


def _places(strokes: Image, angle: float) -> Image:
    """How far along and down each lies, on a page whose writing runs at this angle."""
    cos, sin = math.cos(angle), math.sin(angle)
    return strokes @ np.array([[cos, -sin], [sin, cos]], np.float32)


def _axis(strokes: Image) -> float:
    """Seen along its lines, a list's ink falls into the sharpest bands."""
    some = strokes[:: 1 + len(strokes) // 3000]
    some = some + np.random.default_rng(0).uniform(-0.5, 0.5, some.shape)  # Or the pixels' own rows would win.

    def banding(angle: float) -> float:
        down = _places(some, angle)[:, 1]
        counts = np.bincount((down - down.min() + 30).astype(int), minlength=round(np.ptp(down)) + 60)
        profile = counts.astype(np.float32)[None]
        bands = cv2.GaussianBlur(profile, (0, 1), 2) - cv2.GaussianBlur(profile, (0, 1), 7)
        return float((bands**2).sum())

    rough = max(np.radians(np.arange(0, 180, 6)), key=banding)
    axis = float(max(rough + np.radians(np.arange(-4, 5, 2)), key=banding))
    along = _places(some, axis)[:, 0]
    return axis if np.mean((along - along.mean()) ** 3) > 0 else axis + math.pi


def _line_height(places: Image) -> float:
    """From the heights of its words. Those of touching lines are too great, so the lesser ones count."""
    columns, rows = (places - places.min(axis=0)).astype(int).T
    ink = np.zeros((rows.max() + 1, columns.max() + 1), np.uint8)
    ink[rows, columns] = 1
    stats = cv2.connectedComponentsWithStats(cv2.dilate(ink, np.ones((2, 7), np.uint8)))[2][1:]
    areas = stats[:, cv2.CC_STAT_AREA]
    return 1.25 * float(np.percentile(stats[areas >= 0.15 * np.percentile(areas, 80), cv2.CC_STAT_HEIGHT], 40))
