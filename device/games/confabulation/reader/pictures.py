"""A list's photo, small enough to keep, with what was made of each piece of ink."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from device.games.confabulation.reader.answers import Answer, Aside
from vision.handwriting.boxes import Box
from vision.handwriting.drawing import contact_sheet, labelled_within, outlined
from vision.handwriting.sheets import Sheet
from vision.reading import Image, WrittenWord

SCREEN = 800, 480


@dataclass(frozen=True)
class SheetPicture:
    image: Image
    """The writing, upright and with no marks."""
    from_photo: tuple[float, ...]
    """The two rows of the affine transform from the photo's pixels to the image's."""

    def marked_up(self, answers: Sequence[Answer]) -> Image:
        """With each answer outlined and labelled, to fit the screen."""
        matrix = np.reshape(self.from_photo, (2, 3))
        words = [_as_word(each, cv2.transform(np.array([each.outline]), matrix)[0]) for each in answers]
        return labelled_within(self.image, words, SCREEN)


def picture_of(photo: Image, sheet: Sheet) -> SheetPicture:
    box = sheet.box
    scale = min(2, SCREEN[0] / box.width, SCREEN[1] / box.height)
    image = sheet.facing.close_up(photo, box, round(scale * box.height))
    corners = (np.array(each[:3], np.float32) for each in (sheet.outline(photo), Box.whole(image).outline))
    return SheetPicture(image, tuple(cv2.getAffineTransform(*corners).ravel().tolist()))


def table_picture(photo: Image, lists: Sequence[tuple[str, SheetPicture, Sequence[Answer]]]) -> Image:
    """The photo with its answers outlined, and under it each list marked up, with its title."""
    words = [_as_word(answer, answer.outline) for _, _, answers in lists for answer in answers]
    return contact_sheet(outlined(photo, words), [(title, each.marked_up(answers)) for title, each, answers in lists])


def _as_word(answer: Answer, corners: Iterable[Sequence[float]]) -> WrittenWord:
    return WrittenWord(
        text=f"{answer.text} (heading)" if answer.aside is Aside.HEADING else answer.text,
        sure=answer.sure or answer.aside is Aside.HEADING,
        alternatives=(),
        outline=tuple((x, y) for x, y in corners),
        line=answer.line,
        crossed_out=answer.aside is Aside.CROSSED_OUT,
        unread=answer.aside is Aside.UNREAD,
    )
