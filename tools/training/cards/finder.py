"""The network that finds letters, and its lessons."""

import math
from collections.abc import Mapping, Sequence

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from tools.training.cards.pieces import NO_LETTER
from tools.training.cards.scenes import SIDE, Scene
from tools.training.loop import Forward, conv
from vision.cards.spots import HEIGHTS, STRIDE, USUAL_HEIGHT, even_contrast
from vision.network import Floats

WINDOW = 112
BATCH = 12
_CENTRES = np.arange(WINDOW // STRIDE, dtype=np.float32) * STRIDE + (STRIDE - 1) / 2


class Finder(nn.Module):
    """Detail at a quarter of the picture's size, and context, which tells a cell from a word, at an eighth."""

    def __init__(self) -> None:
        super().__init__()
        self.detail = nn.Sequential(conv(1, 16, 4, 2), conv(16, 32, 4, 2))
        self.context = nn.Sequential(
            conv(32, 48, 2, 2), conv(48, 48), conv(48, 48), conv(48, 48), nn.ConvTranspose2d(48, 32, 2, 2)
        )
        self.head = nn.Sequential(conv(32, 32), nn.Conv2d(32, 4, 1))

    def forward(self, pictures: Tensor) -> Tensor:
        detail = self.detail(pictures)
        outputs: Tensor = self.head(detail + self.context(detail))
        return outputs


def lesson(rng: Generator, scenes: Sequence[Scene], forward: Forward) -> Mapping[str, Tensor]:
    windows, targets = zip(*(_example(rng, scenes[i]) for i in rng.integers(len(scenes), size=BATCH)), strict=True)
    outputs, wanted = forward(np.stack(windows)[:, None]), torch.from_numpy(np.stack(targets))
    logits, heat, shape, weight = outputs[:, 0], wanted[:, 0], wanted[:, 1:4], wanted[:, 4]
    surprise = functional.binary_cross_entropy_with_logits(logits, heat, reduction="none")
    focus = 0.05 + (logits.sigmoid() - heat).abs()
    error = functional.smooth_l1_loss(outputs[:, 1:], shape, beta=0.05, reduction="none")
    error = error[:, 0] + error[:, 1] + 4 * error[:, 2]
    return {"heat": 30 * (surprise * focus * weight).mean(), "shape": 10 * (error * heat**2 * weight).mean()}


def _example(rng: Generator, scene: Scene) -> tuple[Floats, Floats]:
    """A window on the scene, mostly at a scale at which its letters should be found."""
    heights = scene.heights
    low, high = rng.choice([HEIGHTS, (3, HEIGHTS[0]), (HEIGHTS[1], 60)], p=[0.85, 0.05, 0.1])
    height = math.exp(rng.uniform(math.log(low), math.log(high)))
    span = min(round(WINDOW * (np.median(heights) if len(heights) else 20) / height), SIDE)
    left, top = rng.integers(0, SIDE - span + 1, 2)
    method = cv2.INTER_AREA if span > 1.5 * WINDOW else cv2.INTER_LINEAR
    window = cv2.resize(scene.picture[top : top + span, left : left + span], (WINDOW, WINDOW), interpolation=method)
    points = (scene.frames[:, 0] - (left, top) + 0.5) * WINDOW / span - 0.5
    wanted = (
        (scene.letters != NO_LETTER) & (scene.visible > 0.4) & (np.abs(points - WINDOW / 2).max(axis=1) < WINDOW * 0.55)
    )
    return even_contrast(window), _targets(points[wanted], heights[wanted] * WINDOW / span, scene.visible[wanted])


def _targets(points: Floats, heights: Floats, visible: Floats) -> Floats:
    """Planes of heat, offset across, offset down, size, and how much each output counts."""
    if not len(points):
        return np.stack([np.full((len(_CENTRES),) * 2, value, np.float32) for value in (0, 0, 0, 0, 1)])
    across, down = points[:, 0, None, None] - _CENTRES, points[:, 1, None, None] - _CENTRES[:, None]
    nearest = (across**2 + down**2).argmin(axis=0)
    across, down, height = points[nearest, 0] - _CENTRES, points[nearest, 1] - _CENTRES[:, None], heights[nearest]
    bump = np.exp(-(across**2 + down**2) / (2 * np.maximum(0.2 * height, 2.3) ** 2))
    whole = (visible > 0.85) & (np.abs(points - WINDOW / 2).max(axis=1) < WINDOW / 2 - 0.4 * heights)
    clear = whole[nearest] & (height >= HEIGHTS[0]) & (height <= HEIGHTS[1])
    out_of_range = (height < 0.7 * HEIGHTS[0]) | (height > 1.3 * HEIGHTS[1])
    heat, counts = np.minimum(1.7 * bump, 1) * clear, clear | out_of_range | (bump < 0.03)
    return np.array([heat, across / STRIDE, down / STRIDE, np.log(height / USUAL_HEIGHT), counts], np.float32)
