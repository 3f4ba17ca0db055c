"""Separates ink from paper, and prepares it for the recogniser."""

import cv2
import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.networks import FRAME_WIDTH, STRIP_HEIGHT
from vision.handwriting.ruled_paper import FAINTEST, without_margins, without_rules
from vision.handwriting.vocabulary import Floats
from vision.reading import Image

_PAPER, _INK = 200, 40
"""The recogniser reads these greys better than white and black."""
_LETTER_WIDTH, _STROKE_WIDTH = 21, 9
"""Pixels of the strip: for a letter, and at least for each stroke of one."""
_MOST_STRETCH = 1.7
_LONGEST_STRIP = 2400
_THROUGH = 0.9
"""The share of a word's width that a crossing-out covers. Joined-up letters reach about 0.8."""
_SLANTS = np.linspace(-0.4, 1.2, 9)
"""Across, for each pixel up."""


def _percentiles(values: Image, *percents: float) -> list[float]:
    """In a fifth of numpy's time, which counts at a hundred calls to a page."""
    ordered = np.sort(values, axis=None)
    return [float(ordered[round(percent / 100 * (ordered.size - 1))]) for percent in percents]


def to_grey(photo: Image) -> Image:
    return photo if photo.ndim == 2 else cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)


def darkness(grey: Image, reach: int) -> Image:
    """The share of the paper's light that each pixel lacks. Shadows wider than `reach` pixels count as paper."""
    paper = cv2.morphologyEx(cv2.blur(grey, (3, 3)), cv2.MORPH_CLOSE, np.ones((reach | 1, reach | 1), np.uint8))
    return cv2.divide(cv2.subtract(paper, grey), cv2.max(paper, (1,)), dtype=cv2.CV_32F)


def evenly_lit(grey: Image) -> Image:
    """Without shadows, and with faint strokes strengthened."""
    dark = darkness(grey, 21)
    paper = float(np.median(dark[::4, ::4]))
    lit: Image = (230 - 210 * np.tanh(3 * np.maximum(dark - paper, 0))).astype(np.uint8)
    return lit


def lift(grey: Image, box: Box, height: int) -> Image:
    """The ink in a box, upright: 0 for paper and its rules, and 1 for a full stroke, whether of pencil or of marker."""
    width = min(max(1, round(box.width * height / box.height)), _LONGEST_STRIP)
    # Without its surroundings, the edge of a shadow would look as narrow as a stroke.
    rim = height // 4
    around = box.grown(rim * box.width / width, rim * box.height / height)
    dark = darkness(around.cut(grey, width + 2 * rim, height + 2 * rim), 2 * rim)
    dark = without_rules(without_margins(dark), grey, around)[rim:-rim, rim:-rim]
    paper, full = _percentiles(dark, 50, 99)
    ink: Image = np.clip((dark - paper) / max(full - paper, FAINTEST), 0, 1).astype(np.float32)
    return ink


def strength(grey: Image, box: Box) -> float:
    """The share of the paper's light that the strokes in a box take."""
    return float(np.percentile(darkness(box.cut_to_height(grey, 32), 15), 98))


def isolated(ink: Image) -> Image:
    """Without the strokes that poke in from the lines above and below, and stop short of this one."""
    height = len(ink)
    _, labels, blots, _ = cv2.connectedComponentsWithStats((_unruled(ink) > 0.3).astype(np.uint8))
    top, bottom = blots[:, cv2.CC_STAT_TOP], blots[:, cv2.CC_STAT_TOP] + blots[:, cv2.CC_STAT_HEIGHT]
    foreign = ((top == 0) & (bottom < 0.42 * height)) | ((bottom == height) & (top > 0.62 * height))
    foreign[0] = False
    alone: Image = ink * (1 - cv2.dilate(foreign[labels].astype(np.uint8), np.ones((3, 3), np.uint8)))
    return alone


def to_strip(ink: Image) -> Image:
    """Ink as the recogniser takes it, with a frame of bare paper before it and at least one after."""
    above = (STRIP_HEIGHT - len(ink)) // 2
    sides = FRAME_WIDTH, FRAME_WIDTH + -ink.shape[1] % FRAME_WIDTH
    framed = np.pad(ink, ((above, STRIP_HEIGHT - len(ink) - above), sides))
    strip: Image = (_PAPER + framed * (_INK - _PAPER)).astype(np.uint8)
    return strip


