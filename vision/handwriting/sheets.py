"""Finds each sheet of writing in a photo: a whole table's, a close-up's one, or a crop of a single word."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

import cv2
import numpy as np

from vision.handwriting import ink
from vision.handwriting.blocks import Block, block_in, is_handwriting, is_print, upright
from vision.handwriting.boxes import Box
from vision.handwriting.crops import word_in_crop
from vision.handwriting.facing import Facing, face, in_mirror, is_dark, makes_sense
from vision.handwriting.grouping import by_sheet
from vision.handwriting.hidden import advice_on
from vision.handwriting.lines import LineReader
from vision.handwriting.networks import Detector
from vision.handwriting.page import LEGIBLE, Glance, find_lines
from vision.handwriting.paper import Paper
from vision.handwriting.patches import Patch, find_columns
from vision.reading import Image, Outline

_SMALLEST_TABLE = 1000
"""Pixels along the photo. With fewer, only a close-up can be read."""
_LARGE_LINE, _LARGE_PATCH = 1 / 40, 0.4
"""Shares of the photo's length above which a line's height, or a patch's length, suggests a close-up."""
_TOO_LARGE_FOR_TWO = 1 / 20
"""A line height at which the photo has no room for a second list."""
_HELD_UP = 1 / 55
"""The least line height of print that is meant to be read, as a share of the photo's length."""
_HUGE_LINE = 1 / 14
"""Writing that is larger leaves too little paper in view to judge by."""
_LONGEST_LINES = 8
_USUAL_LINE = 24
"""Pixels under the stand, for which `Paper` is made."""
_RIVAL = 0.2
"""The share of the largest patch's ink with which another may be a second list."""
_FEW_LINES, _SHEETS_APART = 2.5, 1.5
"""Line heights."""
_UPRIGHT_START = 1.5
"""The legibility by which a crop must read better turned than as it came."""


@dataclass(frozen=True)
class Sheet:
    """One piece of paper's lines, found but not yet read. Its boxes are in the picture that `facing` reads."""

    facing: Facing
    blocks: Sequence[Block]
    advice: str = ""
    """What to do, if some of its writing may be hidden."""

    @cached_property
    def lines(self) -> list[Box]:
        return [line for block in self.blocks for line in block.lines]

    @cached_property
    def line_height(self) -> float:
        return float(np.median([line.height for line in self.lines]))

    @cached_property
    def box(self) -> Box:
        """Around all its writing, with a narrow margin."""
        margin = 0.4 * self.line_height
        return Box.around(self.lines, self.blocks[0].angle).grown(margin, margin)

    def outline(self, photo: Image) -> Outline:
        return self.facing.outline(photo, self.box)


@dataclass(frozen=True)
class SheetFinder:
    """For one photo. A block whose first line holds one of the `names` starts a sheet."""

    detector: Detector
    open_reader: Callable[..., LineReader]
    pool: Executor
    ignore: Callable[[], Sequence[Outline]]
    names: frozenset[str]
    report: Callable[[float], None]

    def find(self, photo: Image) -> list[Sheet]:
        # The stand's photos are never taller than they are wide, and a phone's close-ups mostly are.
        is_tall, length = len(photo) > photo.shape[1], max(photo.shape)
        paper = None if is_tall or length < _SMALLEST_TABLE else self.pool.submit(Paper, photo)
        grey = _without(ink.to_grey(photo), self.ignore())
        if crop := _as_crop(Facing(self.open_reader(grey, tight=True))):
            return [crop]
        glanced = cache(partial(face, grey, self.detector, self.open_reader))
        is_one_list = length < _SMALLEST_TABLE or (is_tall and _is_one_large_list(glanced().glance, length))
        if not is_one_list and not is_dark(grey):
            sheets = self._on_table(photo, grey, paper.result() if paper else Paper(photo))
            if sheets:
                return sheets
        return self._in_close_up(glanced()) if _is_of_a_page(glanced(), photo) else []

    def _on_table(self, photo: Image, grey: Image, paper: Paper) -> list[Sheet]:
        """Nothing for a close-up, whose large letters fall apart into patches."""
        facing, patches = Facing(self.open_reader(grey)), find_columns(grey, paper)
        if not patches or _is_close_up(patches, paper, grey):
            return []
        blocks = self._blocks(patches, facing)
        if blocks and not makes_sense([mark for block in blocks for mark in block.sample]):
            glance = Glance(blocks[0].boxes, blocks[0].angle, 0)
            if flipped := in_mirror(replace(facing, glance=glance), self.open_reader):
                facing, paper = flipped, Paper(cv2.flip(photo, 1))
                blocks = self._blocks(find_columns(facing.reader.grey, paper), facing)
        groups = by_sheet(blocks, facing.reader.grey, paper, partial(self._is_named, facing))
        sheets = [Sheet(facing, group, advice_on(group, paper)) for group in groups]
        is_one = sheets and _are_one_close_up(sheets, paper, max(grey.shape))
        return [] if is_one and sum(self._is_named(facing, sheet.blocks[0]) for sheet in sheets) < 2 else sheets

    def _blocks(self, patches: Sequence[Patch], facing: Facing) -> list[Block]:
        blocks = []
        for done, block in enumerate(self.pool.map(partial(block_in, facing=facing, detector=self.detector), patches)):
            self.report((done + 1) / len(patches))
            blocks += [block] if block else []
        return blocks

    def _is_named(self, facing: Facing, block: Block) -> bool:
        return any(mark.ranking and mark.ranking.text in self.names for mark in facing.read(block.lines[0]))

    def _in_close_up(self, facing: Facing) -> list[Sheet]:
        block = self._whole_page(facing)
        if not makes_sense(block.sample) and (flipped := in_mirror(facing, self.open_reader)):
            facing, block = flipped, self._whole_page(flipped)
        return [Sheet(facing, [block])] if block.lines else []

    def _whole_page(self, facing: Facing) -> Block:
        assert facing.glance
        block = Block(*find_lines(facing.reader.grey, self.detector, facing.glance), facing.glance.angle)
        block, marks = upright(block, facing), []
        for done, line in enumerate(self.pool.map(facing.read, block.lines)):
            self.report((done + 1) / len(block.lines))
            marks += line
        return replace(block, sample=marks)


