"""From a photo to the words of a list."""

from collections.abc import Callable, Sequence
from functools import partial

import cv2
import numpy as np

from vision.handwriting import ink
from vision.handwriting.boxes import Box
from vision.handwriting.crops import word_in_crop
from vision.handwriting.form import Form
from vision.handwriting.lines import LineReader, Mark
from vision.handwriting.networks import Detector
from vision.handwriting.order import entries
from vision.handwriting.page import find_lines
from vision.handwriting.vocabulary import Vocabulary
from vision.reading import Image, ListReading, Outline, UnreadableError, WrittenWord

_DARKEST = 24
"""The grey, of 255, that the paper must reach."""
_FINDING = 0.35
"""The share of the work that is done once the lines are found."""
_INK_HEIGHT = 128
_UPRIGHT_START = 1.5
"""The legibility by which a crop must read better turned than as it came."""


class ListReader:
    """Making one loads the networks.

    `vocabulary` holds the words to suggest, commonest first. `is_word` may know many more: one of those is sure when
    it is clearly written. A reading that `may_suggest` refuses, such as a rude word, is given only if it is plainly
    what was written. `printed` is the text on a form, which is not the player's.
    """

    def __init__(
        self,
        vocabulary: Sequence[str],
        is_word: Callable[[str], bool],
        *,
        may_suggest: Callable[[str], bool] | None = None,
        printed: Sequence[str] = (),
    ) -> None:
        self._detector = Detector()
        self._lines = LineReader(Vocabulary(vocabulary, is_word, may_suggest), Form(printed))

    def read(
        self,
        photo: Image,
        *,
        ignore: Sequence[Outline] = (),
        favour: Callable[[str], float] | None = None,
        progress: Callable[[float], None] | None = None,
    ) -> ListReading:
        """The words in reading order, without bullets, numbers, crossings-out or anything within `ignore`.

        `favour` gives a word 0 to 1. It orders the readings of a doubtful word, and never makes one sure.
        `progress` is told the share of the work that is done.
        """
        report = progress or (lambda _: None)
        report(0)
        grey = ink.to_grey(photo)
        if np.percentile(grey[::4, ::4], 98) < _DARKEST:
            raise UnreadableError("The photo is too dark to read. Turn on a light, and uncover the lens.")
        grey = _without(grey, ignore)
        crop = word_in_crop(grey)
        found = (crop and entries(self._read_crop(grey, crop))) or entries(self._read_page(grey, report))
        words = [_written(photo, mark, line, favour) for line, entry in enumerate(found) for mark in entry]
        report(1)
        return ListReading(tuple(words))

    def _read_crop(self, grey: Image, box: Box) -> list[Mark]:
        marks = self._lines.read(grey, box, tight=True)
        if any(mark.spelling and mark.spelling.sure for mark in marks):
            return marks
        ways = [turns for turns in range(4) if not turns or box.turned(turns).width > 0.8 * box.turned(turns).height]
        turns = max(
            ways, key=lambda way: self._lines.legibility(grey, box.turned(way), tight=True) - _UPRIGHT_START * bool(way)
        )
        return self._lines.read(grey, box.turned(turns), tight=True) if turns else marks

    def _read_page(self, grey: Image, report: Callable[[float], None]) -> list[Mark]:
        boxes = find_lines(grey, self._detector, partial(self._lines.legibility, grey))
        marks = []
        for done, box in enumerate(boxes):
            report(_FINDING + (1 - _FINDING) * done / len(boxes))
            if ink.is_dark_on_light(grey, box):
                marks += self._lines.read(grey, box)
        return marks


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


def _written(photo: Image, mark: Mark, line: int, favour: Callable[[str], float] | None) -> WrittenWord:
    assert mark.spelling
    text, *alternatives = mark.spelling.readings(favour)
    box = mark.box.grown(0.2 * mark.box.height, 0.15 * mark.box.height)
    close_up = box.cut_to_height(photo, min(_INK_HEIGHT, max(1, round(box.height))))
    sure = mark.spelling.sure and not mark.perhaps_struck
    return WrittenWord(text, sure, tuple(alternatives), box.outline, line, close_up)
