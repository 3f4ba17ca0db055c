"""Learns from the old tiles: if the network misreads one of this set's letters, it will misread the next like it.

The examples are the old tiles in the very photo being read, under the letters that the game gives them now. Nothing
is kept between photos, so a correction that is undone leaves no trace.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from vision.board.layout import FACES, LETTERS, occupied, squares_of
from vision.board.reader import SETTLED_FROM
from vision.board.squares import Look
from vision.network import Floats
from vision.reading import Image, Square

CLEAR_LEAD = 5.0
"""Log odds by which the right letter should lead the next."""
ALIKE, SAME = 0.8, 0.93
"""Correlation between two tiles' faces, at which an example starts to count, and counts in full."""
EXAMPLE_REACH, SEARCH_REACH = 11, 13
"""Pixels from a tile's middle. A new tile is cut larger, so that an example can slide over it."""
LEEWAY, LEEWAY_SHARE = 1.5, 1 / 3
"""By how much the leads of two tiles of one letter may differ: so many log odds, and this share of the example's."""


@dataclass(frozen=True)
class _Example:
    letter: str
    face: Image
    lead: float
    """Log odds by which the network puts the game's letter ahead of the next; negative if it reads another."""

    def favour(self, likeness: float, lead: float) -> float:
        """What to add to this letter's score on another tile, if that looks alike to the network as well."""
        leeway = LEEWAY + abs(self.lead) * LEEWAY_SHARE
        agreement = np.interp(self.lead - lead, (leeway, 2 * leeway), (1, 0))
        return float(agreement * np.interp(likeness, (ALIKE, SAME), (0, max(CLEAR_LEAD - self.lead, 0))))


def like_old_tiles(seen: Look, known: Mapping[Square, str]) -> Floats:
    """Scores that favour, for each new tile, the letter of the old tile that it is most like."""
    scores = np.zeros_like(seen.scores)
    leads = _leads(seen.scores)
    old = [
        (square, letter, float(leads[square][FACES.index(letter)]))
        for square, letter in known.items()
        if letter in LETTERS and seen.shows_letter[square]
    ]
    new = seen.shows_letter & ~occupied(known)
    if all(lead > 0 for _, _, lead in old):  # The examples could only bear out a letter that is clear already.
        new &= seen.chances.max(axis=2) < SETTLED_FROM
    if not new.any():
        return scores
    examples = [_Example(letter, _face(seen, square, EXAMPLE_REACH), lead) for square, letter, lead in old]
    for square in squares_of(new):
        likeness = partial(_likeness, _face(seen, square, SEARCH_REACH))
        if any(likeness(example) > ALIKE for example in examples if example.lead < CLEAR_LEAD):
            nearest = max(examples, key=likeness)
            face = FACES.index(nearest.letter)
            scores[square][face] = nearest.favour(likeness(nearest), float(leads[square][face]))
    return scores


def _leads(scores: Floats) -> Floats:
    """For every face of every square, its score less that of the best other face."""
    second, best = np.moveaxis(np.sort(scores, axis=2)[..., -2:, None], 2, 0)
    return np.asarray(scores - np.where(scores == best, second, best))


def _likeness(face: Image, example: _Example) -> float:
    return float(cv2.matchTemplate(face, example.face, cv2.TM_CCOEFF_NORMED).max())


def _face(seen: Look, square: Square, reach: int) -> Image:
    return cv2.cvtColor(seen.tile_face(square, 2 * reach), cv2.COLOR_BGR2GRAY)