def _is_of_a_page(facing: Facing, photo: Image) -> bool:
    """What was glimpsed is not a board, nor a card on the table. Print that is held up close is meant to be read."""
    glance, length = facing.glance, max(photo.shape)
    if glance is None or length < _SMALLEST_TABLE:
        return glance is not None
    seen = Block(sorted(glance.boxes, key=lambda box: -box.length)[:_LONGEST_LINES], [], glance.angle)
    if seen.line_height > _HUGE_LINE * length:
        return True
    scale = 1 / max(1, round(seen.line_height / _USUAL_LINE))  # A whole number is several times quicker.
    small = cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    middles = scale * np.array([(line.x, line.y) for line in seen.lines])
    is_held_up, is_legible = seen.line_height > _HELD_UP * length, glance.legibility > LEGIBLE
    grounds = (small, 255 - small) if is_legible else (small,)  # Light writing on a dark screen is always legible.
    if any(paper.is_plain[paper.cells(middles)].mean() >= 0.5 for paper in map(Paper, grounds)):
        return is_held_up or not is_print(seen, facing)
    return is_held_up and is_legible and is_handwriting(seen, facing)


def _is_one_large_list(glance: Glance | None, length: int) -> bool:
    """Its lines follow each other down one column, with no gap that could be the end of a sheet."""
    if glance is None or glance.legibility < LEGIBLE:
        return False
    block = Block(glance.boxes, [], glance.angle)
    sides = [Box.around([line], block.angle).sides for line in block.lines]
    lefts, tops, _, bottoms = np.transpose(sides) / block.line_height
    is_column = np.ptp(lefts) < _FEW_LINES or block.line_height > _TOO_LARGE_FOR_TWO * length
    is_unbroken = (tops[2:-1] - bottoms[1:-2] < _SHEETS_APART).all()  # One line alone is no second list.
    return bool(is_column and is_unbroken and block.line_height > _LARGE_LINE * length)


def _is_close_up(patches: Sequence[Patch], paper: Paper, grey: Image) -> bool:
    """The writing is large, and there is no sign of a second list."""
    main, *others = patches
    box, length = main.box(main.axis), max(grey.shape)
    rivals = [each for each in others if len(each.strokes) > _RIVAL * len(main.strokes)]
    if main.line_height > _LARGE_LINE * length or max(box.width, box.height) > _LARGE_PATCH * length:
        lists = [rival for each in rivals if (rival := each.box(each.axis)).height > _FEW_LINES * main.line_height]
        return not any(_is_another_list(each, box, paper) for each in lists)
    # The stand's photos are never taller than they are wide.
    is_one_column = all(box.within(each.box(main.axis)).width > 0 for each in rivals)
    return len(grey) == length and main.line_height > _LARGE_LINE / 2 * length and is_one_column


def _are_one_close_up(sheets: Sequence[Sheet], paper: Paper, length: int) -> bool:
    """As `_is_close_up`, once the lines have been found and their true height is known."""
    main, *others = sheets
    if main.line_height > _TOO_LARGE_FOR_TWO * length:
        return True
    if main.line_height < _LARGE_LINE * length or max(main.box.width, main.box.height) < _LARGE_PATCH * length:
        return False
    return not any(_is_another_list(each.box, main.box, paper) for each in others if len(each.lines) > _FEW_LINES)


def _is_another_list(one: Box, other: Box, paper: Paper) -> bool:
    return paper.parts(one, other) or abs(math.cos(one.angle - other.angle)) < 0.5


def _as_crop(facing: Facing) -> Sheet | None:
    """None, unless the photo is a close crop of some writing."""
    box = word_in_crop(facing.reader.grey)
    if box is None:
        return None
    if not any(mark.is_sure_of_ink for mark in facing.read(box)):
        ways = [box, *(box.turned(turns) for turns in (1, 2, 3) if box.turned(turns).length > 0.8)]
        box = max(ways, key=lambda way: facing.reader.legibility(way) - _UPRIGHT_START * bool(way.angle))
    return Sheet(facing, [Block([box], [], box.angle)]) if any(mark.ranking for mark in facing.read(box)) else None


def _without(grey: Image, outlines: Sequence[Outline]) -> Image:
    """With each outline painted over in the grey that surrounds it."""
    grey = grey.copy() if outlines else grey
    for outline in outlines:
        corners = np.array(outline)
        corners += 0.06 * (corners - corners.mean(axis=0))
        rim = np.linspace(corners, np.roll(corners, 1, axis=0), 8).reshape(-1, 2)
        xs, ys = np.clip(rim, 0, np.array(grey.shape[::-1]) - 1).astype(int).T
        cv2.fillPoly(grey, [corners.astype(np.int32)], (float(np.median(grey[ys, xs])),))
    return grey
