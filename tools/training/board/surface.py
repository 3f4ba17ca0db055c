"""Prints an empty board of a random design."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np
from numpy.random import Generator

from tools.training.board import brush
from tools.training.board.brush import MARGIN, PITCH, Colour, any_colour, brightness, colour_near, pick
from tools.training.board.clutter import textured, words
from vision.board.layout import CENTRE, SIZE, SQUARE_KINDS
from vision.network import Floats
from vision.reading import Image

PLAIN = "d8cdb4 cfc4a8 e6e2d8 f0eee8 c8c8c0 a88c60 c8a878 2f7a52 1f6048 3c9070 7a2434 283c78 26262a 88a8b8"
PREMIUM = ("a8d0e8 7cc0e8 3878b0 a8b8e8 98c890", "2878c8 203c88 38a8d8 88b848", "f0b0b8 e87888 f0c030 c83848 e0b898")
TRIPLE_WORD = "d82830 e85848 f08838 882038"
CAPTIONS = (
    "DOUBLE LETTER SCORE,TRIPLE LETTER SCORE,DOUBLE WORD SCORE,TRIPLE WORD SCORE",
    "DOUBLE LETTER SCORE,TRIPLE LETTER SCORE,DOUBLE WORD SCORE,TRIPLE WORD SCORE",
    "DOUBLE LETTER,TRIPLE LETTER,DOUBLE WORD,TRIPLE WORD",
    "LETTRE COMPTE DOUBLE,LETTRE COMPTE TRIPLE,MOT COMPTE DOUBLE,MOT COMPTE TRIPLE",
    "Doppelter Buchstaben Wert,Dreifacher Buchstaben Wert,Doppelter Wort Wert,Dreifacher Wort Wert",
    "2x LETTER,3x LETTER,2x WORD,3x WORD",
    "LETTER 2,LETTER 3,WORD 2,WORD 3",
    "DL,TL,DW,TW",
    "2L,3L,2W,3W",
    "x2,x3,x2,x3",
    ",,,",
    ",,,",
)
WHITE, BLACK = np.full(3, 240.0), np.full(3, 25.0)


def print_board(rng: Generator, picture: Image, fonts: Sequence[Path]) -> Colour:
    """Draw the frame and the grid over a table. Returns the colour of the plain squares."""
    plain = colour_near(rng, PLAIN) if rng.random() < 0.85 else any_colour(rng)
    font = pick(rng, fonts)
    _frame(rng, picture, plain, font)
    colours = [plain, *_premium_colours(rng, plain)]
    faces = _faces(rng, colours, font)
    grid = picture[MARGIN * PITCH : -MARGIN * PITCH, MARGIN * PITCH : -MARGIN * PITCH]
    grid[:] = faces[SQUARE_KINDS].transpose(0, 2, 1, 3, 4).reshape(grid.shape)
    _emblem(rng, picture, np.add(CENTRE, 0.5), colours[3])
    _lines(rng, picture, plain)
    if rng.random() < 0.6:
        _teeth(rng, picture, colours)
    for axis in (0, 1):
        if rng.random() < 0.25:
            fold = np.array([(7.5, -1), (7.5, 16)]) + rng.normal(0, 0.1)
            brush.stroke(picture, np.roll(fold, axis, 1), plain * rng.uniform(0.3, 1.6), int(rng.integers(1, 3)))
    picture[:] = textured(rng, picture, 0.07 * rng.random() ** 2)
    return plain


def _contrasting(rng: Generator, ground: Colour) -> Colour:
    return WHITE if brightness(ground) < rng.uniform(40, 170) else BLACK + rng.uniform(0, 50)


def _premium_colours(rng: Generator, plain: Colour) -> list[Colour]:
    unusual = rng.random() < 0.2
    colours = [any_colour(rng) if unusual else colour_near(rng, codes) for codes in (*PREMIUM, TRIPLE_WORD)]
    faded = rng.uniform(0, 0.6) if rng.random() < 0.3 else 0
    return [colour + (plain - colour) * faded for colour in colours]


def _frame(rng: Generator, picture: Image, plain: Colour, font: Path) -> None:
    colour = plain if rng.random() < 0.5 else any_colour(rng)
    before, after = 0.15 + 2.5 * rng.random((2, 2)) ** 2
    width, height = SIZE + before + after
    edge = brush.box(width, height, rng.uniform(0, 0.4)) + (SIZE + after - before) / 2
    brush.fill(picture, edge, colour)
    brush.stroke(picture, edge, pick(rng, (BLACK, any_colour(rng))), int(rng.integers(1, 10)), closed=True)
    if rng.random() < 0.4:
        inner = SIZE + rng.uniform(0.1, 0.9)
        brush.fill(picture, brush.box(inner, inner) + SIZE / 2, pick(rng, (plain, WHITE, any_colour(rng))))
    ink, numbered = _contrasting(rng, colour), rng.random() < 0.35
    for side, room in enumerate((before[1], after[0], after[1], before[0])):
        turn = brush.rotation(90 * side)
        if room > 1:
            height = rng.uniform(0.15, 0.6) * room
            title = brush.lettering(font, words(rng, int(8 / height)), height, widest=13)
            brush.stamp(picture, title, turn @ (0, -7.7 - room / 2) + 7.5, ink, 90 * side + pick(rng, (0, 180)))
        for index in range(SIZE if numbered else 0):
            label = brush.lettering(font, str(index + 1) if side % 2 else chr(65 + index), 0.22)
            brush.stamp(picture, label, turn @ (index - 7, -7.75) + 7.5, ink)


def _faces(rng: Generator, colours: Sequence[Colour], font: Path) -> Image:
    """A picture of each kind of square."""
    captions = ["", *pick(rng, CAPTIONS).split(",")]
    middle = np.full(2, 0.5 - MARGIN)
    size, slant = rng.uniform(0.8, 1.15), pick(rng, (0, 0, 0, 0, 0, 0, 0, 90, 180, 270, 45))
    inset = rng.uniform(0.75, 0.95) if rng.random() < 0.2 else 1.1
    patch = brush.box(inset, inset, pick(rng, (0, 0.1, 0.2, 0.4)) if inset < 1 else 0) + middle
    faces = np.empty((5, PITCH, PITCH, 3), np.uint8)
    faces[:] = colours[0] if rng.random() < 0.5 else colours[0] * rng.uniform(0.5, 1)
    for face, colour, caption in zip(faces, colours, captions, strict=True):
        brush.fill(face, patch, colour)
        lines, ink = caption.split(), _contrasting(rng, colour)
        for number, line in enumerate(lines):
            height = size * (0.33 if len(lines) == 1 else 0.24 if len(line) < 3 else 0.13)
            drop = (number - (len(lines) - 1) / 2) * size * (0.22 if len(lines) == 3 else 0.29)
            place = middle + brush.rotation(slant) @ (0, drop)
            brush.stamp(face, brush.lettering(font, line, height, widest=0.82), place, ink, slant)
    if rng.random() < 0.12:
        motif = brush.star(pick(rng, (2, 4, 8)), rng.uniform(0.05, 0.3), rng.uniform(0.4, 1))
        brush.fill(faces[0], motif + middle, colours[0] * rng.uniform(0.7, 1.25))
    if rng.random() < 0.12:
        kind = int(rng.integers(1, 5))
        _emblem(rng, faces[kind], middle, colours[kind])
    if rng.random() < 0.3:  # a moulded grid shades one side of each well
        strip = np.rot90(faces, int(rng.integers(4)), (1, 2))[:, : rng.integers(3, 9)]
        strip[:] = strip * rng.uniform(0.6, 0.9)
    return faces


def _emblem(rng: Generator, picture: Image, middle: Floats, colour: Colour) -> None:
    if rng.random() < 0.9:
        brush.fill(picture, brush.box(0.96, 0.96) + middle, colour)
        emblem = brush.star(pick(rng, (5, 5, 5, 4, 6, 8, 12)), rng.uniform(0.25, 0.48), rng.uniform(0.35, 0.7))
        brush.fill(picture, emblem + middle, pick(rng, (_contrasting(rng, colour), BLACK, any_colour(rng))))


def _lines(rng: Generator, picture: Image, plain: Colour) -> None:
    gold = colour_near(rng, "d8a848")
    colour = pick(rng, (WHITE, WHITE, WHITE, BLACK, BLACK, gold, plain * 0.7, plain * 1.2 + 15, any_colour(rng)))
    colour = colour + (plain - colour) * 0.75 * rng.random() ** 2
    width = pick(rng, (0.002, 0.002, 0.02, 0.04, 0.06, 0.08, 0.11))
    layers = [(np.zeros(2), colour, width)]
    if rng.random() < 0.35:  # raised ridges have a shadow and a highlight
        away = rng.normal(0, 0.04, 2)
        layers = [(away, plain * rng.uniform(0.4, 0.85), width), *layers, (-away / 3, colour * 1.2 + 20, 0.005)]
    elif rng.random() < 0.3:  # a dark edge to each line, which makes an empty square look like a tile
        layers.insert(0, (np.zeros(2), plain * rng.uniform(0.6, 0.9), width + 0.06))
    for (shift, tint, thickness), index in product(layers, range(SIZE + 1)):
        brush.fill(picture, brush.box(thickness, SIZE) + np.add(shift, (index, SIZE / 2)), tint)
        brush.fill(picture, brush.box(SIZE, thickness) + np.add(shift, (SIZE / 2, index)), tint)


def _teeth(rng: Generator, picture: Image, colours: Sequence[Colour]) -> None:
    """The points that stick out from a premium square, so that it shows under a tile."""
    single, length = rng.random() < 0.35, rng.uniform(0.08, 0.16)
    tooth = np.array([(-1, 0), (0, 1), (1, 0)]) * (0.14 if single else 0.06, length)
    for kind in range(1, 5):
        spots = [0.0] if single else [-0.1, 0.1] if kind % 2 else [-0.18, 0, 0.18]
        teeth = np.array([(tooth + np.array([x, 0.5])) @ brush.rotation(90 * side) for x in spots for side in range(4)])
        middles = np.argwhere(kind == SQUARE_KINDS) + 0.5
        brush.fill(picture, (teeth + middles[:, None, None]).reshape(-1, 3, 2), colours[kind])
