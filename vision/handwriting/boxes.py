"""Turned rectangles around writing, and the upright pictures that they cut from a photo."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.reading import Image, Outline

_WHITE = 255, 255, 255


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    """The centre, in the photo's pixels."""
    width: float
    height: float
    angle: float = 0
    """Radians clockwise from the photo's x axis to the direction of writing."""

    @classmethod
    def whole(cls, photo: Image) -> "Box":
        height, width = photo.shape[:2]
        return cls(width / 2, height / 2, width, height)

    @classmethod
    def around(cls, boxes: Sequence["Box"], angle: float) -> "Box":
        """The smallest box at this angle that holds them all."""
        corners = np.array([cls(x, y, 0, 0).place(angle) for box in boxes for x, y in box.outline])
        return cls.between(corners.min(axis=0), corners.max(axis=0), angle)

    @classmethod
    def between(cls, low: Image, high: Image, angle: float) -> "Box":
        """From the `place` of its top left corner, and of its bottom right."""
        along, down = (low + high) / 2
        width, height = high - low
        return cls(*cls(0, 0, 0, 0, angle).point(along, down), width, height, angle)

    @property
    def length(self) -> float:
        """In line heights."""
        return self.width / self.height

    @property
    def sides(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom, on a page whose writing runs as its own does."""
        along, down = self.place(self.angle)
        return along - self.width / 2, down - self.height / 2, along + self.width / 2, down + self.height / 2

    def seen_in(self, window: "Box", scale: float) -> "Box":
        """Where it lies in the picture that the window cuts, at this scale."""
        (along, down), (left, top, _, _) = self.place(window.angle), window.sides
        width, height = self.width * scale, self.height * scale
        return Box((along - left) * scale, (down - top) * scale, width, height, self.angle - window.angle)

    def within(self, other: "Box") -> "Box":
        """The part that lies inside another box of the same angle."""
        middles = np.array([self.place(self.angle), other.place(self.angle)])
        halves = np.array([(self.width, self.height), (other.width, other.height)]) / 2
        return self.between((middles - halves).max(axis=0), (middles + halves).min(axis=0), self.angle)

    def point(self, along: float, down: float) -> tuple[float, float]:
        """The place in the photo that lies so far from the centre, as the writing runs."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.x + along * cos - down * sin, self.y + along * sin + down * cos

    def place(self, angle: float) -> tuple[float, float]:
        """How far along and down the centre lies, on a page whose writing runs at this angle."""
        cos, sin = math.cos(angle), math.sin(angle)
        return self.x * cos + self.y * sin, self.y * cos - self.x * sin

    @property
    def outline(self) -> Outline:
        corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
        return tuple(self.point(across * self.width / 2, down * self.height / 2) for across, down in corners)

    def turned(self, quarters: int) -> "Box":
        """The same rectangle, read in another direction."""
        width, height = (self.height, self.width) if quarters % 2 else (self.width, self.height)
        return Box(self.x, self.y, width, height, self.angle + quarters * math.pi / 2)

    def facing(self, angle: float) -> "Box":
        return self.turned(round((angle - self.angle) / (math.pi / 2)))

    def grown(self, along: float, down: float) -> "Box":
        """With these margins added at each side."""
        return replace(self, width=self.width + 2 * along, height=self.height + 2 * down)

    def part(self, start: float, stop: float) -> "Box":
        """A stretch of the box, between two fractions of its width."""
        x, y = self.point(((start + stop) / 2 - 0.5) * self.width, 0)
        return replace(self, x=x, y=y, width=(stop - start) * self.width)

    def cut(self, photo: Image, width: int, height: int) -> Image:
        """What the box holds, upright and at this size. Beyond the photo's edge is white."""
        # Warping only samples, and would lose thin strokes: so warp at nearly full size, and then average.
        fine = max(1, round(self.height / height))
        across, down = self.width / (width * fine), self.height / (height * fine)
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        x, y = self.point((across - self.width) / 2, (down - self.height) / 2)
        to_photo = np.array([[across * cos, -down * sin, x - 0.5], [across * sin, down * cos, y - 0.5]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        warped = cv2.warpAffine(photo, to_photo, (width * fine, height * fine), None, flags, borderValue=_WHITE)
        return cv2.resize(warped, (width, height), interpolation=cv2.INTER_AREA)

    def cut_to_height(self, photo: Image, height: int) -> Image:
        return self.cut(photo, max(1, round(self.width * height / self.height)), height)


def covered(shape: tuple[int, ...], boxes: Sequence[Box]) -> Image:
    """Which pixels of a picture of this shape lie in any of the boxes."""
    mask = np.zeros(shape, np.uint8)
    for box in boxes:
        cv2.fillConvexPoly(mask, np.rint(box.outline).astype(np.int32), (1,))
    return mask.astype(np.bool_)
