"""Shows on a photo what was read from it."""

import cmath
import math

import cv2
import numpy as np

from vision.reading import Image, ListReading

_SURE, _UNSURE = (60, 150, 0), (0, 110, 240)
_LEAST_SIDE = 400
"""A small crop is enlarged to leave room for its label."""


def annotate(photo: Image, reading: ListReading) -> Image:
    """An upright copy with each word outlined and labelled: green if sure, and orange with its rivals if not."""
    canvas, to_canvas = _upright(photo, reading)
    for word in reading.words:
        corners = np.rint(cv2.transform(np.array([word.outline]), to_canvas)[0]).astype(np.int32)
        colour = _SURE if word.sure else _UNSURE
        size = min(1.0, max(0.45, math.dist(corners[0], corners[3]) / 110))
        cv2.polylines(canvas, [corners], True, colour, 2, cv2.LINE_AA)
        label = word.text if word.sure else f"{word.text}? {' '.join(word.alternatives[:2])}"
        _label(canvas, label, (corners[:, 0].max() + 4, corners[:, 1].mean()), size, colour)
    return canvas


def _upright(photo: Image, reading: ListReading) -> tuple[Image, Image]:
    """The photo at the quarter turn that suits its writing, and the transform that puts it there."""
    along = sum(complex(*word.outline[1]) - complex(*word.outline[0]) for word in reading.words)
    height, width = photo.shape[:2]
    scale = min(4.0, max(1.0, _LEAST_SIDE / min(height, width)))
    to_canvas = cv2.getRotationMatrix2D((0, 0), 90 * round(cmath.phase(along) / (math.pi / 2)), scale)
    corners = cv2.transform(np.array([[(0.0, 0.0), (width - 1, height - 1)]]), to_canvas)[0]
    to_canvas[:, 2] -= corners.min(axis=0)
    across, down = np.rint(np.ptp(corners, axis=0)).astype(int) + 1
    return cv2.warpAffine(photo, to_canvas, (across, down)), to_canvas


def _label(canvas: Image, text: str, beside: tuple[float, float], size: float, colour: tuple[int, int, int]) -> None:
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, 1)
    x, y = max(0, min(int(beside[0]), canvas.shape[1] - width - 4)), max(int(beside[1] + height / 2), height + 4)
    cv2.rectangle(canvas, (x, y - height - 4), (x + width + 4, y), colour, cv2.FILLED)
    cv2.putText(canvas, text, (x + 2, y - 2), cv2.FONT_HERSHEY_SIMPLEX, size, (255, 255, 255), 1, cv2.LINE_AA)
