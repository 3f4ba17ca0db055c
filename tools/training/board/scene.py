"""A game in progress on a random set, with its labels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from tools.training.board import brush, clutter
from tools.training.board.brush import MARGIN, PITCH, pick
from tools.training.board.surface import print_board
from tools.training.board.tiles import Tile, TileSet
from vision.board.layout import CENTRE, FACES, SIZE
from vision.lattice import centres, corners, placement, through
from vision.network import Floats
from vision.reading import BLANK, Image, Square

BAG = FACES[2:] * 2 + "AEEIIIOONRSTLDU" + BLANK * 9
"""Far flatter than a real bag, so that rare letters and blanks are learnt too."""
WRITTEN_SHARE = 0.15
"""Of the blanks: those with a letter in marker pen."""


@dataclass(frozen=True)
class Scene:
    picture: Image
    """The board's plane from straight above. Tiles lean as they do when a slanted photo is flattened."""
    faces: Image
    """For each square, an index into FACES."""
    turns: Image
    """Clockwise quarter turns of each tile."""
    offsets: Floats
    """From the middle of each square to the middle of its tile's face, in squares."""
    hidden: Floats
    """How much of each square lies under a hand or a note."""
    written: Image
    """For each square, the index into FACES of a letter written on its blank, or 0."""


def random_tiles(rng: Generator, count: int, bag: str = BAG) -> dict[Square, str]:
    """About this many tiles, in crossing lines."""
    tiles: dict[Square, str] = {}
    while len(tiles) < count:
        row, column = pick(rng, list(tiles)) if tiles else CENTRE
        if tiles and rng.random() < 0.12:
            row, column = rng.integers(SIZE, size=2).tolist()
        length, across = int(rng.integers(1, 9)), rng.random() < 0.5
        first = -int(rng.integers(length))
        line = [(row, column + step) if across else (row + step, column) for step in range(first, first + length)]
        beside = sum((r + across * side, c + (not across) * side) in tiles for r, c in line for side in (-1, 1))
        if beside <= 3 or rng.random() < 0.1:
            tiles |= {square: pick(rng, bag) for square in line if min(square) >= 0 and max(square) < SIZE}
    return tiles


def render(
    rng: Generator,
    fonts: Sequence[Path],
    letters: Mapping[Square, str],
    *,
    hand: bool = False,
    notes: int = 0,
    written_share: float = WRITTEN_SHARE,
) -> Scene:
    picture = clutter.table(rng, fonts)
    tile_set = TileSet(rng, fonts, print_board(rng, picture, fonts))
    lean = brush.rotation(rng.uniform(0, 360)) @ (0.46 * rng.random() ** 1.5, 0)
    splay, crooked, turned = rng.uniform(0, 0.014), 0.075 * rng.random(), pick(rng, (0, 0, 0, 0.03, 0.1, 0.4))
    faces, turns, written = np.zeros((3, SIZE, SIZE), np.uint8)
    offsets = np.zeros((SIZE, SIZE, 2), np.float32)
    tiles = _loose_tiles(rng, lean)
    for square, letter in letters.items():
        middle = np.array(square[::-1]) + 0.5
        knocked = 2.5 if rng.random() < 0.04 else 1
        foot = middle + np.clip(rng.normal(0, crooked * knocked, 2), -0.25, 0.25)
        top = foot + lean + splay * (middle - SIZE / 2)
        faces[square], offsets[square] = FACES.index(letter), top - middle
        turns[square] = rng.integers(4) if rng.random() < turned else 0
        in_pen = pick(rng, FACES[2:]) if letter == BLANK and rng.random() < written_share else ""
        written[square] = FACES.index(in_pen) if in_pen else 0
        tiles.append(Tile(letter, foot, top, 90.0 * turns[square] + rng.normal(0, 65 * crooked * knocked), in_pen))
    tile_set.draw(picture, tiles)
    mask = np.zeros(picture.shape[:2], np.uint8)
    for _ in range(notes):
        mask |= clutter.leave_note(rng, picture, fonts)
    if hand:
        mask |= clutter.reach_in(rng, picture)
    on_grid = mask[MARGIN * PITCH : -MARGIN * PITCH, MARGIN * PITCH : -MARGIN * PITCH]
    hidden = cv2.resize(on_grid, (SIZE, SIZE), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    return Scene(picture, faces, turns, offsets, hidden, written)


def _loose_tiles(rng: Generator, lean: Floats) -> list[Tile]:
    """A rack's worth in a row beside the grid, now and then."""
    if rng.random() < 0.7:
        return []
    side, slant = 90 * int(rng.integers(4)), rng.normal(0, 3)
    row = centres(1, 7)[0] + (rng.uniform(-7, 0), rng.uniform(8.2, 9.2))
    feet = row @ brush.rotation(side + slant).T + SIZE / 2
    return [Tile(pick(rng, BAG), foot, foot + lean, side + slant) for foot in feet]


def viewpoint(rng: Generator, pitch: float, steepest: float = 60) -> Floats:
    """A camera at any bearing: from squares to pixels, with the middle of the board at the origin."""
    tilt, distance = np.radians(steepest * rng.random() ** 1.3), rng.uniform(20, 50)
    bearing = rng.uniform(0, 360) if rng.random() < 0.5 else 90 * rng.integers(4) + rng.normal(0, 5)
    roll = rng.uniform(0, 360) if rng.random() < 0.2 else 90 * rng.integers(4) + rng.normal(0, 4)
    ground = (corners(SIZE) - SIZE / 2) @ brush.rotation(bearing)
    seen = ground * (1, np.cos(tilt)) / (1 - ground[:, 1:] * np.sin(tilt) / distance) @ brush.rotation(roll) * pitch
    return through(seen, SIZE)


def plan(picture: Image) -> Floats:
    """From squares to the pixels of a scene's picture, at whatever size it was loaded."""
    pitch = len(picture) / (SIZE + 2 * MARGIN)
    return placement(MARGIN * pitch - 0.5, MARGIN * pitch - 0.5, pitch)


def photograph(picture: Image, view: Floats, table: Image) -> Image:
    """A scene's picture as a camera sees it, over a table the size of the photo."""
    photo = table.copy()
    to_photo = view @ np.linalg.inv(plan(picture))
    return cv2.warpPerspective(picture, to_photo, table.shape[1::-1], photo, borderMode=cv2.BORDER_TRANSPARENT)
