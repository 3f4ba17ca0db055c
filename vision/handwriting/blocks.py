"""Finds the lines in a patch of ink, and reads the first few to learn which way is up, and whether it is writing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.facing import Facing
from vision.handwriting.marks import InkMark
from vision.handwriting.networks import Detector
from vision.handwriting.page import lines_in
from vision.handwriting.patches import Patch

_SAMPLES = 5
_SPELLED = 0.75
_CONVINCING, _LEGIBLE = 6.0, 2.0
"""Plain letters: after which the other way up is not tried, and with which ink is taken for writing."""


@dataclass(frozen=True)
class Block:
    """Lines of writing that lie together."""

    boxes: list[Box]
    missed: list[Box]
    """Rows of ink that the detector passed over."""
    angle: float
    sample: Sequence[InkMark] = ()
    """What has been read of it so far."""

    @property
    def lines(self) -> list[Box]:
        """From the top down."""
        return sorted(self.boxes + self.missed, key=lambda box: box.place(self.angle)[1])

    @property
    def box(self) -> Box:
        return Box.around(self.lines, self.angle)

    @property
    def line_height(self) -> float:
        return float(np.median([box.height for box in self.lines]))

    @property
    def plain_letters(self) -> float:
        """About how many letters of the sample are beyond doubt."""
        return sum(map(_plain_letters, self.sample))

    @property
    def is_legible(self) -> bool:
        return self.plain_letters > _LEGIBLE

    def upside_down(self) -> "Block":
        boxes, missed = ([box.turned(2) for box in some] for some in (self.boxes, self.missed))
        return Block(boxes, missed, self.angle + math.pi)


def block_in(patch: Patch, facing: Facing, detector: Detector) -> Block | None:
    """The patch's own guess at its direction is nearly always right, and then no line is read in vain."""
    tried: list[Block] = []
    for angle in (patch.axis, patch.axis + math.pi / 2):
        boxes, missed = lines_in(facing.reader.grey, detector, patch.box(angle), patch.line_height, patch.holds)
        if not boxes:
            continue
        block = Block(boxes, missed, angle)
        for way in (block, block.upside_down()):
            tried.append(_sampled(way, facing))
            if tried[-1].plain_letters > _CONVINCING:
                return tried[-1]
        if any(each.is_legible for each in tried):
            break
    return max(tried, key=lambda block: block.plain_letters, default=None)


def _plain_letters(mark: InkMark) -> float:
    """A likely word is not enough, since the search finds those in ink that is upside down."""
    word = mark.ranking
    if word is None or mark.unread:
        return 0
    is_spelled = word.known and SequenceMatcher(None, word.text, mark.plain.upper()).ratio() >= _SPELLED
    return (len(word.text) - 1) * (word.chance if is_spelled else word.clarity / 2)


def _sampled(block: Block, facing: Facing) -> Block:
    for line in block.lines[:_SAMPLES]:
        block = replace(block, sample=[*block.sample, *facing.read(line)])
        if block.plain_letters > _CONVINCING:
            break
    return block
