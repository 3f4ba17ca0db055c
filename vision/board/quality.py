"""Whether a photo is good enough, and what to change if it is not."""

from functools import reduce

import cv2
import numpy as np

from vision.board.grid import in_view
from vision.board.layout import SIZE
from vision.lattice import cell_sides, centres, corners, project
from vision.network import Floats
from vision.reading import Image, UnreadableError

NO_BOARD = "No board was found. Bring the whole board into view, and raise the camera above it."
DARK = "It is too dark. Give the board more light."
BLURRED = "The picture is blurred. Hold the camera still, and check its focus."
SMALL = "The board is too small in the picture. Move the camera closer."
COARSE = "The picture has too few pixels. Use the original photo, or set the camera to a higher resolution."
LOW = "The camera is too low. Raise the camera, so that it looks down on the board."
GLARE = "Light is glaring off the board. Move the lamp or the camera."
COVERED = "Something is covering part of the board. Move it out of the way."
UNCLEAR = "The letters cannot be made out. Raise the camera, check its focus, and give the board more light."

# Each pair is (worth advice, too poor to read), set on the tuning photos and on darkened and blurred copies of them.
MIN_BRIGHTNESS = (60, 12)
MIN_SHARPNESS = (0.45, 0.25)
MIN_PITCH = (24, 10)
"""Pixels across a square, the narrow way."""
SHARP_PITCH = 22
"""A square with fewer pixels looks soft when flattened, however good the focus."""
MIN_ROUNDNESS = 0.55
"""A square's narrow way over its wide way: the sine of the camera's height above the table, as an angle."""
MAX_GLARE = 0.05
FILLS_PICTURE = 0.75
"""The share of the picture's width or height from which a closer camera would gain little."""


def why_no_board(photo: Image) -> str:
    step = max(1, max(photo.shape) // 200)
    return DARK if _brightness(photo[::step, ::step]) < MIN_BRIGHTNESS[0] / 2 else NO_BOARD


def check_view(photo: Image, homography: Floats, flat: Image, enlargement: float = 1) -> str:
    """Advice for a poor view, "" for a good one, and UnreadableError for a hopeless one.

    `flat` is the flattened board. `enlargement` is how much larger than this photo the one to be read will be.
    """
    narrow, wide = cell_sides(homography, SIZE)
    shown = in_view(photo, project(homography, centres(SIZE, SIZE)))
    cut_off = _cut_off(photo, homography)
    if not (shown.any(axis=0).all() and shown.any(axis=1).all()):
        raise UnreadableError(cut_off)
    measures = [
        (_brightness(flat[::4, ::4]), MIN_BRIGHTNESS, DARK),
        (narrow * enlargement, MIN_PITCH, LOW if narrow / wide < MIN_ROUNDNESS else _why_small(photo, homography)),
        (_sharpness(flat) * max(SHARP_PITCH / narrow, 1), MIN_SHARPNESS, BLURRED),
    ]
    for value, (_, hopeless), advice in measures:
        if value < hopeless:
            raise UnreadableError(advice)
    faults = [cut_off, LOW if narrow / wide < MIN_ROUNDNESS else ""]
    faults += [advice for value, (poor, _), advice in measures if value < poor]
    return next(filter(None, faults), GLARE if _glaring(flat) else "")


def _why_small(photo: Image, homography: Floats) -> str:
    extent = np.ptp(project(homography, corners(SIZE)), axis=0) / photo.shape[1::-1]
    return COARSE if extent.max() > FILLS_PICTURE else SMALL


def _sharpness(flat: Image) -> float:
    """The contrast of the finest detail that letters need, over that of detail four times as coarse."""
    grey = cv2.pyrDown(cv2.cvtColor(flat, cv2.COLOR_BGR2GRAY).astype(np.float32))
    coarse = cv2.pyrDown(cv2.pyrDown(grey))
    return float(cv2.Laplacian(grey, -1).std() / (cv2.Laplacian(coarse, -1).std() + 1e-3))


def _brightness(picture: Image) -> float:
    return float(np.percentile(reduce(np.maximum, cv2.split(picture)), 97))


def _glaring(flat: Image) -> bool:
    """Some of the board is burnt out, on a board that is not simply white."""
    darkest_channel = reduce(np.minimum, cv2.split(flat[::4, ::4]))
    return bool((darkest_channel > 235).mean() > MAX_GLARE and np.median(darkest_channel) < 130)


def _cut_off(photo: Image, homography: Floats) -> str:
    places = project(homography, corners(SIZE))
    height, width = photo.shape[:2]
    (left, top), (right, bottom) = places.min(axis=0), places.max(axis=0)
    overshoots = {"top": -top, "bottom": bottom - height, "left": -left, "right": right - width}
    allowed = 0.15 * cell_sides(homography, SIZE)[0]
    sides = [side for side, overshoot in overshoots.items() if overshoot > allowed]
    if len(sides) == 1:
        return f"The board runs off the {sides[0]} of the picture. Point the camera more that way, or move it back."
    return "The board does not fit in the picture. Move the camera further away." if sides else ""
