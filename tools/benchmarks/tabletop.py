"""Draws lists on a table as the stand's camera sees them, for tests and benchmarks. Lengths are in millimetres."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from device.fonts import font_path
from tools.handwriting import pen
from tools.training.camera import clouds
from tools.training.cards.clutter import draw_table
from vision.reading import Image

Colour = tuple[int, int, int]

VIEW = 780, 440
DOTS = 4
"""To a millimetre, in the pictures of things."""
A4, A5, A6 = (210, 297), (148, 210), (105, 148)
WHITE, CREAM, YELLOW = (235, 235, 235), (210, 230, 238), (140, 228, 238)
BLUE, BLACK, PENCIL = (140, 60, 40), (45, 45, 45), (140, 140, 140)
SKINS = (150, 175, 225), (100, 135, 190), (55, 75, 115)
TABLES = "wood", "white", "gingham", "felt", "patterned"


@dataclass(frozen=True)
class Page:
    """Lines that are added later leave those before them just as they were. An empty line is left blank."""

    columns: Sequence[Sequence[str]]
    seed: int = 0
    size: tuple[int, int] = A5
    colour: Colour = WHITE
    ink: Colour = BLUE
    rules: str = "ruled"
    """Or "plain", or "squared"."""
    capitals: float = 5
    """Their height."""
    pitch: float = 9
    font: Path = field(default_factory=lambda: font_path("handwriting"))

    def picture(self) -> Image:
        width, height = (DOTS * side for side in self.size)
        paper = np.full((height, width, 3), self.colour, np.uint8)
        step = self.pitch / (2 if self.rules == "squared" else 1)
        if self.rules != "plain":
            paper[(DOTS * np.arange(18, self.size[1] - 1, step)).astype(int)] = np.multiply(
                self.colour, (0.9, 0.8, 0.7)
            )
            upright = np.arange(0, self.size[0] - 1, step) if self.rules == "squared" else np.array([10])
            paper[:, (DOTS * upright).astype(int)] = np.multiply(self.colour, (0.85, 0.8, 0.85))
        for number, column in enumerate(self.columns):
            for row, text in enumerate(column):
                if text:
                    self._write(paper, text, 12 + number * self.size[0] / 2.2, 17 + row * self.pitch)
        return _opaque(paper)

    def _write(self, paper: Image, text: str, left: float, baseline: float) -> None:
        rng = np.random.default_rng([self.seed, zlib.crc32(f"{text} {left} {baseline}".encode())])
        scale = DOTS * self.capitals / pen.CAPITAL * rng.uniform(0.9, 1.1)
        strokes = cv2.resize(pen.write(rng, self.font, text, 2), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        placed = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 1.5), 1)
        placed[:, 2] = 0, 8
        strokes = cv2.warpAffine(strokes, placed, (strokes.shape[1], len(strokes) + 16))
        top, start = round(DOTS * baseline - scale * pen.BASELINE - 8), round(DOTS * (left + rng.uniform(0, 3)))
        under = paper[max(0, top) :, start:][: len(strokes), : strokes.shape[1]]
        cover = strokes[max(0, -top) :][: len(under), : under.shape[1], None]
        under = under[: len(cover)]
        under[:] = under * (1 - cover * (1 - np.divide(self.ink, 235)))


@dataclass(frozen=True)
class Laid:
    picture: Image
    """Blue, green, red and opacity."""
    x: float
    y: float
    degrees: float = 0
    """Anticlockwise."""


def printed_card(lines: Sequence[str], font: Path, capitals: float = 3.5) -> Image:
    """A category card or, with larger capitals, a box's lid."""
    scale = DOTS * capitals / pen.CAPITAL
    rows = [pen.write(np.random.default_rng(0), font, line, 0)[20:96] for line in lines]
    width = max(row.shape[1] for row in rows)
    ink = np.pad(np.vstack([np.pad(row, ((0, 0), (0, width - row.shape[1]))) for row in rows]), 70)
    ink = cv2.resize(ink, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return _opaque((np.array(CREAM) * (1 - 0.85 * ink[..., None])).astype(np.uint8))


def pencil() -> Image:
    return _opaque(np.full((7 * DOTS, 170 * DOTS, 3), (30, 170, 225), np.uint8))


def hand(skin: Colour = SKINS[0]) -> Image:
    """With its fingertips at the top. The middle of the picture is at the knuckles."""
    shape = np.zeros((180 * DOTS, 130 * DOTS), np.uint8)
    cv2.ellipse(shape, (65 * DOTS, 135 * DOTS), (40 * DOTS, 55 * DOTS), 0, 0, 360, (255,), cv2.FILLED)
    for base, tip in (((36, 100), (26, 35)), ((55, 95), (52, 12)), ((74, 95), (76, 10)), ((92, 100), (100, 22))):
        cv2.line(shape, np.multiply(base, DOTS).tolist(), np.multiply(tip, DOTS).tolist(), (255,), 17 * DOTS)
    roundness = 0.7 + 0.3 * np.minimum(1, cv2.distanceTransform(shape, cv2.DIST_L2, 3) / (6 * DOTS))
    creases = 1 + 0.025 * clouds(np.random.default_rng(0), shape.shape, 120, 30)
    return np.dstack([((roundness * creases)[..., None] * skin).clip(0, 255).astype(np.uint8), shape])


def photograph(
    things: Sequence[Laid],
    table: str = "wood",
    seed: int = 0,
    *,
    width: int = 2304,
    light: float = 1,
    lean: float = 0.03,
) -> Image:
    """The last thing lies on top. `lean` is the share by which the far side of the view is narrower."""
    rng, size = np.random.default_rng(seed), (width, width * 9 // 16)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    seen = (corners + np.array([(lean / 2, 0), (-lean / 2, 0), (0, 0), (0, 0)])) * size
    camera = cv2.getPerspectiveTransform(corners * np.array(VIEW, np.float32), seen.astype(np.float32))
    photo = cv2.resize(_table(rng, table), size)
    for thing in things:
        _lay(photo, thing, camera)
    photo = cv2.multiply(cv2.GaussianBlur(photo, (3, 3), 0.6), cv2.resize(_lamplight(rng), size), scale=light / 255)
    noise = cv2.repeat(rng.integers(0, 7, (size[1] // 8 + 1, width // 8, 3), np.uint8), 8, 8)[: size[1]]
    saved = cv2.imencode(".jpg", cv2.addWeighted(photo, 1, noise, 1, -3), [cv2.IMWRITE_JPEG_QUALITY, 88])[1]
    return np.asarray(cv2.imdecode(saved, cv2.IMREAD_COLOR))


def _opaque(picture: Image) -> Image:
    return cv2.cvtColor(picture, cv2.COLOR_BGR2BGRA)


def _table(rng: Generator, kind: str) -> Image:
    shape = 648, 1152
    if kind == "gingham":
        across, down = (np.arange(side) // 30 % 2 for side in shape[::-1])
        return np.array([WHITE, (150, 150, 220), (60, 60, 200)], np.uint8)[across + down[:, None]]
    if kind == "patterned":
        return np.asarray(draw_table(rng, shape[1])[: shape[0], :, None] * rng.uniform(0.6, 1, 3), np.uint8)
    colour, grain = {"wood": ((70, 115, 165), 0.07), "white": (WHITE, 0.003), "felt": ((60, 95, 35), 0.03)}[kind]
    shade = 1 + grain * clouds(rng, shape, 400, 500 if kind == "felt" else 25)
    return cv2.merge([cv2.convertScaleAbs(shade, alpha=part) for part in colour])


def _lay(photo: Image, thing: Laid, camera: Image) -> None:
    height, width = thing.picture.shape[:2]
    on_table = np.vstack([cv2.getRotationMatrix2D((width / 2, height / 2), thing.degrees, 1 / DOTS), (0, 0, 1)])
    on_table[:2, 2] += thing.x - width / 2, thing.y - height / 2
    corners = np.array([[(0, 0), (width, 0), (width, height), (0, height)]], np.float32)
    left, top, across, down = cv2.boundingRect(cv2.perspectiveTransform(corners, camera @ on_table))
    left, top = max(0, left - 4), max(0, top - 4)
    under = photo[top : top + down + 12, left : left + across + 12]
    to_under = np.array([(1, 0, -left), (0, 1, -top), (0, 0, 1)]) @ camera @ on_table
    seen = cv2.warpPerspective(thing.picture, to_under, under.shape[1::-1]).astype(np.float32)
    opacity = seen[..., 3:] / 255
    shadow = cv2.blur(np.roll(opacity, (2, 1), (0, 1)), (3, 3))[..., None]
    under[:] = under * (1 - 0.25 * shadow) * (1 - opacity) + seen[..., :3] * (opacity > 0)


def _lamplight(rng: Generator) -> Image:
    """Warm and uneven, with the shadows of the stand and of the players."""
    shape = 162, 288
    shadow = np.clip(clouds(rng, shape, 3, 4) * rng.uniform(2, 25), 0, 1) * rng.uniform(0.1, 0.45)
    light = np.exp(0.1 * clouds(rng, shape, 2, 3)).clip(max=1.1) / 1.1 * (1 - shadow)
    return cv2.merge([cv2.convertScaleAbs(light, alpha=part) for part in (rng.uniform(200, 255), 245, 255)])
