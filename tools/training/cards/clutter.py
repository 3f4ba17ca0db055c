"""All that is not a letter grid: tables, cloths, writing, fingers and oddments."""

from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

import cv2
import numpy as np
from numpy.random import Generator

from tools.training.camera import clouds
from tools.training.cards.pieces import CAP, NO_LETTER, Piece, contrasting, rounded_box, sheet, stamp
from tools.training.fonts import CAP_HEIGHT, ink
from vision.network import Floats
from vision.reading import Image


def draw_table(rng: Generator, side: int) -> Image:
    """A square of wood, felt or patterned cloth."""
    shape = (side, side)
    kind = rng.choice(["wood", "wood", "felt", "gingham", "tartan", "motifs", "motifs", "blotches"])
    if kind == "wood":
        pattern = clouds(rng, shape, int(rng.integers(40, 300)), int(rng.integers(2, 12))) * rng.uniform(0.03, 0.2)
    elif kind == "felt":
        pattern = clouds(rng, shape, *[int(rng.integers(10, 300))] * 2) * rng.uniform(0, 0.2)
    elif kind == "blotches":
        pattern = np.clip(clouds(rng, shape, *[int(rng.integers(10, 70))] * 2) * rng.uniform(1, 6), -0.5, 0.5)
    elif kind == "motifs":
        pattern = _motifs(rng, side)
    else:
        repeat = np.repeat([0.0, 0.5], rng.integers(6, 45)) if kind == "gingham" else _sett(rng)
        threads = np.resize(repeat, side).astype(np.float32)
        pattern = threads[:, None] + threads * (rng.random() < 0.85) - 0.5
    table = rng.uniform(40, 210) + pattern * rng.uniform(60, 200) * rng.choice([-1, 1])
    return np.asarray(np.clip(table, 0, 255), np.uint8)


def _sett(rng: Generator) -> Floats:
    stripes = int(rng.choice([2, 2, 4, 6]))
    return np.repeat(rng.uniform(0, 0.5, stripes), np.resize([rng.integers(10, 50), rng.integers(1, 7)], stripes))


def _motifs(rng: Generator, side: int) -> Floats:
    """Dots, stars or flowers: a lattice of things the size of letters."""
    pitch = int(rng.integers(20, 80))
    motif = np.zeros((pitch, pitch), np.uint8)
    angles = np.linspace(0, 2 * np.pi, 60)
    reach = pitch * rng.uniform(0.12, 0.32) * (1 + rng.choice([0, 0.2, 0.5]) * np.cos(rng.integers(3, 9) * angles))
    edge = (pitch / 2 + reach * np.array([np.cos(angles), np.sin(angles)])).T.astype(np.int32)
    cv2.fillPoly(motif, [edge], (255,), cv2.LINE_AA)
    return np.tile(motif, (side // pitch + 1,) * 2)[:side, :side] / np.float32(255) - 0.3


def write_word(rng: Generator, piece: Piece, font: Path, at: tuple[float, float], height: float, tone: float) -> float:
    """Write nonsense from `at`, the middle of its left end, and return where it ends."""
    word = "".join(rng.choice(list(ascii_lowercase + "aeio"), rng.integers(3, 9)))
    word = str(rng.choice([word, word.upper(), word.upper(), word.title()]))
    x, gap, slant, unrest = at[0], rng.uniform(0.03, 0.25), rng.normal(0, 0.12), rng.choice([0, 0.06])
    for letter in word:
        scale = height / CAP_HEIGHT * (1 + rng.normal(0, unrest))
        stencil = cv2.resize(ink(font, letter), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        rows, columns = stencil.shape
        if x + columns > piece.picture.shape[1]:
            break
        y = at[1] + rng.normal(0, unrest) * height
        leaning = cv2.warpAffine(
            stencil, np.array([[1, -slant, 6 + slant * rows / 2], [0, 1, 0]]), (columns + 12, rows)
        )
        stamp(piece.picture, leaning, int(x) - 6, int(y - rows / 2), tone)
        if letter in ascii_uppercase or rng.random() < 0.5:
            piece.note(NO_LETTER, x + columns / 2, y, height)
        x += columns + gap * height - 6 * scale
    return x


def draw_page(rng: Generator, fonts: tuple[Path, ...]) -> Piece:
    """A list of words, printed or in a shaky hand, on plain, ruled or squared paper."""
    paper = rng.uniform(170, 255) if rng.random() < 0.9 else rng.uniform(10, 80)
    page = sheet(CAP * rng.uniform(8, 14), CAP * rng.uniform(6, 13), paper)
    rows, columns = page.picture.shape
    height = CAP * rng.uniform(0.5, 1.2)
    spacing = round(height * rng.uniform(1.35, 2.4))
    font, tone = fonts[rng.integers(len(fonts))], contrasting(rng, paper)
    for y in range(spacing, rows - spacing // 2, spacing):
        x = CAP * rng.uniform(0.5, 1)
        while x < columns - 4 * height:
            if rng.random() < 0.25:
                x = _scrawl(rng, page, x, y, height, tone) + height
            else:
                x = write_word(rng, page, font, (x, y), height, tone) + height * rng.uniform(0.7, 6)
    if rng.random() < 0.6:
        y_map, x_map = np.indices((rows, columns), np.float32) + 1.3 * np.array(
            [clouds(rng, (rows, columns), rows // 12, columns // 12) for _ in range(2)]
        )
        page.picture = cv2.remap(page.picture, x_map, y_map, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    if rng.random() < 0.5:
        page.picture[round(height * 0.6) :: spacing] = paper * 0.7
        if rng.random() < 0.3:
            page.picture[:, ::spacing] = paper * 0.7
    return page


def _scrawl(rng: Generator, page: Piece, x: float, y: float, height: float, tone: float) -> float:
    """Loops like joined-up writing; returns where they end."""
    steps = int(rng.integers(10, 30))
    knots = np.column_stack([np.arange(steps) * 0.2 + rng.normal(0, 0.2, steps), rng.normal(0, 0.35, steps)])
    stroke = cv2.resize(knots, (2, steps * 6), interpolation=cv2.INTER_CUBIC) * height + (x, y)
    cv2.polylines(page.picture, [stroke.astype(np.int32)], False, (tone,), int(rng.integers(1, 4)), cv2.LINE_AA)
    page.note(NO_LETTER, x + steps * height / 10, y, height)
    return x + steps * height / 5


def draw_oddment(rng: Generator) -> Piece:
    """A finger, a pencil, a coin or a scrap of paper."""
    width = CAP * rng.uniform(0.5, 3)
    length = width * rng.choice([1, 2, 4, 7])
    thing = sheet(width, length, rng.uniform(20, 240), width * rng.choice([0.02, 0.5, 0.5]))
    shade = 1 - rng.uniform(0, 0.5) * np.linspace(-1, 1, thing.picture.shape[1]) ** 2
    if rng.random() < 0.5:
        rounded_box(
            thing.picture, (width * 0.2, width * 0.15, width * 0.8, width * 0.85), width / 4, rng.uniform(0, 255)
        )
    thing.picture = (thing.picture * shade).astype(np.uint8)
    return thing
