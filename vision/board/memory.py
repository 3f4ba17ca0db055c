"""What a game's confirmed photos teach: how the board looked a turn ago, and how this set's tiles look."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from vision.board.evidence import for_tile
from vision.board.layout import FACES, SIZE
from vision.board.squares import PITCH, Look
from vision.lattice import Mask
from vision.network import Floats
from vision.reading import Image, Square

STILL, CHANGED = 0.06, 0.25
"""Change in a square's log colour, beyond that of the squares around it."""
STILL_ODDS, CHANGED_ODDS = -3.0, 2.0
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
        change = _colours(now.picture) - _colours(self.seen.picture)
        light = cv2.medianBlur(np.where(empty[..., None], change, np.median(change, axis=(0, 1))), 5)
        amount = np.abs(change - light).max(axis=2)
        odds = np.interp(amount, (STILL, CHANGED), (STILL_ODDS, CHANGED_ODDS))
        mistaken = np.maximum(self.seen.scores[..., 1:].max(axis=2) - self.seen.scores[..., 0] + 2, 0)
        return for_tile((odds - mistaken * np.interp(amount, (STILL, CHANGED), (1, 0))) * empty)


@dataclass(frozen=True)
class _Example:
    letter: str
    face: Image
    shortfall: float
    """How much more the network should have scored the right letter."""


class TileMemory:
    """Where the network is weak on one of this set's letters, it will be as weak on the next tile like it."""

    def __init__(self) -> None:
        self._examples: list[_Example] = []

    def learn(self, seen: Look, tiles: Mapping[Square, str]) -> None:
        """Replaces all earlier examples, so they follow the light, and an undone mistake is forgotten."""
        self._examples = []
        for square, letter in tiles.items():
            if letter.isalpha() and letter in FACES and seen.lettered[square] > 0.5:
                scores, index = seen.scores[square], FACES.index(letter)
                lead = scores[index] - np.delete(scores, index).max()
                self._examples.append(_Example(letter, _face(seen, square, 11), max(CLEAR_LEAD - lead, 0)))

    def recall(self, seen: Look, among: Mask) -> Floats:
        """Scores that favour, for each tile, the letter of the confirmed tile that it is most like."""
        scores = np.zeros_like(seen.scores)
        weak = [example for example in self._examples if example.shortfall]
        for row, column in np.argwhere(among & (seen.lettered > 0.5)).tolist():
            likeness = partial(_likeness, _face(seen, (row, column), 13))
            if any(likeness(example) > ALIKE for example in weak):
                nearest = max(self._examples, key=likeness)
                favour = np.interp(likeness(nearest), (ALIKE, SAME), (0, nearest.shortfall))
                scores[row, column, FACES.index(nearest.letter)] = favour
        return scores


def _likeness(face: Image, example: _Example) -> float:
    return float(cv2.matchTemplate(face, example.face, cv2.TM_CCOEFF_NORMED).max())


def occupied(tiles: Mapping[Square, str]) -> Mask:
    mask = np.zeros((SIZE, SIZE), bool)
    for square in tiles:
        mask[square] = True
    return mask


def _colours(picture: Image) -> Floats:
    """The log of the mean colour in the middle half of each square."""
    quarters = cv2.resize(picture, None, fx=4 / PITCH, fy=4 / PITCH, interpolation=cv2.INTER_AREA)[2:-2, 2:-2]
    middles = quarters.reshape(SIZE, 4, SIZE, 4, 3)[:, 1:3, :, 1:3]
    return np.asarray(np.log(middles.mean(axis=(1, 3)) + 12), np.float32)


def _face(seen: Look, square: Square, reach: int) -> Image:
    x, y = (square[::-1] + seen.offsets[square] + 1) * PITCH - 0.5
    return cv2.cvtColor(cv2.getRectSubPix(seen.picture, (2 * reach, 2 * reach), (x, y)), cv2.COLOR_BGR2GRAY)
