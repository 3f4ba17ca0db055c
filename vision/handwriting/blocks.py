"""Finds the lines in a patch of ink, and reads the first few to learn which way is up, and whether it is writing."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property

import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.facing import Facing
from vision.handwriting.glimpses import Glimpse, glimpse_of
from vision.handwriting.marks import InkMark
from vision.handwriting.networks import Detector
from vision.handwriting.page import lines_in
from vision.handwriting.patches import Patch
from vision.reading import Aside

_SAMPLES, _LONGEST_SAMPLE = 5, 12
"""Lines: that tell print from writing, and that are read before a scrawl is given up."""
_FIRST_GUESS, _MOST_ODDS = 1.0, 4.0
"""Log odds: for the way up that the margin suggests, and that one line may give."""
_PRINTED, _WRITTEN = 1.0, -3.3
"""Mean log odds of being print: above which a block is, and below which it is surely not."""
_FEW_LINES, _TINY = 3, 1 / 115
"""So few lines, so low a share of the photo's length, are most likely the print on a board's square."""
_SPELLED = 0.75
_CONVINCING = 6.0
"""Plain letters after which no more lines are sampled."""
_LEGIBLE, _BY_CHANCE = 1.0, 0.6
"""Ink is writing if it has so many plain letters, besides those that each line of clutter gives by chance."""


@dataclass(frozen=True)
class Block:
    """Lines of writing that lie together."""

    boxes: list[Box]
    missed: list[Box]
    """Rows of ink that the detector passed over."""
    angle: float
    sample: Sequence[InkMark] = ()
    """What has been read of it so far."""

    @cached_property
    def lines(self) -> list[Box]:
        """From the top down."""
        return sorted(self.boxes + self.missed, key=lambda box: box.place(self.angle)[1])

    @cached_property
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
        return self.plain_letters > _LEGIBLE + _BY_CHANCE * min(len(self.lines), _SAMPLES)

    def upside_down(self) -> "Block":
        boxes, missed = ([box.turned(2) for box in some] for some in (self.boxes, self.missed))
        return Block(boxes, missed, self.angle + math.pi)


def block_in(patch: Patch, facing: Facing, detector: Detector) -> Block | None:
    """None for print, and for what has no lines. The patch's own guess is nearly always right, and costs least."""
    tried: list[Block] = []
    for angle in (patch.axis, patch.axis + math.pi / 2):
        boxes, missed = lines_in(facing.reader.grey, detector, patch.box(angle), patch.line_height, patch.holds)
        if not boxes:
            continue
        tried.append(_sampled(upright(Block(boxes, missed, angle), facing), facing))
        if tried[-1].is_legible:
            break
    block = max(tried, key=lambda block: block.plain_letters, default=None)
    return None if block is None or is_print(block, facing) else block


def upright(block: Block, facing: Facing) -> Block:
    """Two lines usually decide, but a letterhead or clutter above the list says nothing either way."""
    odds = _weighed((glimpse.upside_down for glimpse in _glimpses(block.lines, facing)), start=-_FIRST_GUESS)
    return block.upside_down() if odds > 0 else block


def is_print(block: Block, facing: Facing) -> bool:
    """To lose a list is far worse than to offer a card as one, so all of its lines must look printed."""
    odds = []
    for glimpse in _glimpses(block.lines[:_SAMPLES], facing):
        odds.append(glimpse.printed)
        if sum(odds) < -_MOST_ODDS:
            return False
    is_small_print = len(block.lines) <= _FEW_LINES and block.line_height < _TINY * max(facing.reader.grey.shape)
    return bool(np.mean(odds) > (-_MOST_ODDS / 2 if is_small_print else _PRINTED))


def is_handwriting(block: Block, facing: Facing) -> bool:
    """Beyond doubt. A board's tiles and the print on its squares look like neither this nor print."""
    return bool(np.mean([glimpse.printed for glimpse in _glimpses(block.lines[:_SAMPLES], facing)]) < _WRITTEN)


def _glimpses(lines: Sequence[Box], facing: Facing) -> Iterator[Glimpse]:
    """A line's first look is kept, so these cost nothing if the block is then read as it is."""
    return (glimpse_of(facing.reader.first_look(line)[1].features) for line in lines)


def _weighed(log_odds: Iterable[float], start: float) -> float:
    """Their sum, as far as it takes to decide. No one line decides alone."""
    total = start
    for odds in log_odds:
        total += min(max(odds, -_MOST_ODDS), _MOST_ODDS)
        if abs(total) > 1.5 * _MOST_ODDS:
            break
    return total


def _plain_letters(mark: InkMark) -> float:
    """A likely word is not enough, since the search finds those in ink that is upside down."""
    word = mark.ranking
    if word is None or mark.aside is Aside.UNREAD:
        return 0
    is_spelled = word.known and SequenceMatcher(None, word.text, mark.plain.upper()).ratio() >= _SPELLED
    return (len(word.text) - 1) * (word.chance if is_spelled else word.clarity / 2)


def _sampled(block: Block, facing: Facing) -> Block:
    for line in block.lines[:_LONGEST_SAMPLE]:
        block = replace(block, sample=[*block.sample, *facing.read(line)])
        if block.plain_letters > _CONVINCING:
            break
    return block
