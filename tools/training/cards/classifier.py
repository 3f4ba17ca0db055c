"""The network that names a letter and its quarter turn, and its lessons."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from tools.training.cards.pieces import NO_LETTER
from tools.training.cards.scenes import SIDE, Scene
from tools.training.loop import Forward, conv
from vision.cards.letters import CROP_PIXELS, NOTHING, TURNS, cut_letter
from vision.glyphs import normalise
from vision.network import Floats
from vision.reading import Image

BATCH = 96
SCENES_PER_BATCH = 26
CROPS_PER_SCENE = 4
SMALLEST_LETTER = 9
"""Pixels. Below this the rendered blur leaves nothing to learn from."""
FAINTEST_LETTER = 12
"""Grey levels. Learning from letters that glare or darkness has wiped out would make empty cells look like letters."""


def build_classifier() -> nn.Module:
    return nn.Sequential(
        conv(1, 16),
        conv(16, 32, 4, 2),
        conv(32, 32),
        conv(32, 64, 4, 2),
        conv(64, 64),
        conv(64, 96, 4, 2),
        nn.Flatten(),
        nn.Linear(96 * (CROP_PIXELS // 8) ** 2, 160, bias=False),
        nn.BatchNorm1d(160),
        nn.ReLU(),
        nn.Linear(160, NOTHING + 1),
    )


def lesson(rng: Generator, scenes: Sequence[Scene], forward: Forward) -> Mapping[str, Tensor]:
    chosen = [scenes[index] for index in rng.integers(len(scenes), size=SCENES_PER_BATCH)]
    crops, classes = zip(*(example for scene in chosen for example in examples(rng, scene)), strict=True)
    crops, classes = crops[:BATCH], classes[:BATCH]  # PyTorch plans anew for each size of batch
    signs = rng.choice(np.array([1, 1, 1, 1, -1], np.float32), (len(crops), 1, 1, 1))
    logits = forward(normalise(crops) * signs)
    return {"letter": functional.cross_entropy(logits, torch.tensor(classes), label_smoothing=0.002)}


def examples(rng: Generator, scene: Scene) -> list[tuple[Image, int]]:
    """Crops with their classes: mostly letters, cut as loosely as the reader will cut them."""
    heights = scene.heights
    shown = np.flatnonzero((scene.letters != NO_LETTER) & (scene.visible > 0.94) & (heights > SMALLEST_LETTER))
    if not len(shown):
        return []
    found = []
    for index in shown[rng.integers(len(shown), size=CROPS_PER_SCENE)]:
        turns = int(rng.integers(TURNS))
        frame, label = scene.frames[index], int(scene.letters[index]) * TURNS + turns
        if rng.random() < 0.17:
            frame, label = _not_a_letter(rng, scene, frame, heights), NOTHING
        crop = cut_letter(scene.picture, _loosened(rng, frame))
        if label == NOTHING or np.ptp(crop[9:-9, 9:-9]) > FAINTEST_LETTER:
            found.append((np.rot90(crop, -turns), label))
    return found


def _not_a_letter(rng: Generator, scene: Scene, model: Floats, heights: Floats) -> Floats:
    """A frame on writing or an empty cell, on a covered letter, or anywhere between letters."""
    cells = scene.letters != NO_LETTER
    kind = rng.random()
    hidden = cells & (scene.visible < 0.66) & (np.abs(scene.frames[:, 0] - SIDE / 2).max(axis=1) < SIDE / 2)
    pool = np.flatnonzero(~cells & (scene.visible > 0.9) if kind < 0.3 else hidden)
    frame = scene.frames[rng.choice(pool)] if kind < 0.55 and len(pool) else model
    readable = cells & ~hidden
    while (np.linalg.norm(scene.frames[readable, 0] - frame[0], axis=1) < 0.55 * heights[readable]).any():
        centre = model[0] + rng.normal(0, 1.2, 2) @ model[1:] if rng.random() < 0.5 else rng.uniform(0, SIDE, 2)
        frame = np.vstack([centre, model[1:]])
    return frame


def _loosened(rng: Generator, frame: Floats) -> Floats:
    x, y, size, aspect, angle, shear = rng.normal(0, (0.05, 0.05, 0.07, 0.05, 0.06, 0.03)) * rng.choice([1, 1, 1, 1.8])
    cos, sin = np.cos(angle), np.sin(angle)
    change = np.array([[cos, sin + shear], [-sin, cos]]) * np.exp([[size + aspect], [size - aspect]])
    return np.vstack([frame[0] + (x, y) @ frame[1:], change @ frame[1:]])