def respaced(ink: Image, letters: int) -> Image:
    """Cramped letters widened, or sprawling ones narrowed: the recogniser drops the first and doubles the second."""
    stretch = np.clip(_LETTER_WIDTH * (letters + 0.5) / ink.shape[1], 0.7, 1.35)
    return cv2.resize(ink, (max(1, round(ink.shape[1] * stretch)), len(ink)))


def uncramped(ink: Image) -> Image:
    """Widened, if its strokes stand too close for the recogniser to give each letter a frame and a gap."""
    inked = int(np.count_nonzero(ink[len(ink) // 3 : -len(ink) // 3].max(axis=0) > 0.4))
    stretch = min(_STROKE_WIDTH * strokes_across(ink) / max(inked, 1), _MOST_STRETCH, _LONGEST_STRIP / ink.shape[1])
    return cv2.resize(ink, None, fx=stretch, fy=1) if stretch > 1.05 else ink


def unslanted(ink: Image) -> Image:
    """Sheared so that its strokes stand upright, which is when its columns differ most."""
    height, width = ink.shape

    def sheared(slant: float) -> Image:
        shear = np.array([[1, slant, max(0, -slant * height)], [0, 1, 0]])
        return cv2.warpAffine(ink, shear, (width + round(abs(slant) * height), height))

    upright = max(map(sheared, _SLANTS), key=lambda each: float((each.sum(axis=0) ** 2).sum()))
    inked = np.flatnonzero(upright.max(axis=0) > 0.3)
    return upright[:, max(0, inked[0] - 1) : inked[-1] + 2] if len(inked) else ink


def is_dark_on_light(grey: Image, box: Box) -> bool:
    """Writing is. The maker's name on a pen is often not."""
    patch = box.cut_to_height(grey, 32)
    return float(np.mean((patch.astype(np.float32) - cv2.medianBlur(patch, 31)) ** 3)) < 0


def _unruled(ink: Image) -> Image:
    """Less whatever runs level for longer than any letter is wide."""
    level = cv2.morphologyEx(cv2.dilate(ink, np.ones((3, 1))), cv2.MORPH_OPEN, np.ones((1, 3 * len(ink) // 2)))
    unruled: Image = ink - np.minimum(level, 0.6)
    return unruled


def inkiness(ink: Image) -> Floats:
    """The strongest ink in each column of the strip, leaving out tall strokes that lean over a gap."""
    body = _unruled(ink)[len(ink) // 3 : -len(ink) // 4]
    return np.pad(body.max(axis=0), (FRAME_WIDTH, 2 * FRAME_WIDTH)).astype(np.float64)


def strokes_across(ink: Image) -> float:
    """How many strokes a level line through the writing meets."""
    inked = ink[len(ink) // 3 : -len(ink) // 3] > 0.4
    return float(np.percentile((inked[:, 1:] & ~inked[:, :-1]).sum(axis=1), 75))


def is_struck_through(grey: Image, box: Box) -> bool:
    """Some straight line through the body of the writing is inked nearly all the way."""
    ink = lift(grey, box, 42)
    height, width = ink.shape
    inked = cv2.dilate(ink, np.ones((3, 1), np.uint8)) > 0.5
    ends = np.arange(round(0.2 * height), round(0.8 * height))
    along = np.linspace(0, 1, width)
    rows = np.rint(ends[:, None, None] * (1 - along) + ends[None, :, None] * along).astype(np.intp)
    return bool(inked[rows, np.arange(width)].mean(axis=2).max() > _THROUGH)


def tightened(grey: Image, box: Box) -> Box:
    """The box shrunk to its own word, without the margins or what pokes in from the lines above and below."""
    ink = lift(grey, box, STRIP_HEIGHT)
    inked = (_unruled(ink) > 0.3).astype(np.uint8)
    blots = cv2.connectedComponentsWithStats(inked)[2][1:]
    left, top, width, height, area = blots.T
    own = (top < 0.62 * STRIP_HEIGHT) & (top + height > 0.38 * STRIP_HEIGHT) & (area > 3)
    if not own.any():
        return box
    along = np.array([left[own].min() - 1, (left + width)[own].max() + 1]) / ink.shape[1]
    down = np.array([top[own].min() - 1, (top + height)[own].max() + 1]) / STRIP_HEIGHT
    return box.part(*along).turned(1).part(*down).turned(-1)
