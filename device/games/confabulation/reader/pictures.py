"""A list's photo, small enough to keep, with what was made of each piece of ink."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from device.games.confabulation.reader.answers import Answer, Aside
from vision.handwriting import annotate
from vision.reading import Image, ListReading, WrittenWord

LONGEST_SIDE = 960


@dataclass(frozen=True)
class SheetPicture:
    image: Image
    """The writing, upright and with no marks."""
    from_photo: tuple[float, ...]
    """The two rows of the affine transform from the photo's pixels to the image's."""

    def marked_up(self, answers: Sequence[Answer]) -> Image:
        """With each answer outlined and labelled, to fit a screen of 800 by 480."""
        matrix = np.reshape(self.from_photo, (2, 3))
        moved = [replace(each, outline=tuple(cv2.transform(np.array([each.outline]), matrix)[0])) for each in answers]
        return marked_up(self.image, moved)


def marked_up(photo: Image, answers: Sequence[Answer]) -> Image:
    scale = min(1.0, LONGEST_SIDE / max(photo.shape[:2]))
    small = cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    words = tuple(_as_word(answer, scale) for answer in answers)
    mirrored = any(cv2.contourArea(np.array(word.outline, np.float32), oriented=True) < 0 for word in words)
    return annotate(small, ListReading(words, mirrored=mirrored))


def _as_word(answer: Answer, scale: float) -> WrittenWord:
    """An outline runs clockwise as its letters read, so one that does not is seen in a mirror."""
    return WrittenWord(
        text=f"{answer.text} (heading)" if answer.aside is Aside.HEADING else answer.text,
        sure=answer.sure,
        alternatives=(),
        outline=tuple((x * scale, y * scale) for x, y in answer.outline),
        line=answer.line,
        crossed_out=answer.aside is Aside.CROSSED_OUT,
        unread=answer.aside is Aside.UNREAD,
    )
