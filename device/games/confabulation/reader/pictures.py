"""A list's photo, small enough to keep, with what was made of each piece of ink."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.handwriting.boxes import Box
from vision.handwriting.drawing import contact_sheet, labelled_within, moved, outlined
from vision.handwriting.sheets import Sheet
from vision.reading import Image, WrittenWord

SCREEN = 800, 480


@dataclass(frozen=True)
class SheetPicture:
    image: Image
    """The writing, upright and with no marks."""
    from_photo: tuple[float, ...]
    """The two rows of the affine transform from the photo's pixels to the image's."""

    def marked_up(self, answers: Sequence[WrittenWord]) -> Image:
        """With each answer outlined and labelled, to fit the screen."""
        words = moved([replace(each, rivals=()) for each in answers], np.reshape(self.from_photo, (2, 3)))
        return labelled_within(self.image, words, SCREEN)


def picture_of(photo: Image, sheet: Sheet) -> SheetPicture:
    box = sheet.box
    scale = min(2, SCREEN[0] / box.width, SCREEN[1] / box.height)
    image = sheet.facing.close_up(photo, box, round(scale * box.height))
    corners = (np.array(each[:3], np.float32) for each in (sheet.outline(photo), Box.whole(image).outline))
    return SheetPicture(image, tuple(cv2.getAffineTransform(*corners).ravel().tolist()))


def table_picture(photo: Image, lists: Sequence[tuple[str, SheetPicture, Sequence[WrittenWord]]]) -> Image:
    """The photo with its answers outlined, and under it each list marked up, with its title."""
    words = [answer for _, _, answers in lists for answer in answers]
    return contact_sheet(outlined(photo, words), [(title, each.marked_up(answers)) for title, each, answers in lists])
