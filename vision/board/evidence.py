"""Soft evidence from how tiles lie. It weighs tile against no tile, and never one letter against another.

Each function returns log odds to add to the network's scores.
"""

import cv2
import numpy as np

from vision.board.layout import CENTRE, FACES, SIZE
from vision.board.squares import Look
from vision.lattice import Mask, centres
from vision.network import Floats, softmax
from vision.reading import BLANK

BLANK_FACE = FACES.index(BLANK)
BLANKS_IN_A_SET = 2
# Log odds against each thing, a judgement of how rare it is, checked on the tuning photos.
LONE_BLANK = 8.0  # a blank that touches no letter
THIRD_BLANK = 1.5  # one more than a set has
LONE_TILE = 2.5  # a tile that touches no other
GAP = 4.0  # an empty square in the middle of a play
OFF_LINE = 3.0  # a new blank outside the line of the play
SEEN_TWICE = 8.0  # two tiles in one place
MARKED_BLANK = 1.5  # a blank with a mark on it: the network was trained on six times a real set's blanks

LIKELY, POSSIBLE, CERTAIN = 0.5, 0.3, 0.9
"""Chances from which a tile is counted as there, is allowed for, and uses up one of the set's blanks."""
FAVOURITE = 0.6
"""The chance given to the better of two readings that conflict. It is too low to be sure of."""
NO_TRACE = 4
"""The chance of no tile is raised to this power, so that only a square with no trace of a letter favours a blank."""
SAME_TILE = 0.5
"""Squares: two tiles cannot stand closer than this."""

_BESIDE = np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0]], np.uint8)


def for_tile(odds: Floats) -> Floats:
    """Odds that a square holds some tile, as scores."""
    scores = np.zeros((SIZE, SIZE, len(FACES)), np.float32)
    scores[..., 0] = -odds
    return scores


def for_blank(odds: Floats) -> Floats:
    scores = np.zeros((SIZE, SIZE, len(FACES)), np.float32)
    scores[..., BLANK_FACE] = odds
    return scores


def for_something(seen: Look, odds: Floats) -> Floats:
    """Odds that something lies on a square. Where the network sees no trace of a tile, that can only be a blank."""
    to_blank = np.maximum(odds, 0) * seen.chances[..., 0] ** NO_TRACE
    return for_blank(to_blank) + for_tile(odds - to_blank)


def marks_are_letters() -> Floats:
    """For any letter over a blank. Plain blanks and empty squares have no letter to gain by it."""
    scores = np.zeros(len(FACES), np.float32)
    scores[BLANK_FACE + 1 :] = MARKED_BLANK
    return scores


def blanks_are_few(scores: Floats, known: Mask) -> Floats:
    """A blank lies beside a letter, or beside a blank that does, and a set has only two."""
    chances = softmax(scores)
    blank = chances[..., BLANK_FACE]
    letters = known | (chances[..., 2:].sum(axis=2) > LIKELY)
    joined = beside(letters | (beside(letters) & (blank > POSSIBLE)))
    likeliest = np.sort(blank[joined], axis=None)[-BLANKS_IN_A_SET:]
    spare = blank < likeliest.min(initial=1) if (likeliest > CERTAIN).sum() == BLANKS_IN_A_SET else False
    return for_blank(-LONE_BLANK * ~joined - THIRD_BLANK * spare)


def tiles_touch(scores: Floats, known: Mask) -> Floats:
    """A faint letter all on its own is more likely the star, or a reflection."""
    return for_tile(-LONE_TILE * ~beside(known | (softmax(scores)[..., 0] < LIKELY)))


def one_square_each(seen: Look, known: Mask) -> Floats:
    """A tile that straddles two squares is seen from both. It belongs to the one it was on, or else the nearer."""
    squares = np.argwhere(seen.lettered > POSSIBLE)
    rows, columns = squares.T
    places = (centres(SIZE, SIZE) + seen.offsets)[rows, columns]
    claims = known[rows, columns] - np.linalg.norm(seen.offsets[rows, columns], axis=1)
    shared = np.linalg.norm(places[:, None] - places, axis=2) < SAME_TILE
    odds = np.zeros((SIZE, SIZE))
    odds[rows, columns] = -SEEN_TWICE * (shared & (claims > claims[:, None])).any(axis=1)
    return for_tile(odds)


def one_line(scores: Floats, known: Mask) -> Floats:
    """New letters that share a line have no gaps between them, and a blank played with them is in that line too."""
    new = (softmax(scores)[..., 2:].sum(axis=2) > LIKELY) & ~known
    rows, columns = np.nonzero(new)
    lines, gaps = np.zeros((2, SIZE, SIZE), bool)
    if len(set(rows)) == 1:
        lines[rows[0]] = True
        gaps[rows[0], columns.min() : columns.max()] = True
    if len(set(columns)) == 1:
        lines[:, columns[0]] = True
        gaps[rows.min() : rows.max(), columns[0]] = True
    if not lines.any():
        return for_tile(np.zeros((SIZE, SIZE)))
    gaps[CENTRE] |= lines[CENTRE] and not known.any()
    return for_tile(GAP * (gaps & ~new)) + for_blank(-OFF_LINE * ~lines)


def beside(squares: Mask) -> Mask:
    """The squares that share an edge with one of these."""
    return np.asarray(cv2.dilate(squares.astype(np.uint8), _BESIDE) > 0)
