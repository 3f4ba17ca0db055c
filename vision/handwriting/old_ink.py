"""Knows a sheet again by its ink, and tells the ink that was there before from what has been added.

A sheet is remembered as a small black and white picture of its writing. SIFT finds how an old picture lies on a new
one, at any size and slant. The strokes must then coincide, which the same words written afresh never do.
"""

import base64
import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

import cv2
import numpy as np

from vision.handwriting.boxes import Box, covered
from vision.handwriting.ink import darkness
from vision.handwriting.ruled_paper import FAINTEST, without_lines
from vision.handwriting.sheets import Sheet
from vision.reading import Image

_LINE, _MOST_PIXELS = 26, 400_000
"""The height of a line in the picture, and the picture's greatest area. All lengths here are in its pixels."""
_BORDER = 12
_DISTINCT = 0.85
"""A keypoint's best match must be nearer than this share of the distance to its next best."""
_LEAST_MATCHES, _ENOUGH_FOR_PERSPECTIVE, _MISFIT = 4, 15, 3.0
_MOST_GROWTH = 5
"""In area. Both maps are scaled to their lines' height, so more than this is a false fit."""
_PIECE, _CURL = (40, 64), 3
_SAME_INK = (400, 1200), (0.86, 0.76)
"""Amounts of ink, and the correlation that each needs. The same ink has about 0.95. The same words written again seldom
reach 0.7, but one or two words may by chance."""
_LEAST_SEEN = 0.3
"""The share of the old ink that must lie in view. The rest may be under another sheet."""
_AS_FULL = 0.8
_OLD_WORD = 0.7
"""The share of a word's ink that lies where there was ink before."""


@dataclass(frozen=True, eq=False)
class InkMap:
    inked: Image
    """1 for a stroke and 0 for paper."""

    def as_text(self) -> str:
        png = cv2.imencode(".png", self.inked, [cv2.IMWRITE_PNG_BILEVEL, 1, cv2.IMWRITE_PNG_COMPRESSION, 9])[1]
        return base64.b64encode(png.tobytes()).decode()

    @cached_property
    def _keypoints(self) -> tuple[Image, Image]:
        """Their places, and their descriptors."""
        soft = cv2.GaussianBlur(255 * self.inked, (0, 0), 0.8)
        points, descriptors = cv2.SIFT.create(1500).detectAndCompute(soft, None)
        return np.array([point.pt for point in points], np.float32), descriptors

    def laid_on(self, new: "InkMap") -> Image | None:
        """This ink where it lies in the new map, or None if that is of another sheet."""
        corners = np.array([Box.whole(self.inked).outline], np.float32)
        best, least = None, float(np.interp(self.inked.sum(), *_SAME_INK))
        for homography in self._ways_onto(new):
            growth = cv2.contourArea(cv2.perspectiveTransform(corners, homography), oriented=True) / self.inked.size
            if not 1 / _MOST_GROWTH < growth < _MOST_GROWTH:
                continue
            old = (cv2.warpPerspective(255 * self.inked, homography, new.inked.shape[::-1]) > 127).astype(np.uint8)
            in_view = old & _spread(new.inked, _LINE)
            if in_view.sum() > _LEAST_SEEN * growth * self.inked.sum() and (fit := _fit(in_view, new.inked)) > least:
                best, least = old, fit
        return best

    def _ways_onto(self, new: "InkMap") -> list[Image]:
        """Homographies. The freer ones allow for a tilted camera, but a narrow list may not pin them down."""
        (points, descriptors), (new_points, new_descriptors) = self._keypoints, new._keypoints
        if min(len(points), len(new_points)) < _LEAST_MATCHES:
            return []
        pairs = cv2.BFMatcher().knnMatch(descriptors, new_descriptors, 2)
        matches = [best for best, second in pairs if best.distance < _DISTINCT * second.distance]
        if len(matches) < _LEAST_MATCHES:
            return []
        before, now = points[[each.queryIdx for each in matches]], new_points[[each.trainIdx for each in matches]]
        similarity, agree = cv2.estimateAffinePartial2D(before, now, ransacReprojThreshold=_MISFIT, maxIters=500)
        if similarity is None or agree.sum() < _LEAST_MATCHES:
            return []
        affine = cv2.estimateAffine2D(before, now, ransacReprojThreshold=_MISFIT, maxIters=500)[0]
        ways = [np.vstack([each, (0, 0, 1)]) for each in (similarity, affine) if each is not None]
        if agree.sum() >= _ENOUGH_FOR_PERSPECTIVE:
            ways.append(cv2.findHomography(before, now, cv2.RANSAC, _MISFIT, maxIters=500)[0])
        return [each for each in ways if each is not None]


