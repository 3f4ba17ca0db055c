"""What the finder network marks in a picture: the middles of squares, the grid's extent, and premium squares."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.glyphs import evenly_lit
from vision.lattice import placement, project
from vision.network import Floats, load_network, sigmoid
from vision.reading import Image

STRIDE = 4
"""The network's pixels between one mark and the next."""
SIZE_STEP = 16
"""The network takes pictures whose sides are multiples of this."""


@dataclass(frozen=True)
class Marks:
    points: Floats
    """The middles of squares in the photo's pixels, clearest first."""
    maps: Floats
    """Rows, columns, then three chances: near a square's middle, inside the grid, on a premium square."""
    to_photo: Floats
    """From the maps' pixels to the photo's."""

    def at(self, places: Floats) -> Floats:
        """The three chances at these places (rows, columns, 2) in the photo. NaN where the network did not look."""
        spots = project(np.linalg.inv(self.to_photo), places).astype(np.float32)
        found = cv2.remap(self.maps, spots[..., 0], spots[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        beyond = ((spots < -0.5) | (spots > np.subtract(self.maps.shape[1::-1], 0.5))).any(axis=2, keepdims=True)
        return np.where(beyond, np.nan, found)


def mark(picture: Image, to_photo: Floats) -> Marks:
    """Look at a picture that was cut from a photo. `to_photo` takes its pixels back there."""
    output = load_network("vision.board", "models/finder.onnx")(evenly_lit(picture)[None])[0]
    maps = np.ascontiguousarray(sigmoid(output[:3]).transpose(1, 2, 0))
    near = output[0]
    rows, columns = np.nonzero((near >= cv2.dilate(near, np.ones((3, 3), np.uint8))) & (maps[..., 0] > 0.3))
    order = np.argsort(-near[rows, columns])
    spots = (np.column_stack([columns, rows]) + output[3:, rows, columns].T)[order]
    to_photo = to_photo @ placement(STRIDE / 2 - 0.5, STRIDE / 2 - 0.5, STRIDE)
    return Marks(project(to_photo, spots), maps, to_photo)
