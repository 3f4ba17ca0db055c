"""The two PP-OCR networks: one finds lines of writing, and the other reads a line."""

from dataclasses import dataclass
from functools import cache
from importlib import resources
from pathlib import Path

import cv2
import numpy as np

from vision.handwriting.vocabulary import Floats
from vision.network import onnxruntime, open_session, sigmoid
from vision.reading import Image

STRIP_HEIGHT = 48
FRAME_WIDTH = 8
DETECTOR_STEP = 32
"""The detector needs each side to be a multiple of this."""


def cores() -> int:
    """The detector shares one picture among OpenCV's cores, and the recogniser reads a line on each."""
    return min(4, max(1, cv2.getNumThreads()))


class _Session:
    def __init__(self, name: str, threads: int) -> None:
        model = Path(__file__).with_name("models") / name
        # Layers reuse each other's memory within a run, and it is given back afterwards.
        self._session = open_session(model, threads, pool_memory=True)
        self._each_run = onnxruntime().RunOptions()
        self._each_run.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        self.notes: dict[str, str] = self._session.get_modelmeta().custom_metadata_map

    def __call__(self, picture: Image) -> list[Image]:
        """Copies, since an output that is kept stops its block of the pool from being given back."""
        return [output.copy() for output in self._session.run(None, {"x": picture}, self._each_run)]


def as_input(grey: Image) -> Image:
    """As a network's first layer takes it. PP-OCR pads a line to 320 pixels, which is slower and reads no better."""
    return grey.astype(np.float32)[None, None] / 127.5 - 1


class Detector:
    def __init__(self) -> None:
        self._session = _Session("detector.onnx", cores())

    def __call__(self, grey: Image) -> Image:
        """For each pixel, the chance that it lies in the core of a line of writing."""
        chances: Image = self._session(as_input(grey))[0][0, 0]
        return chances


@dataclass(frozen=True)
class Frames:
    """What the recogniser saw in each narrow slice of a line, from left to right."""

    chances: Floats
    """A row for each frame: nothing, then each of `characters`."""
    characters: str
    struck: Floats
    """Each frame's chance of being crossed out."""
    features: Image
    """Each frame's inner activations."""


class Recogniser:
    """PP-OCR's own, and a copy that was tuned on made-up scrawl. They read about as well, and err differently."""

    def __init__(self) -> None:
        self._session, self._tuned = _Session("recogniser.onnx", 1), _Session("scrawl.onnx", 1)
        self._characters = self._session.notes["characters"]

    def __call__(self, strip: Image) -> Frames:
        chances, features = self._session(as_input(strip))
        return Frames(chances[0].astype(np.float64), self._characters, _struck(features), features)

    def second_opinion(self, strip: Image) -> Frames:
        """It does not look for crossings-out."""
        chances, features = self._tuned(as_input(strip))
        return Frames(chances[0].astype(np.float64), self._characters, np.zeros(len(features)), features)


@cache
def _crossing_weights() -> dict[str, Image]:
    with (resources.files(__package__) / "models" / "crossings.npz").open("rb") as file:
        return dict(np.load(file))


def _struck(features: Image) -> Floats:
    weights = _crossing_weights()
    hidden = np.maximum(0, features @ weights["hidden"] + weights["hidden_bias"])
    return sigmoid(hidden @ weights["out"] + weights["out_bias"]).astype(np.float64)
