"""Which letter stands at a place, and which way it faces."""

from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np

from vision.glyphs import flatten, normalise
from vision.network import Floats, load_network, softmax
from vision.reading import Image

CROP_PIXELS = 32
CROP_SPAN = 1.8
"""Capitals' heights: room for a W, a Qu or an underline."""
TURNS = 4
NOTHING = TURNS * len(ascii_uppercase)
"""The network's last class. The others are letter * TURNS + the letter's clockwise quarter turns."""

_BATCH = 64


def cut_letter(picture: Image, frame: Floats, pixels: int = CROP_PIXELS) -> Image:
    """A close-up. The frame is its centre, then the vectors across and down it, each one capital's height long."""
    homography = np.vstack([frame[[1, 2, 0]].T, (0, 0, 1)])
    return flatten(picture, homography, (-CROP_SPAN / 2, -CROP_SPAN / 2, CROP_SPAN, CROP_SPAN), pixels / CROP_SPAN)


def turn_frame(frame: Floats, turns: int) -> Floats:
    """The frame in which a letter that was turned clockwise this many times stands upright."""
    centre, across, down = frame
    for _ in range(turns % TURNS):
        across, down = down, -across
    return np.array([centre, across, down])


def read_letters(grey: Image, frames: Sequence[Floats]) -> Floats:
    """Chances as (frames, letters, turns). What a frame's chances lack of 1 is the chance that it holds no letter."""
    network = load_network("vision.cards", "classifier.onnx")
    crops = [cut_letter(grey, frame) for frame in frames]
    batches = [softmax(network(normalise(crops[at : at + _BATCH]))) for at in range(0, len(crops), _BATCH)]
    chances = np.concatenate([np.zeros((0, NOTHING + 1)), *batches])
    return chances[:, :NOTHING].reshape(-1, len(ascii_uppercase), TURNS)
