"""From a photo to a network's input, and from its probabilities to a Glyph."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.lattice import placement, project
from vision.network import Floats
from vision.reading import Glyph, Image

MAX_RIVALS = 3
RIVAL_FLOOR = 0.001


def flatten(photo: Image, homography: Floats, box: tuple[float, float, float, float], pitch: float) -> Image:
    """A box (left, top, width, height, in cells) seen from straight above, at `pitch` pixels to the cell."""
    left, top, width, height = box
    size = np.array([round(width * pitch), round(height * pitch)])
    to_photo = homography @ placement(left + 0.5 / pitch, top + 0.5 / pitch, 1 / pitch)
    middle, right, below = project(to_photo, size / 2 + np.array([(0.0, 0.0), (1, 0), (0, 1)]))
    shrink = min(np.linalg.norm(right - middle), np.linalg.norm(below - middle))
    # Warping only samples, so a picture that shrinks much is drawn larger and then averaged down.
    over = 2 if shrink > 1.6 else 1
    to_photo = to_photo @ placement(0.5 / over - 0.5, 0.5 / over - 0.5, 1 / over)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    flat = cv2.warpPerspective(photo, to_photo, (size * over).tolist(), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return flat if over == 1 else cv2.resize(flat, size.tolist(), interpolation=cv2.INTER_AREA)


def cut_cell(photo: Image, homography: Floats, row: int, column: int, pixels: int, margin: float = 0.25) -> Image:
    """One cell and `margin` cells around it, as a square picture."""
    span = 1 + 2 * margin
    return flatten(photo, homography, (column - margin, row - margin, span, span), pixels / span)


def normalise(crops: Sequence[Image]) -> Floats:
    """Crops of one size, grey or colour, as a batch in which each has mean 0 and a spread near 1."""
    batch = np.stack([np.atleast_3d(crop) for crop in crops]).transpose(0, 3, 1, 2).astype(np.float32)
    batch -= batch.mean(axis=(2, 3), keepdims=True)
    return np.asarray(batch / (batch.std(axis=(1, 2, 3), keepdims=True) + 4))


def to_glyph(chances: Floats, letters: str, sure_from: float, crop: Image | None = None) -> Glyph:
    """The likeliest of `letters`, with its rivals. A doubtful glyph always has one."""
    best, *others = np.argsort(-chances)[: MAX_RIVALS + 1]
    sure = bool(chances[best] >= sure_from)
    rivals = [index for index in others if chances[index] >= RIVAL_FLOOR or not sure]
    return Glyph(letters[best], float(chances[best]), sure, tuple(letters[index] for index in rivals), crop)
