"""A wooden table, things laid on it, and a camera above it."""

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image as Pillow

from vision.reading import Image

WIDTH, HEIGHT = 1600, 1200

Colour = tuple[int, int, int]
"""Red, green and blue."""

WOODS: tuple[Colour, ...] = ((150, 104, 62), (112, 74, 48), (172, 130, 84))


def clouds(rng: Generator, size: tuple[int, int], cells: tuple[int, int]) -> Image:
    """Smooth noise of about unit strength, with this many bumps across and down."""
    coarse = rng.standard_normal(cells[::-1], dtype=np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def tinted(colour: Colour, shade: Image) -> Pillow.Image:
    """The colour, with each pixel's brightness multiplied by its shade."""
    return Pillow.fromarray(cv2.merge([cv2.convertScaleAbs(shade, alpha=part) for part in colour]))


def bare_table(rng: Generator) -> Pillow.Image:
    size = (WIDTH // 2, HEIGHT // 2)
    rings = np.sin(9 * clouds(rng, size, (3, 14)))
    shade = 1 + 0.035 * rings + 0.04 * clouds(rng, size, (4, 9)) + 0.03 * clouds(rng, size, (14, 400))
    wood = np.asarray(tinted(WOODS[rng.integers(len(WOODS))], shade))
    return Pillow.fromarray(cv2.resize(wood, (WIDTH, HEIGHT)))


def lay(table: Pillow.Image, thing: Pillow.Image, centre: tuple[float, float], degrees: float, height: int) -> None:
    """Puts an RGBA thing down, turned anticlockwise, casting the shadow of its height in pixels."""
    margin = 3 * height
    pixels = cv2.copyMakeBorder(np.asarray(thing), margin, margin, margin, margin, cv2.BORDER_CONSTANT)
    rows, cols = pixels.shape[:2]
    sine = abs(np.sin(np.radians(degrees)))
    size = (round(cols + rows * sine), round(rows + cols * sine))
    turn = cv2.getRotationMatrix2D((cols / 2, rows / 2), degrees, 1)
    turn[:, 2] += (size[0] - cols) / 2, (size[1] - rows) / 2
    turned = cv2.warpAffine(pixels, turn, size)
    shadow = cv2.blur(turned[..., 3], (2 * height + 1, 2 * height + 1)) // 2
    left, top = round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)
    table.paste((18, 12, 8), (left + height // 2, top + height), Pillow.fromarray(shadow))
    sprite = Pillow.fromarray(turned)
    table.paste(sprite, (left, top), sprite)


def photograph(table: Pillow.Image, rng: Generator) -> Image:
    """The table through a camera that leans a little, under a lamp that is off to one side."""
    corners = np.array([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)], np.float32)
    lean = rng.uniform(15, 45)
    seen = corners + np.array([(lean, 0), (-lean, 0), (0, 0), (0, 0)]) + rng.uniform(-10, 10, (4, 2))
    camera = cv2.getPerspectiveTransform(corners, seen.astype(np.float32))
    photo = cv2.warpPerspective(np.asarray(table), camera, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REFLECT)
    photo = cv2.GaussianBlur(cv2.cvtColor(photo, cv2.COLOR_RGB2BGR), (3, 3), 0.7)
    photo = cv2.multiply(photo, _lamplight(rng), scale=1 / 255)
    return cv2.addWeighted(photo, 1, _sensor_noise(rng), 1, -4)


def _lamplight(rng: Generator) -> Image:
    down, across = np.mgrid[0:1:24j, 0:1:32j]
    x, y = rng.uniform(0.3, 0.7, 2)
    light = 1 - 0.3 * ((across - x) ** 2 + (down - y) ** 2)
    warm_white = (240, 249, 255)
    coarse: Image = (light[..., None] * warm_white).astype(np.uint8)
    return cv2.resize(coarse, (WIDTH, HEIGHT))


def _sensor_noise(rng: Generator) -> Image:
    return cv2.repeat(rng.integers(0, 9, (HEIGHT // 4, WIDTH // 4, 3), dtype=np.uint8), 4, 4)
