"""Watches preview frames, to tell when the table has changed and come to rest."""

import cv2
import numpy as np

from vision.network import Floats
from vision.reading import Image, Outline

Area = tuple[float, float, float, float]
"""Left, top, right and bottom, as shares of a picture's width and height."""

REST_SECONDS = 0.5
"""How long nothing must move. A hand that pauses for longer costs only a wasted reading."""
LIGHT_REACH = 31
"""Pixels a side of the patch over which a change of light is much the same: more than a tile."""
LEAST_CHANGE = 0.07
"""Of a patch's brightness. An E swapped for an F alters a few pixels of a preview by more."""
NOISE_MARGIN = 9
"""Times the median difference between two frames. That is six standard deviations, which noise does not reach."""
MAX_NOISE = 5
"""Grey levels. A median difference above this is no longer noise: the whole picture has changed."""
LEAST_PIXELS = 3
DARK_LEVEL = 24
"""Grey levels added to the brightness, so that noise in the shadows is not magnified."""
MAX_DIMMING = 0.25
"""The share by which a patch's brightness may alter, as with flicker or the camera's own exposure."""


def area_around(outline: Outline, photo: Image, margin: float) -> Area:
    """The box around an outline in a photo, widened on each side by this share of its size."""
    places = np.array(outline) / photo.shape[1::-1]
    reach = margin * np.ptp(places, axis=0)
    left, top, right, bottom = np.clip([*places.min(axis=0) - reach, *places.max(axis=0) + reach], 0, 1).tolist()
    return left, top, right, bottom


class Preview:
    """A preview frame, in grey, and the light that falls on it."""

    def __init__(self, frame: Image, area: Area | None = None) -> None:
        if area:
            left, top, right, bottom = (np.array(area) * np.tile(frame.shape[1::-1], 2)).round().astype(int)
            frame = frame[top:bottom, left:right]
        grey = cv2.GaussianBlur(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), (3, 3), 0).astype(np.float32)
        self._grey: Floats = grey + DARK_LEVEL
        self._light: Floats = cv2.blur(self._grey, (LIGHT_REACH, LIGHT_REACH)).astype(np.float32, copy=False)

    def differs_from(self, other: "Preview") -> bool:
        """Has anything moved, down to one stroke of one letter?"""
        if self._grey.shape != other._grey.shape:
            return True
        gain = self._light / other._light
        difference = np.abs(self._grey - other._grey * gain)
        noise = float(np.median(difference[::8, ::8]))
        if noise > MAX_NOISE or max(gain.max() - 1, 1 - gain.min()) > MAX_DIMMING:
            return True
        changed = (difference > NOISE_MARGIN * noise) & (difference > LEAST_CHANGE * self._light)
        return bool(np.count_nonzero(changed) >= LEAST_PIXELS)


class SceneWatcher:
    """Each frame is held against the first since the last movement, so that slow creeping adds up and is seen."""

    def __init__(self) -> None:
        self._anchor: Preview | None = None
        self._still_since = 0.0

    def moved(self, preview: Preview, now: float) -> bool:
        """Take in a frame. Is it unlike those before it?"""
        if self._anchor is not None and not preview.differs_from(self._anchor):
            return False
        self._anchor, self._still_since = preview, now
        return True

    def at_rest(self, now: float) -> bool:
        return self._anchor is not None and now - self._still_since >= REST_SECONDS
