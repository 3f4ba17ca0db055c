"""The small networks that turn a word's measurements into its chance of fitting a category."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.words.categories.meanings import Floats
from engine.words.store import data_file


def chance_from(name: str, measurements: Sequence[float]) -> float:
    hidden_weights, hidden_bias, weights, bias = _layers(name)
    odds = np.tanh(np.array(measurements) @ hidden_weights + hidden_bias) @ weights + bias[0]
    return float(1 / (1 + np.exp(-odds)))


@cache
def _layers(name: str) -> tuple[Floats, ...]:
    with np.load(data_file(name)) as data:
        return tuple(data[layer] for layer in ("hidden_weights", "hidden_bias", "weights", "bias"))
