"""The small networks that ship with the package. They run on onnxruntime or `cv2.dnn`, whichever is quicker."""

import os
import platform
import threading
import time
import timeit
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module, resources
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Network = Callable[[Floats], Floats]
"""An ONNX model that takes a batch laid out as pictures, channels, rows, columns. Threads may share it."""

TRIAL_SIDE, TRIAL_CROPS = 160, 16


def onnxruntime() -> Any:
    """The library, which is slow to import, with its telemetry off."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    return import_module("onnxruntime")


def open_session(model: bytes, threads: int, *, pool_memory: bool = False) -> Any:
    options = onnxruntime().SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3  # errors only
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # or idle cores stay busy
    # Pictures come in many sizes, and memory that is kept for each of them adds up.
    options.enable_mem_pattern = False
    options.enable_cpu_mem_arena = pool_memory
    return onnxruntime().InferenceSession(model, options, providers=["CPUExecutionProvider"])


class OnnxRuntimeNetwork:
    """It uses as many cores as OpenCV does."""

    def __init__(self, model: bytes) -> None:
        self._session = open_session(model, cv2.getNumThreads())
        (self._input,) = self._session.get_inputs()

    def __call__(self, batch: Floats) -> Floats:
        output: Floats = self._session.run(None, {self._input.name: np.ascontiguousarray(batch, np.float32)})[0]
        return output

    def trial_batch(self) -> Floats:
        """Noise, in a shape that the model takes."""
        _, channels, rows, columns = self._input.shape
        any_size = not isinstance(rows, int)
        shape = (1, channels, TRIAL_SIDE, TRIAL_SIDE) if any_size else (TRIAL_CROPS, channels, rows, columns)
        return np.random.default_rng(0).standard_normal(shape, np.float32)


class OpenCvNetwork:
    def __init__(self, model: bytes) -> None:
        self._net = cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))
        self._lock = threading.Lock()

    def __call__(self, batch: Floats) -> Floats:
        with self._lock:
            self._net.setInput(np.ascontiguousarray(batch, np.float32))
            return np.array(self._net.forward(), np.float32)


def quickest(model: bytes) -> Network:
    """On x86 onnxruntime wins by far. On Arm that depends on the core and the versions, so each gets a short trial."""
    usual = OnnxRuntimeNetwork(model)
    if platform.machine() == "x86_64":
        return usual
    rivals: list[Network] = [usual, OpenCvNetwork(model)]
    return min(rivals, key=partial(cpu_seconds, batch=usual.trial_batch()))


def cpu_seconds(network: Network, batch: Floats, runs: int = 2) -> float:
    """For its best run, since the first includes setting up."""
    return min(timeit.repeat(partial(network, batch), timer=time.process_time, number=1, repeat=runs))


@cache
def load_network(package: str, name: str) -> Network:
    return quickest(resources.files(package).joinpath(name).read_bytes())


def softmax(logits: Floats, axis: int = -1) -> Floats:
    powers = np.exp(logits - logits.max(axis, keepdims=True))
    return np.asarray(powers / powers.sum(axis, keepdims=True))


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