def _fit(old: Image, new: Image) -> float:
    """The mean correlation of each piece of the old ink with the new. Paper curls, so each may shift a little."""
    soft_old, soft_new = (cv2.GaussianBlur(each.astype(np.float32), (0, 0), 1) for each in (old, np.pad(new, _CURL)))
    height, width = _PIECE
    total = 0.0
    for top, left in product(range(0, len(old), height), range(0, old.shape[1], width)):
        piece = np.s_[top : top + height, left : left + width]
        if amount := int(old[piece].sum()):
            around = soft_new[top : top + height + 2 * _CURL, left : left + width + 2 * _CURL]
            total += amount * float(cv2.matchTemplate(around, soft_old[piece], cv2.TM_CCOEFF_NORMED).max())
    return total / int(old.sum())


@lru_cache(maxsize=32)
def _from_text(text: str) -> InkMap:
    png = np.frombuffer(base64.b64decode(text), np.uint8)
    return InkMap(np.minimum(np.asarray(cv2.imdecode(png, cv2.IMREAD_GRAYSCALE)), 1))


class SheetInk:
    """The ink on a sheet, and which of it is old, given the texts of the maps that were made before."""

    def __init__(self, sheet: Sheet, earlier: list[str]) -> None:
        window = sheet.box
        self._scale = min(_LINE / sheet.line_height, math.sqrt(_MOST_PIXELS / (window.width * window.height)))
        self._window = window.grown(_BORDER / self._scale, _BORDER / self._scale)
        size = round(self._window.width * self._scale), round(self._window.height * self._scale)
        dark = without_lines(darkness(self._window.cut(sheet.facing.reader.grey, *size), _LINE // 2), _LINE)
        dark *= covered(dark.shape, [self._in_map(line).grown(2, 2) for line in sheet.lines])
        darkest = cv2.dilate(dark, np.ones((_LINE // 2, _LINE), np.uint8))
        floor = max(FAINTEST, 0.2 * float(dark.max()))
        self.map = InkMap((dark > np.maximum(floor, 0.4 * darkest)).astype(np.uint8))
        laid = {at: _from_text(text).laid_on(self.map) for at, text in enumerate(earlier)}
        found = {at: old for at, old in laid.items() if old is not None}
        amounts = {at: int(old.sum()) for at, old in found.items()}
        self.same_as = max((at for at in amounts if amounts[at] > _AS_FULL * max(amounts.values())), default=None)
        """The place in `earlier` of the latest map of this sheet, among those that explain about the most ink."""
        self._old = _spread(np.max([np.zeros_like(self.map.inked), *found.values()], axis=0), _CURL + 1)

    def is_old(self, box: Box, share: float = _OLD_WORD) -> bool:
        if self.same_as is None:
            return False
        body = self._in_map(box)
        inked = covered(self._old.shape, [body.grown(0, -0.15 * body.height)]) & (self.map.inked > 0)
        return bool(self._old[inked].sum() > share * inked.sum())

    def _in_map(self, box: Box) -> Box:
        return box.seen_in(self._window, self._scale)


def _spread(inked: Image, reach: int) -> Image:
    return cv2.dilate(inked, np.ones((2 * reach + 1, 2 * reach + 1), np.uint8))
