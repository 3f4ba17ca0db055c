"""Finds the blocks of parallel lines in a photo, at any turn and size, dark on light or light on dark."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.ink import is_dark_on_light, to_grey
from vision.handwriting.networks import Detector
from vision.handwriting.page import detect
from vision.handwriting.paper import Paper
from vision.handwriting.patches import find_patches
from vision.reading import Image

FEWEST_LINES = 3
_MOST_PATCHES = 12
_LINE_HEIGHT = 24
"""Pixels, at which the detector parts lines of print well."""
_MOST_PIXELS = 300_000
"""In one look, so that it takes no more memory than reading a list does."""
_REACH = 3.0
"""Line heights of bare card that may lie between two lines of one block."""
_PARALLEL = math.radians(12)
"""A phone that is held at a slant makes lines fan out."""
_LOOKS = 3


@dataclass(frozen=True)
class Block:
    grey: Image
    """The photo, inverted if the print is light."""
    lines: Sequence[Box]
    """They run one way, which may be upside down."""

    @property
    def angle(self) -> float:
        return _around(self.lines).angle

    def upside_down(self) -> "Block":
        return replace(self, lines=[line.turned(2) for line in self.lines])


def blocks_on_table(photo: Image, detector: Detector) -> Iterator[Block]:
    """Where there is ink on a bare surface. Small print could not be found in one look at a whole table."""
    small = min(photo.shape[:2]) < 32
    for picture in () if small else (photo, 255 - photo):
        grey, found = to_grey(picture), list[Box]()
        for patch in find_patches(grey, Paper(picture))[:_MOST_PATCHES]:
            writing = patch.box(patch.axis)
            if any(_gap(writing, line) < 0 for line in found):
                continue
            if block := _grown(grey, detector, writing, patch.line_height):
                found += block.lines
                yield block


def blocks_in_close_up(photo: Image, detector: Detector) -> Iterator[Block]:
    """From a look at the whole photo, which also finds print on a pattern."""
    plain = to_grey(photo)
    for grey in plain, 255 - plain:
        lines = _lines_in(grey, detector, Box.whole(grey), scale=2)
        if lines and (block := _grown(grey, detector, _around(_chained(lines, _longest(lines))), _height(lines))):
            yield block


def _grown(grey: Image, detector: Detector, writing: Box, height: float) -> Block | None:
    """Looks again while the lines turn out to run another way, to be of another size, or to reach the rim."""
    lines: list[Box] = []
    for _ in range(_LOOKS):
        window = writing.grown(_REACH * height, (_REACH + 1) * height)
        window = window.within(Box.around([Box.whole(grey)], window.angle).grown(height, height))
        found = _lines_in(grey, detector, window, _LINE_HEIGHT / height)
        inside = [line for line in found if _gap(writing, line) < 0]
        if not inside:
            break
        lines, guess, guessed_height = _chained(found, _longest(inside)), writing, height
        writing, height = _around(lines), _height(lines)
        is_level = abs(math.sin(writing.angle - guess.angle)) < math.sin(_PARALLEL) / 2
        seen = Box.around([guess, writing], guess.angle)
        is_whole = seen.width < guess.width + 2 * guessed_height and seen.height < guess.height + 3 * guessed_height
        if is_level and is_whole and 0.6 < height / guessed_height < 1.6:
            break
    return Block(grey, lines) if len(lines) >= FEWEST_LINES else None


def _lines_in(grey: Image, detector: Detector, window: Box, scale: float) -> list[Box]:
    scale = min(scale, math.sqrt(_MOST_PIXELS / (window.width * window.height)))
    boxes = [box if box.length >= 1 else box.turned(1) for box in detect(grey, window, scale, detector)]
    return [box for box in boxes if box.length > 1.3 and is_dark_on_light(grey, box)]


def _chained(lines: Sequence[Box], first: Box) -> list[Box]:
    """Those that run as `first` does, and that can be reached from it by way of each other."""
    parallel = [line.facing(first.angle) for line in lines if line is not first]
    rest = [line for line in parallel if line.length > 1 and (line.length < 3 or _is_parallel(line, first))]
    reach, chain = _REACH * _height([first, *rest]), [first]
    for line in chain:
        chain += [other for other in rest if _gap(line, other) < reach]
        rest = [other for other in rest if other not in chain]
    angle = _around(chain).angle
    # The slope of a short word's box says more about its tall letters than about its line.
    return [line if line.length > 5 else replace(line, angle=angle) for line in chain]


def _is_parallel(one: Box, other: Box) -> bool:
    return math.cos(one.angle - other.angle) > math.cos(_PARALLEL)


def _gap(one: Box, other: Box) -> float:
    """Less than 0 if they overlap."""
    common = Box.around([other], one.angle).within(one)
    return -min(common.width, common.height)


def _around(lines: Sequence[Box]) -> Box:
    return Box.around(lines, cmath.phase(sum(cmath.rect(line.length**2, line.angle) for line in lines)))


def _longest(lines: Sequence[Box]) -> Box:
    return max(lines, key=lambda line: line.width)


def _height(lines: Sequence[Box]) -> float:
    return float(np.median([line.height for line in lines]))
