"""Makes a photo's writing dark on light and the right way round: some cameras mirror, and some screens are dark."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import cv2
import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.ink import is_dark_on_light
from vision.handwriting.lines import LineReader
from vision.handwriting.marks import InkMark
from vision.handwriting.networks import Detector
from vision.handwriting.page import LEGIBLE, Glance, glance_at
from vision.reading import Image, Outline, UnreadableError

_DARKEST = 24
"""The grey, of 255, that paper must reach."""
_LIGHT_WRITING = 80
"""The grey that writing on a ground darker than that must reach."""
_SENSE = 0.25
"""Of a page's letters. Mirrored copies of the labelled lists reach 0.09, and nearly all the lists themselves 0.27."""
_MIRROR_LEAD = 2.0
"""The legibility by which writing must read better in a mirror."""


@dataclass(frozen=True)
class Facing:
    reader: LineReader
    """Its picture is the photo, put right."""
    glance: Glance | None = None
    mirrored: bool = False

    @cached_property
    def read(self) -> Callable[[Box], list[InkMark]]:
        """A line that was read to find the way up is not read again."""
        return cache(self.reader.read)

    def outline(self, photo: Image, box: Box) -> Outline:
        """Where a box of the reader's picture lies in the photo."""
        return tuple((float(photo.shape[1] - x if self.mirrored else x), float(y)) for x, y in box.outline)

    def close_up(self, photo: Image, box: Box, height: int) -> Image:
        """What the photo holds there, upright and the right way round."""
        if self.mirrored:
            return cv2.flip(_flipped(box, photo).cut_to_height(photo, height), 1)
        return box.cut_to_height(photo, height)


def is_dark(grey: Image) -> bool:
    return bool(np.percentile(grey[::8, ::8], 98) < _DARKEST)


def face(grey: Image, detector: Detector, open_reader: Callable[[Image], LineReader]) -> Facing:
    def facing(picture: Image) -> Facing:
        reader = open_reader(picture)
        return Facing(reader, glance_at(picture, detector, reader.legibility))

    if is_dark(grey):
        inverted = facing(255 - grey) if grey.max() >= _LIGHT_WRITING else None
        if inverted is None or _legibility(inverted) < LEGIBLE:
            raise UnreadableError("The photo is too dark to read. Turn on a light, and uncover the lens.")
        return inverted
    plain = facing(grey)
    if _legibility(plain) > LEGIBLE:
        return plain
    inverted = facing(255 - grey)
    return inverted if _legibility(inverted) > LEGIBLE else plain


def _legibility(facing: Facing) -> float:
    """None, if most of what was seen is light on dark."""
    if facing.glance is None:
        return 0
    boxes = sorted(facing.glance.boxes, key=lambda box: -box.length)[:5]
    dark = sum(is_dark_on_light(facing.reader.grey, box) for box in boxes)
    return facing.glance.legibility if 2 * dark >= len(boxes) else 0


def makes_sense(marks: Sequence[InkMark]) -> bool:
    """Much of the ink plainly spells words. A likely word is not enough: the search finds those in mirrored ink too."""
    words = [(mark.ranking, mark.plain.upper()) for mark in marks if mark.ranking]
    spelled = [word for word, plain in words if word.known and len(word.text) > 3 and word.text in plain]
    return sum(len(word.text) * word.chance for word in spelled) > _SENSE * sum(len(word.text) for word, _ in words)


def in_mirror(plain: Facing, open_reader: Callable[[Image], LineReader]) -> Facing | None:
    """The photo flipped, if a few of its lines read clearly better so."""
    glance, grey = plain.glance, plain.reader.grey
    if glance is None:
        return None
    reader = open_reader(cv2.flip(grey, 1))
    samples = sorted(glance.boxes, key=lambda box: abs(box.length - 4))[:3]
    as_it_came = sum(map(plain.reader.wordiness, samples))
    legible, turns = max(
        (sum(reader.wordiness(_flipped(box, grey).turned(turns)) for box in samples), turns) for turns in (0, 2)
    )
    if legible < max(as_it_came, 0) * 1.3 + _MIRROR_LEAD:
        return None
    boxes = [_flipped(box, grey).turned(turns) for box in glance.boxes]
    return Facing(reader, Glance(boxes, turns * math.pi / 2 - glance.angle, legible), mirrored=True)


def _flipped(box: Box, photo: Image) -> Box:
    return replace(box, x=photo.shape[1] - box.x, angle=-box.angle)
