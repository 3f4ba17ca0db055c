"""The small networks that ship with the package, run by OpenCV."""

import threading
from functools import cache
from importlib import resources
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]


class Network:
    """An ONNX model with one input and one output. Threads may share it."""

    def __init__(self, model: bytes) -> None:
        self._net = cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))
        self._lock = threading.Lock()

    def __call__(self, batch: Floats) -> Floats:
        """Run a batch laid out as pictures, channels, rows, columns."""
        with self._lock:
            self._net.setInput(np.ascontiguousarray(batch, np.float32))
            return np.array(self._net.forward(), np.float32)


@cache
def load_network(package: str, name: str) -> Network:
    return Network(resources.files(package).joinpath(name).read_bytes())


def softmax(logits: Floats, axis: int = -1) -> Floats:
    powers = np.exp(logits - logits.max(axis, keepdims=True))
    return np.asarray(powers / powers.sum(axis, keepdims=True))


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
