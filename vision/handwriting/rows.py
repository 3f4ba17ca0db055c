"""Holds the detector's boxes against the ink itself. It clips first letters, and merges or misses lines that touch.

A level cut through the body of a word crosses many strokes, and one through its tails and loops crosses few. So a row
of writing is a peak in the count of crossings. Lengths here are in pixels of an upright picture of the writing.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from vision.handwriting.boxes import Box, covered
from vision.handwriting.ink import darkness
from vision.handwriting.ruled_paper import FAINTEST, without_lines
from vision.reading import Image

_LINE = 40
"""The height of a usual line's box."""
_BESIDE, _ABOVE, _MARGIN = 4, 8, 2.5
"""Line heights in which ink is looked for: beside and above the boxes, and around its place if that is known."""
_MOST_PIXELS = 900_000
_INKED = 0.45
"""The share of a usual stroke's darkness that counts as ink. Rules, and ink from the other side, have less."""
_ON_PAPER = 0.6
"""The share of the paper's brightness below which the ground is the table."""
_LEAST_CROSSINGS = 2.8
"""Of a row that the detector missed: about two letters."""
_NEXT_ROW, _STACK = 0.68, 1.45
"""In line pitches: the least distance between two rows, and the height above which a box may hold two."""
_TOUCHING_ROW, _VALLEY, _LESSER_ROW = 0.42, 0.62, 0.45
"""Rows as few line pitches apart are told apart too, if the count between them falls to this share of the lesser's.
The lesser needs this share of the greater's count, or it is only its tails."""
_CRAMPED = 1.1
"""Line pitches. The detector's boxes may be taller, but a row's own ink is not."""
_REPEATS = 0.15
"""The least autocorrelation of a page's counts of crossings from one line to the next."""
_NEARBY = 2.4
"""Line pitches. Ink that is further from the list, and that the detector passed over, is something else."""
_ONE_WAY = 0.12
"""Of the contrast across a patch's strokes, the share that writing has along them too."""
_LETTER_GAP, _WORD_GAP = 0.3, 0.9
"""Line heights of bare paper that may lie within a word, and within a line."""


def mend(grey: Image, boxes: Sequence[Box], angle: float, ink: Box | None = None) -> tuple[list[Box], list[Box]]:
    """The boxes that hold one whole line each, and boxes around the rows of ink that those leave out."""
    height = float(np.median([box.height for box in boxes]))
    window = Box.around(boxes, angle).grown(_BESIDE * height, _ABOVE * height)
    if ink:
        window = window.within(Box.around([*boxes, ink], angle).grown(_MARGIN * height, _MARGIN * height))
    window = window.within(Box.around([Box.whole(grey)], angle).grown(height, height))
    scale = min(_LINE / height, math.sqrt(_MOST_PIXELS / (window.width * window.height)))
    picture = window.cut(grey, round(window.width * scale), round(window.height * scale))

    def to_photo(box: Box) -> Box:
        x, y = window.point(box.x / scale - window.width / 2, box.y / scale - window.height / 2)
        return Box(x, y, box.width / scale, box.height / scale, box.angle + angle)

    upright = [box.seen_in(window, scale) for box in boxes]
    sheet = _Sheet(picture, upright, height * scale)
    kept = {box: sheet.lengthened(each) for box, each in zip(boxes, upright, strict=True) if not sheet.is_stack(each)}
    kept = {box: each for box, each in kept.items() if not any(_repeats(each, other) for other in kept.values())}
    missed = sheet.missed_rows(list(kept.values()))
    # A box that needs no change stays the very same, since it may have been read already.
    return [box if each in upright else to_photo(each) for box, each in kept.items()], [*map(to_photo, missed)]


