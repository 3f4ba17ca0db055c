"""What the square network makes of a grid: letters, which way up they are, and where the tiles stand."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from vision.board.layout import FACES, SIZE
from vision.glyphs import evenly_lit, flatten
from vision.lattice import Mask, centres, fit, placement, project, turned
from vision.network import Floats, load_network, sigmoid, softmax
from vision.reading import Image, Square

PITCH = 32
"""The network's pixels to the square."""
# The network's output channels.
FACE = slice(0, len(FACES))
TURN = slice(FACE.stop, FACE.stop + 4)
OFFSET = slice(TURN.stop, TURN.stop + 2)
HIDDEN = OFFSET.stop
MIRRORED = HIDDEN + 1

UPRIGHT_SHARE = 0.55
"""Of the boards in training. The rest were turned, so the network reads those too, a little less well."""
MIRRORED_SHARE = 0.2
"""Of the boards in training. The network learns to notice those, and not to read them."""
MIRROR_SAY = 3.0
"""Log odds: the most that one letter can say for or against a mirror."""
SURELY_EMPTY = 0.9
"""The chance of no tile from which a square is left out of the second look, unless it is near a tile."""
CLOSE_UP = 5
"""Squares a side in a second look at one of them."""

GROUND, RIM = 0.32, 0.39
"""Squares from a tile's middle: clear of both its letter and its edge, and clear of the largest mark on a blank."""

_STEPS = centres(7, 7).reshape(-1, 2) - 3.5
_RING = _STEPS[np.abs(_STEPS).max(axis=1) == 3] / 3
"""Places around the edge of a square that runs from -1 to 1."""


