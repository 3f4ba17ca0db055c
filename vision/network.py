"""The small networks that ship with the package, run by onnxruntime."""

import os
from functools import cache
from importlib import import_module, resources
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]


def onnxruntime() -> Any:
    """The library, which is slow to import, with its telemetry off."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    return import_module("onnxruntime")


def open_session(model: Path | bytes, threads: int, *, pool_memory: bool = False) -> Any:
    """A path is better than bytes, which the session would keep for as long as it lives."""
    options = onnxruntime().SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3  # errors only
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # or idle cores stay busy
    # Pictures come in many sizes, and memory that is kept for each of them adds up.
    options.enable_mem_pattern = False
    options.enable_cpu_mem_arena = pool_memory
    # Or the weights would pin the pool's blocks.
    options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
    return onnxruntime().InferenceSession(model, options, providers=["CPUExecutionProvider"])


class Network:
    """An ONNX model that takes a batch laid out as pictures, channels, rows, columns.

    Threads may share it. It uses as many cores as OpenCV does.
    """

    def __init__(self, model: Path) -> None:
        self._session = open_session(model, cv2.getNumThreads())
        (self._input,) = self._session.get_inputs()

    def __call__(self, batch: Floats) -> Floats:
        output: Floats = self._session.run(None, {self._input.name: np.ascontiguousarray(batch, np.float32)})[0]
        return output


@cache
def load_network(package: str, name: str) -> Network:
    with resources.as_file(resources.files(package) / name) as path:
        return Network(path)


def softmax(logits: Floats, axis: int = -1) -> Floats:
    powers = np.exp(logits - logits.max(axis, keepdims=True))
    return np.asarray(powers / powers.sum(axis, keepdims=True))


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
