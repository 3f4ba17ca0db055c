"""Reads one photo of a board on its own."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from vision.board import evidence, quality
from vision.board.colours import blank_by_colour
from vision.board.grid import find_grid, in_view
from vision.board.layout import FACES, SIZE, occupied, squares_of
from vision.board.orientation import orient
from vision.board.pen import doubt_unprinted
from vision.board.squares import PITCH, Look, look, look_again, look_closer
from vision.glyphs import flatten, to_glyph
from vision.lattice import Mask, centres, is_mirrored, outline, project, turned
from vision.network import Floats, softmax
from vision.reading import EMPTY, Aim, BoardReading, Glyph, Image, Square, UnreadableError

SURE_FROM = 0.9
SETTLED_FROM = 0.96
"""A square that is less certain than this gets a second look, and the support of old tiles like it."""
SECOND_LOOKS = 6
HIDDEN_FROM = 0.6
COVERED_FROM = 3
"""Hidden squares: fewer are taken for a reflection or an odd tile."""
UNDER_A_SHEET, NEAR_A_SCRAP = 0.25, 0.07
"""Of `hidden_around`: from which a square counts as hidden, and its tile is never sure. Real boards reach 0.04."""
CROP = (0, 0, 1, 1), 120
"""The close-up that is shown with a question: one square, and its pixels."""
PHOTO_SIDE = 1920
"""Pixels: the long side expected of the photos that a preview stands for."""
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
    seen, chances = settle(photo, seen, lambda view: weigh(view, view.scores, nowhere), ~nowhere, SECOND_LOOKS)
    return to_reading(to_glyphs(photo, seen, chances, ~nowhere, advice), seen, grid, advice)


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
    """The chances of each face on each square, with the evidence added that any photo offers."""
    scores = scores + evidence.marks_are_letters() + evidence.one_square_each(seen, known) + blank_by_colour(seen)
    return softmax(scores + evidence.tiles_touch(scores, known) + evidence.blanks_are_few(scores, known))


def covered(seen: Look) -> Mask:
    hidden = (seen.hidden > HIDDEN_FROM) | (seen.hidden_around > UNDER_A_SHEET)
    return np.asarray(hidden & (hidden.sum() >= COVERED_FROM))


def settle(
    photo: Image, seen: Look, chances_in: Callable[[Look], Floats], among: Mask, looks: int
) -> tuple[Look, Floats]:
    """Look closer at the least certain of these squares. Returns the look, and the chances that follow from it."""
    chances = chances_in(seen)
    confidence = chances.max(axis=2)
    unsettled = sorted(squares_of(among & ~covered(seen) & (confidence < SETTLED_FROM)), key=confidence.item)
    if not unsettled:
        return seen, chances
    seen = look_closer(photo, seen, unsettled[:looks])
    return seen, chances_in(seen)


def to_glyphs(photo: Image, seen: Look, chances: Floats, among: Mask, advice: str) -> dict[Square, Glyph]:
    """Those of these squares that hold a tile or are in doubt. One that cannot be seen is doubtfully empty.

    A photo in which too many tiles are in doubt is refused, with the advice.
    """
    unseen = covered(seen) | ~in_view(photo, project(seen.homography, centres(SIZE, SIZE)))
    suspect = unseen | ((seen.hidden_around > NEAR_A_SCRAP) & (chances[..., 0] < 0.5))
    chances = doubt_unprinted(seen, chances, among & ~unseen)
    chances = np.where(unseen[..., None], (chances + np.eye(len(FACES))[0]) / 2, chances)
    glyphs = {
        square: to_glyph(chances[square], FACES, math.inf if suspect[square] else SURE_FROM)
        for square in squares_of(among & (unseen | (chances[..., 0] < SURE_FROM)))
    }
    tiles = [glyph.sure for glyph in glyphs.values() if glyph.letter != EMPTY]
    if tiles.count(False) > max(FEW_DOUBTFUL, MAX_DOUBTFUL * len(tiles)) and not covered(seen).any():
        raise UnreadableError(advice or quality.UNCLEAR)
    return {
        square: glyph if glyph.sure else replace(glyph, crop=flatten(photo, seen.around(square, 1), *CROP))
        for square, glyph in glyphs.items()
    }


def to_reading(glyphs: Mapping[Square, Glyph], seen: Look, homography: Floats, advice: str) -> BoardReading:
    letters = {square: glyph.letter for square, glyph in glyphs.items()}
    rows = tuple("".join(letters.get((row, column), EMPTY) for column in range(SIZE)) for row in range(SIZE))
    if covered(seen).any():
        advice = quality.COVERED
    elif advice in (quality.SMALL, quality.COARSE) and all(glyph.sure for glyph in glyphs.values()):
        advice = ""  # More pixels would change nothing.
    return BoardReading(rows, glyphs, outline(homography, SIZE), advice, is_mirrored(homography, SIZE))


def aim(frame: Image) -> Aim:
    """A quick look at a preview: where the grid is, and what to change. It reads no letters."""
    grid = find_grid(frame, thorough=False)
    if grid is None:
        return Aim(None, quality.why_no_board(frame))
    flat = flatten(frame, grid.homography, (0, 0, SIZE, SIZE), PITCH)
    try:
        advice = quality.check_view(frame, grid.homography, flat, max(PHOTO_SIDE / max(frame.shape), 1))
    except UnreadableError as refusal:
        advice = str(refusal)
    return Aim(outline(facing_up(grid.homography), SIZE), advice)
