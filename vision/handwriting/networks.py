"""The two PP-OCR networks: one finds lines of writing, and the other reads a line."""

import os
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Any

import numpy as np

from vision.handwriting.vocabulary import Floats
from vision.network import sigmoid
from vision.reading import Image

STRIP_HEIGHT = 48
FRAME_WIDTH = 8
DETECTOR_STEP = 32
"""The detector needs each side to be a multiple of this."""
_TRAINED_WIDTH = 320
"""Short lines were filled out to this with grey in training, and are read better when they are here too."""


def _open(name: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    # Every input has a new shape, so memory kept for the last one would only pile up.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    model = (resources.files(__package__) / "models" / name).read_bytes()
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _signed(grey: Image) -> Image:
    return grey.astype(np.float32)[None, None] / 127.5 - 1


class Detector:
    def __init__(self) -> None:
        self._session = _open("detector.onnx")

    def __call__(self, grey: Image) -> Image:
        """For each pixel, the chance that it lies in the core of a line of writing."""
        chances: Image = self._session.run(None, {"x": _signed(grey)})[0][0, 0]
        return chances


@dataclass(frozen=True)
class Frames:
    """What the recogniser saw in each narrow slice of a line, from left to right."""

    chances: Floats
    """A row for each frame: nothing, then each of `characters`."""
    characters: str
    struck: Floats
    """Each frame's chance of being crossed out."""


class Recogniser:
    def __init__(self) -> None:
        self._session = _open("recogniser.onnx")
        self._characters = self._session.get_modelmeta().custom_metadata_map["characters"]

    def __call__(self, strip: Image) -> Frames:
        chances, features = self._run(strip)
        return Frames(chances.astype(np.float64), self._characters, _struck(features))

    def features(self, strip: Image) -> Image:
        """Each frame's inner activations."""
        return self._run(strip)[1]

    def _run(self, strip: Image) -> tuple[Image, Image]:
        filled = np.pad(_signed(strip), ((0, 0), (0, 0), (0, 0), (0, max(0, _TRAINED_WIDTH - strip.shape[1]))))
        chances, features = self._session.run(None, {"x": filled})
        count = strip.shape[1] // FRAME_WIDTH
        return chances[0, :count], features[:count]


@cache
def _crossing_weights() -> dict[str, Image]:
    with (resources.files(__package__) / "models" / "crossings.npz").open("rb") as file:
        return dict(np.load(file))


def _struck(features: Image) -> Floats:
    weights = _crossing_weights()
    hidden = np.maximum(0, features @ weights["hidden"] + weights["hidden_bias"])
    return sigmoid(hidden @ weights["out"] + weights["out_bias"]).astype(np.float64)
