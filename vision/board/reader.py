"""Reads one photo of a board on its own."""

import math
from collections.abc import Mapping
from itertools import product

import numpy as np

from vision.board import evidence, quality
from vision.board.colours import blank_by_colour
from vision.board.grid import find_grid, in_view
from vision.board.layout import FACES, SIZE, occupied
from vision.board.orientation import orient
from vision.board.pen import doubt_unprinted
from vision.board.squares import Look, look, look_again, look_closer
from vision.glyphs import cut_cell, to_glyph
from vision.lattice import Mask, centres, is_mirrored, outline, project, turned
from vision.network import Floats, softmax
from vision.reading import EMPTY, BoardReading, Glyph, Image, Square, UnreadableError

SQUARES = list(product(range(SIZE), range(SIZE)))
SURE_FROM = 0.9
SETTLED_FROM = 0.96
"""A square that is less certain than this gets a second look, and the support of old tiles like it."""
SECOND_LOOKS = 6
HIDDEN_FROM = 0.6
COVERED_FROM = 3
"""Hidden squares: fewer are taken for a reflection or an odd tile."""
UNDER_A_SHEET, NEAR_A_SCRAP = 0.25, 0.07
"""Of `hidden_around`: from which a square counts as hidden, and its tile is never sure. Real boards reach 0.04."""
CROP_PIXELS = 120
MAX_DOUBTFUL, FEW_DOUBTFUL = 0.6, 7
"""A photo is refused when more than this share of its tiles are in doubt, unless they are no more than one play's."""


def read_board(photo: Image) -> BoardReading:
    """Every tile in the photo, with the letters upright and the right way round."""
    grid = locate(photo)
    first = look(photo, grid)
    advice = quality.check_view(photo, grid, first.picture)
    grid, seen = orient(photo, grid, first, {})
    seen = look_again(photo, seen)
    nowhere = occupied(())
    chances = softmax(weigh(seen, seen.scores, nowhere))
    if doubtful := least_certain(chances, ~covered(seen))[:SECOND_LOOKS]:
        seen = look_closer(photo, seen, doubtful)
        chances = softmax(weigh(seen, seen.scores, nowhere))
    glyphs = to_glyphs(photo, seen, chances, ~nowhere)
    if covered(seen).any():
        advice = quality.COVERED
    else:
        check_legible(glyphs, advice)
    return to_reading(glyphs, grid, advice)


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
    scores = scores + evidence.marks_are_letters() + evidence.one_square_each(seen, known) + blank_by_colour(seen)
    return scores + evidence.tiles_touch(scores, known) + evidence.blanks_are_few(scores, known)


def covered(seen: Look) -> Mask:
    hidden = (seen.hidden > HIDDEN_FROM) | (seen.hidden_around > UNDER_A_SHEET)
    return np.asarray(hidden & (hidden.sum() >= COVERED_FROM))


def least_certain(chances: Floats, among: Mask) -> list[Square]:
    confidence = chances.max(axis=2)
    unsettled = np.argwhere(among & (confidence < SETTLED_FROM)).tolist()
    return sorted(((row, column) for row, column in unsettled), key=lambda square: float(confidence[square]))


def to_glyphs(photo: Image, seen: Look, chances: Floats, among: Mask) -> dict[Square, Glyph]:
    """Those of these squares that hold a tile or are in doubt. One that cannot be seen is doubtfully empty."""
    unseen = covered(seen) | ~in_view(photo, project(seen.homography, centres(SIZE, SIZE)))
    suspect = unseen | ((seen.hidden_around > NEAR_A_SCRAP) & (chances[..., 0] < 0.5))
    chances = doubt_unprinted(seen, chances, among & ~unseen)
    chances = np.where(unseen[..., None], (chances + np.eye(len(FACES))[0]) / 2, chances)
    glyphs = {}
    for row, column in np.argwhere(among & (unseen | (chances[..., 0] < SURE_FROM))).tolist():
        crop = cut_cell(photo, seen.around((row, column), 1), 0, 0, CROP_PIXELS)
        sure_from = math.inf if suspect[row, column] else SURE_FROM
        glyphs[row, column] = to_glyph(chances[row, column], FACES, sure_from, crop)
    return glyphs


def check_legible(glyphs: Mapping[Square, Glyph], advice: str) -> None:
    tiles = [glyph for glyph in glyphs.values() if glyph.letter != EMPTY]
    doubtful = sum(not glyph.sure for glyph in tiles)
    if doubtful > FEW_DOUBTFUL and doubtful > MAX_DOUBTFUL * len(tiles):
        raise UnreadableError(advice or quality.UNCLEAR)


def to_reading(glyphs: Mapping[Square, Glyph], homography: Floats, advice: str) -> BoardReading:
    letters = "".join(glyphs[square].letter if square in glyphs else EMPTY for square in SQUARES)
    rows = tuple(letters[start : start + SIZE] for start in range(0, len(letters), SIZE))
    if advice in (quality.SMALL, quality.COARSE) and all(glyph.sure for glyph in glyphs.values()):
        advice = ""  # more pixels would change nothing
    return BoardReading(rows, glyphs, outline(homography, SIZE), advice, is_mirrored(homography, SIZE))
