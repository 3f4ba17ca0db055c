"""The small networks that ship with the package. onnxruntime runs them in a third of the time of `cv2.dnn`."""

import os
from functools import cache
from importlib import resources
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]


class Network:
    """An ONNX model with one input and one output. Threads may share it. It uses as many cores as OpenCV does."""

    def __init__(self, model: bytes) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = cv2.getNumThreads()
        options.log_severity_level = 3  # errors only
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # or idle cores stay busy
        # Pictures come in many sizes, and memory that is kept for each of them adds up.
        options.enable_mem_pattern = False
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._input = self._session.get_inputs()[0].name

    def __call__(self, batch: Floats) -> Floats:
        """Run a batch laid out as pictures, channels, rows, columns."""
        output: Floats = self._session.run(None, {self._input: np.ascontiguousarray(batch, np.float32)})[0]
        return output


@cache
def load_network(package: str, name: str) -> Network:
    return Network(resources.files(package).joinpath(name).read_bytes())


def softmax(logits: Floats, axis: int = -1) -> Floats:
    powers = np.exp(logits - logits.max(axis, keepdims=True))
    return np.asarray(powers / powers.sum(axis, keepdims=True))


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
