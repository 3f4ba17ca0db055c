"""Reads one photo of a board on its own."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product

import numpy as np

from vision.board import evidence, quality
from vision.board.colours import blank_by_colour
from vision.board.grid import find_grid, in_view
from vision.board.layout import FACES, SIZE
from vision.board.squares import Look, look, look_again, look_closer, turn_upright
from vision.glyphs import cut_cell, to_glyph
from vision.lattice import Mask, centres, outline, project, turned
from vision.network import Floats, softmax
from vision.reading import EMPTY, BoardReading, Glyph, Image, Square, UnreadableError

SQUARES = list(product(range(SIZE), range(SIZE)))
SURE_FROM = 0.9
SETTLED_FROM = 0.995
"""A square that is less certain than this gets a second look."""
SECOND_LOOKS = 12
HIDDEN_FROM = 0.6
COVERED_FROM = 3
"""Hidden squares: fewer are taken for a reflection or an odd tile."""
STAY_PUT = (0.1, 0, 0, 0)
"""Support for leaving the board as it is, when nothing else says which way is up."""
CROP_PIXELS = 120
MAX_DOUBTFUL = 0.6


def read_board(photo: Image) -> BoardReading:
    """Every tile in the photo, with the letters upright."""
    grid = locate(photo)
    first = look(photo, grid)
    advice = quality.check_view(photo, grid, first.picture)
    quarters, seen = turn_upright(photo, first, lambda seen: int(np.argmax(seen.votes + STAY_PUT)))
    seen = look_again(photo, seen)
    nowhere = np.zeros((SIZE, SIZE), bool)
    seen = look_closer(photo, seen, least_certain(weigh(seen, seen.scores, nowhere), ~covered(seen))[:SECOND_LOOKS])
    glyphs = to_glyphs(photo, seen, weigh(seen, seen.scores, nowhere), ~nowhere)
    if covered(seen).any():
        advice = quality.COVERED
    else:
        check_legible(glyphs, advice)
    return to_reading(glyphs, turned(grid, SIZE, quarters), advice)


def locate(photo: Image) -> Floats:
    """The grid's homography, numbered so that its top is towards the top of the photo."""
    grid = find_grid(photo)
    if grid is None:
        raise UnreadableError(quality.why_no_board(photo))
    return facing_up(grid.homography)


def facing_up(homography: Floats) -> Floats:
    top_edge = np.array([SIZE / 2, 0])
    return min((turned(homography, SIZE, turns) for turns in range(4)), key=lambda way: project(way, top_edge)[1])


def weigh(seen: Look, scores: Floats, known: Mask) -> Floats:
    """Scores with the evidence added that any photo offers."""
    scores = scores + evidence.one_square_each(seen, known) + blank_by_colour(seen)
    return scores + evidence.tiles_touch(scores, known) + evidence.blanks_are_few(scores, known)


def covered(seen: Look) -> Mask:
    hidden = seen.hidden > HIDDEN_FROM
    return np.asarray(hidden & (hidden.sum() >= COVERED_FROM))


def least_certain(scores: Floats, among: Mask) -> list[Square]:
    confidence = softmax(scores).max(axis=2)
    unsettled = np.argwhere(among & (confidence < SETTLED_FROM)).tolist()
    return sorted(((row, column) for row, column in unsettled), key=lambda square: float(confidence[square]))


def to_glyphs(photo: Image, seen: Look, scores: Floats, among: Mask) -> dict[Square, Glyph]:
    """Those of these squares that hold a tile or are in doubt. One that cannot be seen is doubtfully empty."""
    chances = softmax(scores)
    unseen = covered(seen) | ~in_view(photo, project(seen.homography, centres(SIZE, SIZE)))
    chances[unseen] = (chances[unseen] + np.eye(len(FACES))[0]) / 2
    glyphs = {}
    for row, column in np.argwhere(among & (unseen | (chances[..., 0] < SURE_FROM))).tolist():
        crop = cut_cell(photo, seen.around((row, column), 1), 0, 0, CROP_PIXELS)
        glyph = to_glyph(chances[row, column], FACES, SURE_FROM, crop)
        glyphs[row, column] = replace(glyph, sure=False) if unseen[row, column] else glyph
    return glyphs


def check_legible(glyphs: Mapping[Square, Glyph], advice: str) -> None:
    tiles = [glyph for glyph in glyphs.values() if glyph.letter != EMPTY]
    doubtful = sum(not glyph.sure for glyph in tiles)
    if doubtful > 7 and doubtful > MAX_DOUBTFUL * len(tiles):
        raise UnreadableError(advice or quality.UNCLEAR)


def to_reading(glyphs: Mapping[Square, Glyph], homography: Floats, advice: str) -> BoardReading:
    letters = "".join(glyphs[square].letter if square in glyphs else EMPTY for square in SQUARES)
    rows = tuple(letters[start : start + SIZE] for start in range(0, len(letters), SIZE))
    return BoardReading(rows, glyphs, outline(homography, SIZE), advice)
