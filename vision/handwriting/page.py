"""Finds the lines of writing in a photo, whichever way up and whatever size they are."""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.ink import evenly_lit
from vision.handwriting.networks import DETECTOR_STEP, Detector
from vision.reading import Image

_GLANCES = (260_000, 0), (260_000, 1), (520_000, 0)
"""Pixels and quarter turns of each look at the whole photo, tried in turn until one finds legible writing."""
_LEGIBLE = 2.5
"""About four plain letters."""
_CLOSE_LOOK = 220_000, 520_000
"""The usual and the greatest number of pixels in the look at the writing itself. Each takes 0.3 kB of memory."""
_LINE_HEIGHT = 26
"""Pixels, at which the detector separates lines well."""
_MANY_LINES = 6
_LEVEL = math.radians(6)
_MARGIN = 3
"""Line heights around the writing that was glimpsed, in which more may be found."""


def find_lines(grey: Image, detector: Detector, legibility: Callable[[Box], float]) -> list[Box]:
    """Glance at the photo for the place, size and direction of the writing, and then look at it closely, upright."""
    glances = []
    for pixels, turns in _GLANCES:
        view, scale = Box.whole(grey).turned(turns), min(2, math.sqrt(pixels / grey.size))
        if boxes := _detect(grey, view, scale, detector):
            angle, legible = _direction(boxes, legibility)
            glimpsed = [box.facing(angle) for box in boxes]
            if legible > _LEGIBLE and _was_close_look(glimpsed, angle - view.angle, scale):
                return _running_at(angle, glimpsed)
            glances.append((legible, angle, glimpsed))
            if legible > _LEGIBLE:
                break
    if not glances:
        return []
    _, angle, glimpsed = max(glances, key=lambda glance: glance[0])
    window, scale = _window(grey, glimpsed, angle)
    return _running_at(angle, _detect(grey, window, scale, detector))


def _was_close_look(boxes: Sequence[Box], slant: float, scale: float) -> bool:
    """The glance happened to see the writing upright, and at about the best size.

    Tiny lines merge into a few squarish blobs, which can be of that size too.
    """
    are_lines = len(boxes) >= _MANY_LINES and float(np.median([_length(box) for box in boxes])) > 2
    return are_lines and math.cos(slant) > math.cos(_LEVEL) and 0.8 < scale * _line_height(boxes) / _LINE_HEIGHT < 1.25


def _running_at(angle: float, found: Sequence[Box]) -> list[Box]:
    """Without stacks of bullets, and print on other things that lie askew."""
    # The slope of a short word's box says more about its tall letters than about its line.
    level = [box if _length(box) > 2.5 else replace(box, angle=angle) for box in found]
    return [box for box in level if _length(box) > 0.5 and abs(math.sin(box.angle - angle)) < 0.45]


def _detect(grey: Image, window: Box, scale: float, detector: Detector) -> list[Box]:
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
    """The angle of the writing, and its legibility. Lines run along their boxes, the way that reads better."""
    lying = [box if box.width >= box.height else box.turned(1) for box in boxes]

    def support(axis: float) -> list[Box]:
        return [box for box in lying if abs(math.sin(box.angle - axis)) < 0.25]

    along = max((support(box.angle) for box in lying), key=lambda some: sum(map(_length, some)))
    axis = cmath.phase(sum(cmath.rect(_length(box), 2 * box.angle) for box in along)) / 2
    samples = sorted(along, key=lambda box: abs(_length(box) - 4))[:5]
    forwards = backwards = 0.0
    for box in samples:
        forwards += legibility(box.facing(axis))
        backwards += legibility(box.facing(axis + math.pi))
        if abs(forwards - backwards) > _LEGIBLE and max(forwards, backwards) > _LEGIBLE:
            break
    return (axis, forwards) if forwards >= backwards else (axis + math.pi, backwards)


def _length(box: Box) -> float:
    """In line heights."""
    return box.width / box.height


def _line_height(boxes: Sequence[Box]) -> float:
    return float(np.median([box.height for box in boxes]))


def _window(grey: Image, boxes: Sequence[Box], angle: float) -> tuple[Box, float]:
    """The part of the photo to look at closely, and the scale at which to do so."""
    line_height = _line_height(boxes)
    scale = _LINE_HEIGHT / line_height
    writing, photo = _around(boxes, angle), _around([Box.whole(grey)], angle)
    usual, greatest = _CLOSE_LOOK
    spare = (math.sqrt(usual) / scale - math.sqrt(writing.width * writing.height)) / 2
    margin = max(_MARGIN * line_height, spare)
    window = _overlap(writing.grown(margin, margin), photo.grown(line_height / 2, line_height / 2))
    return window, min(scale, math.sqrt(greatest / (window.width * window.height)))


def _corners(boxes: Sequence[Box], angle: float) -> Image:
    return np.array([Box(x, y, 0, 0).place(angle) for box in boxes for x, y in box.outline])


def _between(low: Image, high: Image, angle: float) -> Box:
    along, down = (low + high) / 2
    width, height = high - low
    return Box(*Box(0, 0, 0, 0, angle).point(along, down), width, height, angle)


def _around(boxes: Sequence[Box], angle: float) -> Box:
    corners = _corners(boxes, angle)
    return _between(corners.min(axis=0), corners.max(axis=0), angle)


def _overlap(one: Box, other: Box) -> Box:
    first, second = _corners([one], one.angle), _corners([other], one.angle)
    return _between(np.maximum(first[0], second[0]), np.minimum(first[2], second[2]), one.angle)
