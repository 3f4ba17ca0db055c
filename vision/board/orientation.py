"""Which way round a board is: mirrored or not, and which side is its top."""

from collections.abc import Mapping

import numpy as np

from vision.board.layout import FACES, SIZE
from vision.board.squares import Look, look, tile_plane
from vision.lattice import mirrored, turned
from vision.network import Floats
from vision.reading import Image, Square

MAX_LEAN = 0.1
"""Squares. When the tiles stand further than this from where they were expected, the board is read again."""
STAY_PUT = np.array([0.02, 0, 0, 0])
"""Support for leaving the board as it is, when nothing else says which way is up."""
MIRROR_SUSPECTED = -0.8
"""Log odds of a mirror for each letter, from which the board is also read the other way round."""
FEW_LETTERS = 7.5
"""With fewer letters, all may be symmetrical, so the board is read both ways round. Their small points then tell."""
CLEAR_LETTER = 8.0
"""Log odds for a way round, for each extra letter that is clear that way. A mirror spoils one letter in seven."""
MIRROR_PROVED = 3.0
"""Log odds by which the other way round must then lead. Few photos are mirrored, and a camera keeps its ways."""


def orient(photo: Image, grid: Floats, seen: Look, known: Mapping[Square, str]) -> tuple[Floats, Look]:
    """The grid renumbered as the letters read, and a look that is upright and centred on the tiles."""
    letters = seen.lettered.sum()
    if letters > 1 and (letters < FEW_LETTERS or seen.mirror_odds > MIRROR_SUSPECTED * letters):
        flipped = look(photo, mirrored(tile_plane(seen), SIZE))
        if _right_way_round(flipped) - _right_way_round(seen) > MIRROR_PROVED:
            grid, seen = mirrored(grid, SIZE), flipped
    for attempt in range(2):  # The network tells up from down better than left from right, so a turn is checked.
        quarters = _way_up(seen, known)
        if not quarters and (attempt > 0 or seen.lean <= MAX_LEAN):
            break
        grid, seen = turned(grid, SIZE, quarters), look(photo, turned(tile_plane(seen), SIZE, quarters))
    return grid, seen


def _right_way_round(seen: Look) -> float:
    return CLEAR_LETTER * float(seen.chances[..., 2:].max(axis=2).sum()) - seen.mirror_odds


def _way_up(seen: Look, known: Mapping[Square, str]) -> int:
    """Quarter turns that put the known tiles in their places. The letters break a tie, and then staying put does.

    A known square earns half a point for holding a tile, and one for holding its letter. All the letters share one.
    """
    votes = seen.votes
    support = votes / max(votes.sum(), 1) + STAY_PUT
    rows, columns = np.array(list(known), int).reshape(-1, 2).T
    faces = np.array([FACES.find(letter) for letter in known.values()], int)
    for quarters in range(4):
        view = np.rot90(seen.chances, quarters)
        support[quarters] += ((1 - view[rows, columns, 0]) / 2 + view[rows, columns, faces]).sum()
    return int(support.argmax())
