"""What a line's first look shows besides its letters: whether it is upside down, and whether it is print.

The recogniser reads a neat hand just as well upside down, so legibility cannot tell which way is up. Its inner
features can. `tools/handwriting/fit_glimpses.py` fits the weights, which give log odds.
"""

from dataclasses import dataclass
from functools import cache
from importlib import resources

import numpy as np

from vision.reading import Image

WEIGHTS = resources.files(__package__) / "models" / "glimpses.npz"


@dataclass(frozen=True)
class Glimpse:
    upside_down: float
    printed: float


def summary(features: Image) -> Image:
    """Of all the frames of a line."""
    return np.asarray(features.mean(axis=0))


def glimpse_of(features: Image) -> Glimpse:
    inputs = np.append(summary(features), [1])
    return Glimpse(**{name: float(inputs @ weights) for name, weights in _weights().items()})


@cache
def _weights() -> dict[str, Image]:
    with WEIGHTS.open("rb") as file:
        return dict(np.load(file))
