"""Finds the lines of writing in a photo, whichever way up and whatever size they are."""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.ink import evenly_lit, is_dark_on_light
from vision.handwriting.networks import DETECTOR_STEP, Detector
from vision.handwriting.rows import mend
from vision.reading import Image

_GLANCES = (260_000, 0), (260_000, 1)
"""Pixels and quarter turns of each look at the whole photo, tried in turn until one finds legible writing."""
_FIRST_GLANCE = 130_000, 1 / 12
"""The least pixels of the first look, and its share of a photo's. Writing smaller than that shows cannot be read."""
LEGIBLE = 2.5
"""About four plain letters."""
_CLOSE_LOOK = 100_000, 520_000
"""The usual and the greatest number of pixels in the look at the writing itself. Each takes 0.3 kB of memory."""
_LINE_HEIGHT = 26
"""Pixels, at which the detector separates lines well."""
_MANY_LINES = 6
_LEVEL = math.radians(6)
_MARGIN = 2
"""Line heights around the writing that was glimpsed, in which more may be found."""


@dataclass(frozen=True)
class Glance:
    """A first look at the whole photo, for the place, size and direction of the writing."""

    boxes: list[Box]
    angle: float
    legibility: float
    """Of the few boxes that were read."""
    is_close: bool = False
    """It happened to see the writing upright, and at about the best size."""


def glance_at(grey: Image, detector: Detector, legibility: Callable[[Box], float]) -> Glance | None:
    glances = []
    least, share = _FIRST_GLANCE
    first = min(max(least, share * grey.size), _GLANCES[0][0])
    for pixels, turns in ((first, 0), *_GLANCES[1:]):
        view, scale = Box.whole(grey).turned(turns), min(2, math.sqrt(pixels / grey.size))
        if boxes := detect(grey, view, scale, detector):
            angle, legible = _direction(boxes, legibility)
            boxes = [box.facing(angle) for box in boxes]
            is_close = legible > LEGIBLE and _was_close_look(boxes, angle - view.angle, scale)
            glances.append(Glance(boxes, angle, legible, is_close))
            if legible > LEGIBLE:
                break
    # Where nothing is legible, as in a mirror, a look that saw no letters must not beat one that saw every line.
    return max(glances, key=lambda glance: (max(glance.legibility, 0), len(glance.boxes)), default=None)


def find_lines(grey: Image, detector: Detector, glance: Glance) -> tuple[list[Box], list[Box]]:
    """The lines that the detector finds when it looks closely, and the rows of ink that it misses."""
    boxes = glance.boxes
    if not glance.is_close:
        boxes = detect(grey, *_window(grey, boxes, glance.angle), detector)
    lines = [box for box in _running_at(glance.angle, boxes) if is_dark_on_light(grey, box)]
    return mend(grey, lines, glance.angle) if lines else ([], [])


def lines_in(
    grey: Image, detector: Detector, writing: Box, line_height: float, belongs: Callable[[Box], bool]
) -> tuple[list[Box], list[Box]]:
    """As `find_lines`, where the place, direction and rough size of the writing are known."""

    def look(height: float) -> list[Box]:
        window = writing.grown(height, 0.7 * height)
        scale = min(_LINE_HEIGHT / height, math.sqrt(_CLOSE_LOOK[1] / (window.width * window.height)))
        found = _running_at(writing.angle, detect(grey, window, scale, detector))
        return [box for box in found if belongs(box) and is_dark_on_light(grey, box)]

    lines = look(line_height)
    if lines and not 0.6 < _line_height(lines) / line_height < 1.6:
        lines = look(_line_height(lines))
    boxes, missed = mend(grey, lines, writing.angle, writing) if lines else ([], [])
    return boxes, [box for box in missed if belongs(box)]


def _was_close_look(boxes: Sequence[Box], slant: float, scale: float) -> bool:
    """Tiny lines merge into a few squarish blobs, which can be of the best size too."""
    are_lines = len(boxes) >= _MANY_LINES and float(np.median([box.length for box in boxes])) > 1.4
    return are_lines and math.cos(slant) > math.cos(_LEVEL) and 0.8 < scale * _line_height(boxes) / _LINE_HEIGHT < 1.25


