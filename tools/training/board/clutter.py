"""What else is in a photo: the table, things on it, notes and hands."""

from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits

import cv2
import numpy as np
from numpy.random import Generator

from tools.training.board import brush
from tools.training.board.brush import MARGIN, PITCH, SIDE, any_colour, colour_near, pick
from tools.training.camera import clouds
from vision.board.layout import SIZE
from vision.reading import Image

SKINS = "f1c9b0 e0ac8c d9a08c c68a66 a56a48 7a4a30 4e3020"
PAPERS = "f8f8f4 f8f8f4 f8f8f4 f0ead8 f8f080 f8f080 f8c0d0 b8e0f0 c8f0b0"
PENS = "101010 101010 404040 182878 2040b0 a01818"


def textured(rng: Generator, picture: Image, strength: float) -> Image:
    """With grain, speckle or blotches of this relative strength."""
    rows, columns = np.exp(rng.uniform(1.5, 5.8, 2)).astype(int)
    noise = cv2.convertScaleAbs(np.maximum(1 + strength * clouds(rng, picture.shape, rows, columns), 0), alpha=128)
    return cv2.multiply(picture, cv2.cvtColor(noise, cv2.COLOR_GRAY2BGR), scale=1 / 128)


def table(rng: Generator, fonts: Sequence[Path]) -> Image:
    """Wood, carpet or a patterned cloth, strewn with shapes and print."""
    picture = np.empty((SIDE, SIDE, 3), np.uint8)
    colour = colour_near(rng, "c9a877 8a5a36 4a3020 e8e4dc 202024 908478") if rng.random() < 0.6 else any_colour(rng)
    cv2.rectangle(picture, (0, 0), (SIDE, SIDE), colour.tolist(), -1)
    if rng.random() < 0.2:
        gap, width, stripe = int(rng.integers(12, 120)), int(rng.integers(1, 10)), any_colour(rng)
        for start in range(0, SIDE, gap):
            picture[start : start + width] = stripe
            picture[:, start : start + width * (gap % 2)] = stripe
    for _ in range(pick(rng, (0, 3, 10, 40))):
        place, size = rng.uniform(-MARGIN, SIZE + MARGIN, 2), np.exp(rng.uniform(-1.5, 1.8, 2))
        if rng.random() < 0.3:
            print_ = brush.lettering(pick(rng, fonts), words(rng, 8), rng.uniform(0.2, 0.8))
            brush.stamp(picture, print_, place, any_colour(rng), rng.uniform(0, 360))
        else:
            shape = brush.box(size[0], size[1], size.min() * rng.uniform(0, 0.5))
            brush.fill(picture, shape @ brush.rotation(rng.uniform(0, 360)) + place, any_colour(rng))
    return textured(rng, picture, rng.uniform(0, 0.18))


def words(rng: Generator, length: int) -> str:
    text = "CROSSWORD GAME LETTER DISTRIBUTION A-9 B-2 Made in 1948 Quiz Jumble"
    start = int(rng.integers(0, 12)) * 5
    return text[start : start + length]


def reach_in(rng: Generator, picture: Image) -> Image:
    """Draw an arm and hand, or now and then a sheet or a mug, over the board. Returns the mask of what it hides."""
    mask = np.zeros(picture.shape[:2], np.uint8)
    palm, heading, scale = rng.uniform(0, SIZE, 2), rng.uniform(0, 360), rng.uniform(0.7, 1.4)
    is_hand = rng.random() < 0.75
    colour = colour_near(rng, SKINS) if is_hand else any_colour(rng)
    width, height = rng.uniform(3, 8, 2)
    parts = [(brush.box(width, height, min(width, height) * pick(rng, (0, 0.5))), heading, colour)]
    if is_hand:
        sleeve = any_colour(rng) if rng.random() < 0.5 else colour
        parts = [(brush.box(2.8, 20, 1) + np.array([0, 11]), heading, colour)]
        for angle in (-65, -22, -7, 7, 22):
            finger = brush.box(0.9, 5, 0.45) - np.array([0, rng.uniform(1, 3.3)])
            parts.append((finger, heading + angle + rng.normal(0, 4), colour * rng.uniform(0.9, 1.05)))
        parts += [
            (brush.box(3.8, 4.2, 1.4), heading, colour),
            (brush.box(3.6, 20) + np.array([0, 14]), heading, sleeve),
        ]
    layer = np.empty_like(picture)
    cv2.rectangle(layer, (0, 0), (SIDE, SIDE), colour.tolist(), -1)
    for shape, degrees, tint in parts:
        placed = shape * scale @ brush.rotation(degrees).T + palm
        brush.fill(layer, placed, tint)
        brush.stroke(layer, placed, tint * rng.uniform(0.6, 1), 4, closed=True)
        brush.fill(mask, placed, np.array([255.0]))
    layer = textured(rng, cv2.blur(layer, (7, 7)), rng.uniform(0.02, 0.1))
    shade(picture, np.roll(mask, rng.integers(-PITCH, PITCH, 2), (0, 1)), rng.uniform(0.1, 0.5), PITCH)
    alpha = cv2.blur(mask, (4, 4)).astype(np.float32)
    picture[:] = cv2.blendLinear(layer, picture, alpha, 255 - alpha)
    return mask