class _Sheet:
    def __init__(self, picture: Image, boxes: Sequence[Box], height: float) -> None:
        self._picture, written = picture, covered(picture.shape, boxes)
        self._inked = _ink(picture, written, round(height))
        self._crossings = np.pad(self._inked[:, 1:] & ~self._inked[:, :-1], ((0, 0), (1, 0)))
        self._pitch = _rhythm(self._crossings[:, written.any(axis=0)].sum(axis=1), height / 2, _pitch(boxes, height))
        self._height = min(height, _CRAMPED * self._pitch)

    def is_stack(self, box: Box) -> bool:
        if box.height < _STACK * self._pitch:
            return False
        counts = self._smoothed((self._crossings & covered(self._inked.shape, [box])).sum(axis=1, keepdims=True))[:, 0]
        others = np.delete(counts, self._row_at(counts, int(counts.argmax())))
        return bool(others.max(initial=0) > max(_LEAST_CROSSINGS, 0.35 * counts.max()))

    def lengthened(self, box: Box) -> Box:
        """To take in the letters that run on past its ends."""
        middle = replace(box, height=0.6 * min(box.height, self._height)).grown(3 * self._height, 0)
        width = round(middle.width)
        band = middle.cut((~self._inked).astype(np.uint8) * 255, width, max(1, round(middle.height))) < 128
        start, stop = round(3 * self._height), width - round(3 * self._height)
        first, last = _spread(band.sum(axis=0) > 0.12 * self._height, start, stop, _LETTER_GAP * self._height)
        if (first, last) == (start, stop):
            return box
        margin = 0.15 * self._height
        first_edge, last_edge = min(start, first - margin), max(stop, last + margin)
        return replace(middle.part(first_edge / width, last_edge / width), height=box.height)

    def missed_rows(self, boxes: Sequence[Box]) -> list[Box]:
        reach = _NEXT_ROW * self._pitch
        claimed = covered(self._inked.shape, [replace(box, height=max(0.7 * box.height, 2 * reach)) for box in boxes])
        free = ~covered(self._inked.shape, [replace(box, height=0.7 * box.height) for box in boxes])
        crossings = (self._crossings & free).astype(np.float32)
        counts = self._smoothed(cv2.boxFilter(crossings, -1, (round(2 * self._height), 1), normalize=False))
        is_peak = counts >= cv2.dilate(counts, np.ones((round(self._height / 4) | 1, 1), np.uint8))
        peaks, rows = counts * (is_peak & ~claimed), []
        while peaks.max() > _LEAST_CROSSINGS:
            y, x = map(int, np.unravel_index(peaks.argmax(), peaks.shape))
            band = slice(max(0, round(y - self._height / 4)), round(y + self._height / 4))
            columns = (self._inked[band] & free[band]).sum(axis=0) > 0.08 * self._height
            inked = np.flatnonzero(columns)
            start = int(inked[abs(inked - x).argmin()]) if len(inked) else x
            first, last = _spread(columns, start, start, _WORD_GAP * self._height)
            before, after = max(0, round(min(first, x) - self._height)), round(max(last, x) + self._height) + 1
            peaks[self._row_at(counts[:, x], y), before:after] = 0
            if last - first > self._height / 3:
                rows.append(Box((first + last) / 2, y, last - first + self._height / 2, self._height))
        return self._listed([row for row in rows if not self._is_hatching(row)], boxes)

    def _row_at(self, counts: Image, y: int) -> slice:
        """The heights that belong to the row whose count of crossings peaks at `y`."""

        def extent(outwards: Image) -> int:
            near, far = (min(round(step * self._pitch), len(outwards) - 1) for step in (_TOUCHING_ROW, _NEXT_ROW))
            other = near + int(outwards[near : far + 1].argmax())
            is_another = outwards[other] > max(_LESSER_ROW * counts[y], outwards[: other + 1].min() / _VALLEY)
            return near - 1 if is_another else far

        return slice(y - extent(counts[y::-1]), y + extent(counts[y:]) + 1)

    def _is_hatching(self, row: Box) -> bool:
        """All its strokes run one way, as on a cloth or on another sheet's rules."""
        patch = row.cut_to_height(self._picture, round(row.height)).astype(np.float32)
        slopes = np.reshape(np.gradient(cv2.GaussianBlur(patch, (0, 0), 1)), (2, -1))
        least, most = np.linalg.eigvalsh(slopes @ slopes.T)
        return bool(least < _ONE_WAY * most)

    def _listed(self, rows: Sequence[Box], boxes: Sequence[Box]) -> list[Box]:
        """The rows that lie next to a line of the list, or next to one that does."""
        near = [
            row
            for row in rows
            if any(abs(row.y - box.y) < _NEARBY * self._pitch and _gap(row, box) < self._height for box in boxes)
        ]
        return near + self._listed([row for row in rows if row not in near], near) if near else []

    def _smoothed(self, counts: Image) -> Image:
        return cv2.GaussianBlur(counts.astype(np.float32), (1, 0), 1, sigmaY=0.07 * self._height)


def _pitch(boxes: Sequence[Box], height: float) -> float:
    """From one line to the next. Where a line was missed the step is too long, so the shorter steps count."""
    steps = []
    for box in boxes:
        below = [other.y - box.y for other in boxes if _gap(box, other) < 0]
        steps.append(min((step for step in below if step > height / 2), default=2.5 * height))
    return float(np.clip(np.percentile(steps, 30), 0.55 * height, 2.5 * height))


def _rhythm(counts: Image, least: float, most: float) -> float:
    """The step at which the rows' counts repeat, or `most` if they do not. Merged boxes make a pitch too long."""
    waves = counts - cv2.blur(counts.astype(np.float32)[:, None], (1, round(2 * most) | 1))[:, 0]
    likeness = np.correlate(waves, waves, "full")[len(waves) - 1 :][: round(most) + 1]
    start = min(round(least), len(likeness) - 1)
    step = start + int(likeness[start:].argmax())
    return step if step > start and likeness[step] > _REPEATS * likeness[0] else most


def _repeats(box: Box, longer: Box) -> bool:
    """It holds a part of the same line as the longer box."""
    is_level = abs(box.y - longer.y) < 0.35 * max(box.height, longer.height)
    return box.width < longer.width and is_level and -_gap(box, longer) > 0.6 * box.width


def _gap(one: Box, other: Box) -> float:
    """Along the line. It is negative where one lies over the other."""
    return abs(one.x - other.x) - (one.width + other.width) / 2


def _ink(picture: Image, written: Image, height: int) -> Image:
    """Where the paper has strokes as dark as those in the `written` part, less its rules and margins."""
    dark = without_lines(darkness(picture, height // 2), height)
    on_paper = cv2.blur(picture, (height, height)) > _ON_PAPER * np.median(picture[written])
    inked: Image = (dark > max(FAINTEST, _INKED * np.percentile(dark[written], 97))) & (on_paper | written)
    return inked


def _spread(inked: Image, start: int, stop: int, gap: float) -> tuple[int, int]:
    """The columns from start to stop, with all the inked ones that lead on from them over no more than this gap."""
    for column in np.flatnonzero(inked[:start])[::-1]:
        start = int(column) if start - column <= gap else start
    for column in np.flatnonzero(inked[stop:]) + stop:
        stop = int(column) + 1 if column - stop <= gap else stop
    return start, stop