@dataclass(frozen=True)
class Look:
    """One pass over a block of squares. Each array starts with rows and columns."""

    homography: Floats
    picture: Image
    """Flattened, with half a square of margin."""
    scores: Floats
    """Log odds of each of FACES."""
    turns: Floats
    """The chance that the letter is turned clockwise by 0 to 3 quarters."""
    offsets: Floats
    """From the middle of the square to the middle of its tile, (x, y) in squares."""
    hidden: Floats
    """The share of the square that something covers."""
    mirrors: Floats
    """Log odds that the letter is seen in a mirror."""

    @cached_property
    def chances(self) -> Floats:
        return softmax(self.scores)

    @cached_property
    def colours(self) -> Floats:
        """The log of the colour of each square's ground, or of its tile's."""
        return self._colours_at(GROUND)

    @cached_property
    def rim_colours(self) -> Floats:
        return self._colours_at(RIM)

    def _colours_at(self, reach: float) -> Floats:
        middles = centres(SIZE, SIZE) + 0.5 + self.offsets * (1 - self.chances[..., :1])
        places = ((middles.reshape(-1, 1, 2) + reach * _RING) * PITCH - 0.5).astype(np.float32)
        samples = cv2.remap(self.picture, places[..., 0], places[..., 1], cv2.INTER_LINEAR)
        middling = np.sort(samples, axis=1)[:, len(_RING) // 3 : -len(_RING) // 3].mean(axis=1)
        return np.asarray(np.log(middling + 12).reshape(SIZE, SIZE, 3), np.float32)

    @cached_property
    def lettered(self) -> Floats:
        """The chance that each square plainly shows a letter."""
        return np.asarray(self.chances[..., 2:].sum(axis=2) * (1 - self.hidden) ** 2)

    @cached_property
    def hidden_around(self) -> Floats:
        """The mean of `hidden` over each square and its neighbours. Writing on a note hides less than its margins."""
        return np.asarray(cv2.blur(self.hidden, (3, 3)), np.float32)

    @cached_property
    def shows_letter(self) -> Mask:
        return self.lettered > 0.5

    @property
    def mirror_odds(self) -> float:
        """The letters' joint log odds that the picture is a mirror image."""
        return float((np.clip(self.mirrors, -MIRROR_SAY, MIRROR_SAY) * self.lettered).sum())

    @property
    def votes(self) -> Floats:
        """The letters' support for 0 to 3 anticlockwise quarter turns of the picture. Each has a limited say."""
        return np.asarray((np.log1p(20 * self.turns) / 3 * self.lettered[..., None]).sum(axis=(0, 1)))

    @property
    def lean(self) -> float:
        """How far the tiles stand, on average, to one side of their squares."""
        total = (self.offsets * self.lettered[..., None]).sum(axis=(0, 1))
        return float(np.linalg.norm(total) / (self.lettered.sum() + 0.5))

    def tile_face(self, square: Square, pixels: int) -> Image:
        """A square cut from the picture, around the middle of the square's tile."""
        x, y = (square[::-1] + self.offsets[square] + 1) * PITCH - 0.5  # the margin, and half a square
        return cv2.getRectSubPix(self.picture, (pixels, pixels), (x, y))

    def around(self, square: Square, size: int) -> Floats:
        """The homography of a block of this size, with the square's tile in its very middle."""
        x, y = square[::-1] + self.offsets[square] * self.lettered[square] + 0.5 - size / 2
        return self.homography @ placement(x, y)


def look(photo: Image, homography: Floats, rows: int = SIZE, columns: int = SIZE) -> Look:
    picture = flatten(photo, homography, (-0.5, -0.5, columns + 1, rows + 1), PITCH)
    output = load_network("vision.board", "models/squares.onnx")(evenly_lit(picture)[None])[0]
    output = np.ascontiguousarray(output.transpose(1, 2, 0))
    turns = softmax(output[..., TURN] - np.log([UPRIGHT_SHARE, *[(1 - UPRIGHT_SHARE) / 3] * 3]))
    mirrors = output[..., MIRRORED] - np.log(MIRRORED_SHARE / (1 - MIRRORED_SHARE))
    hidden = sigmoid(output[..., HIDDEN])
    return Look(homography, picture, output[..., FACE], turns, output[..., OFFSET], hidden, mirrors)


def tile_plane(seen: Look) -> Floats:
    """The grid raised to the tiles' faces, which a low camera sees up to half a square off the board's."""
    middles = centres(SIZE, SIZE).reshape(-1, 2)
    weights = seen.lettered.reshape(-1, 1)
    terms = np.column_stack([np.ones(len(middles)), middles - SIZE / 2])
    restraint = np.diag([0.5, 150, 150])  # a few tiles in a row should shift the grid without stretching it
    field = np.linalg.solve(terms.T @ (terms * weights) + restraint, terms.T @ (seen.offsets.reshape(-1, 2) * weights))
    raised = fit(middles, project(seen.homography, middles + terms @ field))
    return seen.homography if raised is None else raised


def look_again(photo: Image, seen: Look) -> Look:
    """Average in a look from the far side, where the network makes other mistakes. It takes in only the tiles' area."""
    squares = np.argwhere(seen.chances[..., 0] < SURELY_EMPTY)
    if not len(squares):
        return seen
    (top, left), (bottom, right) = np.clip([squares.min(axis=0) - 1, squares.max(axis=0) + 2], 0, SIZE).tolist()
    opposite = look(photo, tile_plane(seen) @ placement(right, bottom, -1), bottom - top, right - left)
    scores, block = seen.scores.copy(), np.s_[top:bottom, left:right]
    scores[block] = (scores[block] + np.rot90(opposite.scores, 2)) / 2
    return replace(seen, scores=scores)


def look_closer(photo: Image, seen: Look, squares: list[Square]) -> Look:
    """Average in a second look at each square, with its tile centred and upright."""
    scores, middle = seen.scores.copy(), CLOSE_UP // 2
    for square in squares:
        quarters = int(seen.turns[square].argmax()) if seen.shows_letter[square] else 0
        close = look(photo, turned(seen.around(square, CLOSE_UP), CLOSE_UP, quarters), CLOSE_UP, CLOSE_UP)
        scores[square] = (scores[square] + close.scores[middle, middle]) / 2
    return replace(seen, scores=scores)