def leave_note(rng: Generator, picture: Image, fonts: Sequence[Path]) -> Image:
    """Draw a score pad, a sticky note or a scrap of paper on the board. Returns the mask of what it hides."""
    width, height = np.exp(rng.uniform(np.log(1.6), np.log(7))) * rng.uniform(0.8, 1.3, 2)
    size = (round(height * PITCH), round(width * PITCH))
    place = rng.uniform(0, SIZE, 2)
    degrees = rng.uniform(0, 360) if rng.random() < 0.4 else pick(rng, (0, 0, 0, 90, 180, 270)) + rng.normal(0, 4)
    shape = brush.box(width, height) @ brush.rotation(degrees).T + place
    mask = np.zeros(picture.shape[:2], np.uint8)
    brush.fill(mask, shape, np.array([255.0]))
    shade(picture, np.roll(mask, rng.integers(-4, 5, 2), (0, 1)), rng.uniform(0, 0.4), 6)
    brush.fill(picture, shape, colour_near(rng, PAPERS, 4))
    line = round(rng.uniform(0.45, 1.5) * PITCH)
    if rng.random() < 0.5:
        ruling = np.zeros(size, np.uint8)
        ruling[line::line] = 255
        ruling[:, :: pick(rng, (size[1] // 2, size[1] // 3, size[1]))] = 255
        brush.stamp(picture, ruling, place, colour_near(rng, "8098c8 606060 c08080"), degrees)
    brush.stamp(picture, _writing(rng, pick(rng, fonts), size, line), place, colour_near(rng, PENS), degrees)
    return mask


def _writing(rng: Generator, font: Path, size: tuple[int, int], line: int) -> Image:
    """The coverage of names and scores, in lines this many pixels apart."""
    page = np.zeros(size, np.uint8)
    height, spacing = line / PITCH * rng.uniform(0.45, 0.75), pick(rng, (0, 0, 0.3, 1))
    for top in range(0, size[0] - line // 2, line):
        alphabet = pick(rng, (ascii_uppercase, ascii_uppercase, ascii_lowercase, digits))
        left = int(rng.integers(3, PITCH))
        while left < size[1] - line // 2 and rng.random() < 0.93:
            letter = brush.lettering(font, pick(rng, alphabet), height)
            space = page[top : top + letter.shape[0], left : left + letter.shape[1]]
            np.maximum(space, letter[: space.shape[0], : space.shape[1]], out=space)
            left += round(letter.shape[1] * (1 + spacing + (rng.random() < 0.2)))
    x, y = np.meshgrid(np.arange(size[1], dtype=np.float32), np.arange(size[0], dtype=np.float32))
    shake = pick(rng, (0, 0.6, 1.2)) * clouds(rng, size, size[0] // 10, size[1] // 10)
    return cv2.remap(page, x + shake, y + shake[::-1], cv2.INTER_LINEAR)


def shade(picture: Image, mask: Image, depth: float, softness: int) -> None:
    """Darken under a mask, with an edge that is `softness` pixels wide."""
    light = cv2.convertScaleAbs(cv2.blur(mask, (softness, softness)), alpha=-depth, beta=255)
    cv2.multiply(picture, cv2.cvtColor(light, cv2.COLOR_GRAY2BGR), picture, scale=1 / 255)
