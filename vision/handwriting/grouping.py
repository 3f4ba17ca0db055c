"""Decides which blocks of writing share a sheet.

One sheet on another may show no edge, so the layout counts too. In doubt the blocks stay apart: the table is then
asked whose the second is, where a wrong join would give its points away.
"""

import math
from collections.abc import Callable, Sequence
from itertools import combinations

import cv2
import numpy as np

from vision.handwriting.blocks import Block
from vision.handwriting.boxes import Box
from vision.handwriting.ink import darkness
from vision.handwriting.paper import Paper
from vision.reading import Image

_SAME_WAY, _SAME_WAY_IF_SHORT = math.radians(10), math.radians(20)
_FEW_LINES = 3
"""The direction of a block with fewer is a poor guess."""
_NEXT_LINE, _BELOW = 1.0, 8
"""Line heights between one block and the next below: that not even an edge parts, since it is a fold, and the most."""
_BESIDE, _HIGHER = 14, 2.5
"""Line heights by which a second column starts further along than the first, and higher, at most."""
_SEAM, _ABOVE_SQUARES = 0.03, 1.8
"""The least darkness of the shadow at a sheet's edge, and how many times darker it is than squared paper's lines."""


def by_sheet(
    blocks: Sequence[Block], grey: Image, paper: Paper, is_named: Callable[[Block], bool]
) -> list[list[Block]]:
    """Each sheet's blocks, the largest first. Ink that is illegible is dropped, unless it is on a legible sheet."""
    sheets = {at: [at] for at in range(len(blocks))}
    for pair in sorted(combinations(sheets, 2), key=lambda pair: _distance(*(blocks[at].box for at in pair))):
        first, second = sorted(next(key for key, sheet in sheets.items() if at in sheet) for at in pair)
        if first == second or not _may_share_a_sheet(blocks[pair[0]], blocks[pair[1]], grey, paper):
            continue
        if not all(any(is_named(blocks[at]) for at in sheets[key]) for key in (first, second)):
            sheets[first] += sheets.pop(second)
    groups = [[blocks[at] for at in sheet] for sheet in sheets.values()]
    return [group for group in groups if any(block.is_legible for block in group)]


def _may_share_a_sheet(one: Block, other: Block, grey: Image, paper: Paper) -> bool:
    is_short = min(len(one.lines), len(other.lines)) < _FEW_LINES
    is_same_way = math.cos(one.angle - other.angle) > math.cos(_SAME_WAY_IF_SHORT if is_short else _SAME_WAY)
    if not is_same_way or not (one.is_legible or other.is_legible):
        return False
    height = max(one.line_height, other.line_height)
    first, second = sorted((Box.around(block.lines, one.angle) for block in (one, other)), key=lambda box: box.sides)
    (left, top, right, bottom), (next_left, next_top, _, next_bottom) = first.sides, second.sides
    gap = max(next_top - bottom, top - next_bottom) / height
    if next_left < right:
        return gap < _NEXT_LINE or (gap < _BELOW and not paper.parts(first, second))
    if gap > 2 * _NEXT_LINE or top - next_top > _HIGHER * height or next_left - left > _BESIDE * height:
        return False
    middle = (max(top, next_top) + min(bottom, next_bottom)) / 2
    gutter = Box.between(np.array([right, middle - height]), np.array([next_left, middle + height]), one.angle)
    return not paper.parts(first, second) and not _has_seam(gutter, grey)


def _has_seam(gutter: Box, grey: Image) -> bool:
    """A fine line runs down it, which is all that shows where white paper meets white."""
    if gutter.length < 0.5:
        return False
    bands = darkness(gutter.cut_to_height(grey, 64), 11).reshape(4, 16, -1).mean(axis=1)
    usual = np.median(cv2.dilate(bands, np.ones((1, 25), np.uint8)), axis=1)
    return bool((bands.max(axis=1) > _SEAM + _ABOVE_SQUARES * usual).all())


def _distance(one: Box, other: Box) -> float:
    return min(math.dist(corner, each) for corner in one.outline for each in other.outline)
