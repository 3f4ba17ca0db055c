"""What a game's confirmed photos teach: how the board looked a turn ago, and how this set's tiles look."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from vision.board.colours import COLOUR_AXES
from vision.board.evidence import for_something
from vision.board.layout import FACES, SIZE
from vision.board.squares import PITCH, Look
from vision.lattice import Mask
from vision.network import Floats
from vision.reading import Image, Square

STILL, CHANGED = 1.0, 4.0
"""Change in a square's colour, beyond that of the light around it, in multiples of the usual change."""
STILL_ODDS, CHANGED_ODDS = -3.0, 3.0
STEADIEST = 0.5
"""The least that the usual change is taken to be, along COLOUR_AXES."""
NOTICED = (3.0, 7.0)
"""Rise in the network's log odds of a tile."""
CLEAR_LEAD = 5.0
"""Log odds by which a confirmed answer should have led."""
ALIKE, SAME = 0.8, 0.93
"""Correlation between two tiles' faces."""


@dataclass(frozen=True)
class Frame:
    """A photo, and the tiles that it truly shows."""

    seen: Look
    tiles: Mapping[Square, str]

    def changes(self, now: Look) -> Floats:
        """Scores for the squares that were empty: one that looks as it did is empty still."""
        empty = ~occupied(self.tiles) & (self.seen.hidden < 0.3)
        change = ((now.colours - self.seen.colours) @ COLOUR_AXES).astype(np.float32)
        light = cv2.medianBlur(np.where(empty[..., None], change, np.median(change, axis=(0, 1))), 5)
        amount = np.linalg.norm(change - light, axis=2)
        amount /= np.percentile(amount, 80) + STEADIEST
        # A blank may be the very colour of the board, and then only the network notices it.
        rise = _tile_odds(now) - _tile_odds(self.seen)
        amount = np.maximum(amount, np.interp(rise, NOTICED, (0, (STILL + CHANGED) / 2)))
        odds = np.interp(amount, (STILL, CHANGED), (STILL_ODDS, CHANGED_ODDS))
        mistaken = np.maximum(_tile_odds(self.seen) + 2, 0)
        return for_something(now, (odds - mistaken * np.interp(amount, (STILL, CHANGED), (1, 0))) * empty)


@dataclass(frozen=True)
class _Example:
    letter: str
    face: Image
    lead: float
    """Log odds by which the network put the right letter ahead of the next; negative if it was wrong."""

    def favour(self, likeness: float, lead: float) -> float:
        """What to add to this letter's score on another tile, if that looks alike to the network as well."""
        leeway = 1.5 + abs(self.lead) / 3
        agreement = np.interp(self.lead - lead, (leeway, 2 * leeway), (1, 0))
        return float(agreement * np.interp(likeness, (ALIKE, SAME), (0, max(CLEAR_LEAD - self.lead, 0))))


class TileMemory:
    """Where the network is weak on one of this set's letters, it will be as weak on the next tile like it."""

    def __init__(self) -> None:
        self._examples: list[_Example] = []

    def learn(self, seen: Look, tiles: Mapping[Square, str]) -> None:
        """Replaces all earlier examples, so they follow the light, and an undone mistake is forgotten."""
        self._examples = []
        for square, letter in tiles.items():
            if letter.isalpha() and letter in FACES and seen.lettered[square] > 0.5:
                self._examples.append(_Example(letter, _face(seen, square, 11), _lead(seen.scores[square], letter)))

    def recall(self, seen: Look, among: Mask) -> Floats:
        """Scores that favour, for each tile, the letter of the confirmed tile that it is most like."""
        scores = np.zeros_like(seen.scores)
        weak = [example for example in self._examples if example.lead < CLEAR_LEAD]
        for row, column in np.argwhere(among & (seen.lettered > 0.5)).tolist():
            likeness = partial(_likeness, _face(seen, (row, column), 13))
            if any(likeness(example) > ALIKE for example in weak):
                nearest = max(self._examples, key=likeness)
                favour = nearest.favour(likeness(nearest), _lead(seen.scores[row, column], nearest.letter))
                scores[row, column, FACES.index(nearest.letter)] = favour
        return scores


def _tile_odds(seen: Look) -> Floats:
    return np.asarray(seen.scores[..., 1:].max(axis=2) - seen.scores[..., 0])


def _lead(scores: Floats, letter: str) -> float:
    index = FACES.index(letter)
    return float(scores[index] - np.delete(scores, index).max())


def _likeness(face: Image, example: _Example) -> float:
    return float(cv2.matchTemplate(face, example.face, cv2.TM_CCOEFF_NORMED).max())


def occupied(tiles: Mapping[Square, str]) -> Mask:
    mask = np.zeros((SIZE, SIZE), bool)
    for square in tiles:
        mask[square] = True
    return mask


def _face(seen: Look, square: Square, reach: int) -> Image:
    x, y = (square[::-1] + seen.offsets[square] + 1) * PITCH - 0.5
    return cv2.cvtColor(cv2.getRectSubPix(seen.picture, (2 * reach, 2 * reach), (x, y)), cv2.COLOR_BGR2GRAY)