def _running_at(angle: float, found: Sequence[Box]) -> list[Box]:
    """Without stacks of bullets, and print on other things that lie askew."""
    # The slope of a short word's box says more about its tall letters than about its line.
    level = [box if box.length > 2.5 else replace(box, angle=angle) for box in found]
    return [box for box in level if box.length > 0.5 and abs(math.sin(box.angle - angle)) < 0.45]


def detect(grey: Image, window: Box, scale: float, detector: Detector) -> list[Box]:
    width, height = (
        max(1, round(side * scale / DETECTOR_STEP)) * DETECTOR_STEP for side in (window.width, window.height)
    )
    chances = detector(evenly_lit(window.cut(grey, width, height)))
    to_window = np.array([window.width / width, window.height / height], np.float32)
    boxes = []
    for contour in cv2.findContours((chances > 0.25).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        left, top, across, down = cv2.boundingRect(contour)
        if min(across, down) < 2 or chances[top : top + down, left : left + across].max() < 0.6:
            continue
        corners = cv2.boxPoints(cv2.minAreaRect((contour.astype(np.float32) + 0.5) * to_window))
        x, y = corners.mean(axis=0)
        along, side = (complex(*(corners[index] - corners[1])) for index in (2, 0))
        centre = window.point(float(x) - window.width / 2, float(y) - window.height / 2)
        core = Box(*centre, abs(along) + 1 / scale, abs(side) + 1 / scale, window.angle + cmath.phase(along))
        # The detector was trained to mark a line shrunk by a margin that goes with its area over its perimeter.
        margin = 0.8 * core.width * core.height / (core.width + core.height)
        boxes.append(core.grown(margin, margin).facing(window.angle))
    return boxes


def _direction(boxes: Sequence[Box], legibility: Callable[[Box], float]) -> tuple[float, float]:
    """The angle of the writing, and its legibility. Lines run along their boxes, the way that reads best."""
    lying = [box if box.width >= box.height else box.turned(1) for box in boxes]

    def support(axis: float) -> list[Box]:
        return [box for box in lying if abs(math.sin(box.angle - axis)) < 0.25]

    along = max((support(box.angle) for box in lying), key=lambda some: sum(box.length for box in some))
    axis = cmath.phase(sum(cmath.rect(box.length, 2 * box.angle) for box in along)) / 2
    samples = sorted(along, key=lambda box: abs(box.length - 4))[:5]
    forwards = backwards = 0.0
    for box in samples:
        forwards += legibility(box.facing(axis))
        if forwards > LEGIBLE:  # If it reads well, and is upside down after all, `blocks.upright` will notice.
            break
        backwards += legibility(box.facing(axis + math.pi))
        if backwards > max(forwards, 0) + LEGIBLE:
            break
    angle = axis if forwards >= backwards else axis + math.pi
    return angle, max(forwards, backwards)


def _line_height(boxes: Sequence[Box]) -> float:
    """Their median height, unless half of them are several lines that have merged."""
    lesser, usual = np.percentile([box.height for box in boxes], (25, 50))
    return float(lesser if usual > 1.6 * lesser else usual)


def _window(grey: Image, boxes: Sequence[Box], angle: float) -> tuple[Box, float]:
    """The part of the photo to look at closely, and the scale at which to do so."""
    line_height = _line_height(boxes)
    scale = _LINE_HEIGHT / line_height
    writing, photo = Box.around(boxes, angle), Box.around([Box.whole(grey)], angle)
    usual, greatest = _CLOSE_LOOK
    spare = (math.sqrt(usual) / scale - math.sqrt(writing.width * writing.height)) / 2
    margin = max(_MARGIN * line_height, spare)
    window = writing.grown(margin, margin).within(photo.grown(line_height / 2, line_height / 2))
    return window, min(scale, math.sqrt(greatest / (window.width * window.height)))
