"""Decides which blocks of writing share a sheet.

One sheet on another may show no edge, so the layout counts too. In doubt the blocks stay apart: the table is then
asked whose the second is, where a wrong join would give its points away.
"""

import math
from collections.abc import Callable, Sequence
from itertools import combinations

from vision.handwriting.blocks import Block
from vision.handwriting.boxes import Box
from vision.handwriting.paper import Paper

_SAME_WAY, _SAME_WAY_IF_SHORT = math.radians(12), math.radians(25)
_FEW_LINES = 3
"""The direction of a block with fewer is a poor guess."""
_NEXT_LINE, _BELOW, _BESIDE, _HIGHER = 1.0, 10, 16, 2.5
"""In line heights: the gap that even an edge does not part, since it is a shadow or a fold; the greatest gap above a
block; the furthest that a second column starts from the first; and the most by which it starts higher."""


def by_sheet(blocks: Sequence[Block], paper: Paper, is_named: Callable[[Block], bool]) -> list[list[Block]]:
    """Each sheet's blocks, the largest first. Ink that is illegible is dropped, unless it is on a legible sheet."""
    sheets = {at: [at] for at in range(len(blocks))}
    pairs = sorted(combinations(sheets, 2), key=lambda pair: _distance(*(blocks[at].box for at in pair)))
    for pair in pairs:
        first, second = sorted(next(key for key, sheet in sheets.items() if at in sheet) for at in pair)
        if first == second or not _may_share_a_sheet(blocks[pair[0]], blocks[pair[1]], paper):
            continue
        if not all(any(is_named(blocks[at]) for at in sheets[key]) for key in (first, second)):
            sheets[first] += sheets.pop(second)
    groups = [[blocks[at] for at in sheet] for sheet in sheets.values()]
    return [group for group in groups if any(block.is_legible for block in group)]


def _may_share_a_sheet(one: Block, other: Block, paper: Paper) -> bool:
    is_short = min(len(one.lines), len(other.lines)) < _FEW_LINES
    if math.cos(one.angle - other.angle) < math.cos(_SAME_WAY_IF_SHORT if is_short else _SAME_WAY):
        return False
    if not (one.is_legible or other.is_legible):
        return False
    height = max(one.line_height, other.line_height)
    first, second = _ordered(one, other, height)
    (_, top, right, bottom), (next_left, next_top, _, next_bottom) = first, second
    gap = max(next_top - bottom, top - next_bottom)
    if next_left < right:
        return gap < _NEXT_LINE or (gap < _BELOW and not paper.parts(one.box, other.box))
    is_level = gap < _NEXT_LINE * 2 and top - next_top < _HIGHER
    return is_level and next_left - first[0] < _BESIDE and not paper.parts(one.box, other.box)


def _ordered(one: Block, other: Block, height: float) -> list[list[float]]:
    """The left, top, right and bottom of each, in line heights, with the one on the left first."""
    boxes = [Box.around(block.lines, one.angle) for block in (one, other)]
    return sorted([side / height for side in box.sides] for box in boxes)


def _distance(one: Box, other: Box) -> float:
    return min(math.dist(corner, each) for corner in one.outline for each in other.outline)
