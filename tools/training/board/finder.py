"""The network that marks a board's squares in a photo, and its lessons. `vision.board.marks` reads its output."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import interpolate

from tools.training.board import clutter
from tools.training.board.brush import pick
from tools.training.board.pool import load_scene
from tools.training.board.scene import Scene, photograph, viewpoint
from tools.training.camera import degrade
from tools.training.fonts import font_paths
from tools.training.loop import Forward, conv
from vision.board.layout import SIZE, SQUARE_KINDS
from vision.board.marks import STRIDE
from vision.glyphs import evenly_lit
from vision.lattice import centres, placement, project
from vision.network import Floats

CROP = 160
BATCH = 12
TABLES = 200


class Finder(nn.Module):
    """A small U-net. Every fourth pixel gets: near a centre, in the grid, premium, and the way to the centre."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(conv(3, 16, 4, 2), conv(16, 32, 4, 2))
        self.middle = nn.Sequential(conv(32, 48, 4, 2), conv(48, 48))
        self.coarse = nn.Sequential(conv(48, 64, 4, 2), conv(64, 64), conv(64, 64), conv(64, 48))
        self.join = nn.Sequential(conv(48, 48), conv(48, 32, 1))
        self.head = nn.Sequential(conv(32, 32), nn.Conv2d(32, 5, 1))

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.fine(pictures)
        middle = self.middle(fine)
        middle = self.join(middle + interpolate(self.coarse(middle), scale_factor=2.0))
        marks: Tensor = self.head(fine + interpolate(middle, scale_factor=2.0))
        return marks


class FinderLesson:
    def __init__(self, rng: Generator, pool: Sequence[Path]) -> None:
        self.rng = rng
        self.scenes = [load_scene(path, cv2.IMREAD_REDUCED_COLOR_2) for path in pool[:3000]]
        self.tables = [cv2.resize(clutter.table(rng, font_paths()), (2 * CROP, 2 * CROP)) for _ in range(TABLES)]

    def __call__(self, forward: Forward) -> Mapping[str, Tensor]:
        pictures, targets = map(np.stack, zip(*(self.example() for _ in range(BATCH)), strict=True))
        marks, wanted = forward(pictures), torch.from_numpy(targets)
        near, inside = wanted[:, :1], wanted[:, 1:2]
        premium = cross_entropy(marks[:, 2:3], wanted[:, 2:3], reduction="none")
        return {
            "centre": 3 * cross_entropy(marks[:, :1], near),
            "inside": cross_entropy(marks[:, 1:2], inside),
            "premium": (premium * near).sum() / (near.sum() + 1),
            "way": ((marks[:, 3:] - wanted[:, 3:]).abs() * near).sum() / (near.sum() + 1) / 2,
        }

    def example(self) -> tuple[Floats, Floats]:
        rng = self.rng
        scene, pitch = pick(rng, self.scenes), float(np.exp(rng.uniform(np.log(8), np.log(30))))
        view = viewpoint(rng, pitch, steepest=62 if pitch > 12 else 45)
        x, y = CROP / 2 - project(view, rng.uniform(-1, SIZE + 1, 2) + rng.normal(0, 1.5, 2))
        view = placement(x, y) @ view
        if rng.random() < 0.05:
            view = placement(20 * CROP, 0) @ view
        over = 2 if pitch < 16 else 1
        larger = placement(over / 2 - 0.5, over / 2 - 0.5, over)
        photo = photograph(scene.picture, larger @ view, pick(rng, self.tables)[: over * CROP, : over * CROP])
        photo = degrade(rng, cv2.resize(photo, (CROP, CROP), interpolation=cv2.INTER_AREA), min(pitch / 16, 1.2))
        return evenly_lit(photo), _targets(scene, view)


def _targets(scene: Scene, view: Floats) -> Floats:
    """What the network should say. A tile hides its square's colour, so there it should say that it cannot tell."""
    pixels = centres(CROP // STRIDE, CROP // STRIDE) * STRIDE - 0.5
    places = project(np.linalg.inv(view), pixels)
    middles = np.floor(places) + 0.5
    columns, rows = np.clip(middles, 0, SIZE - 1).astype(int).transpose(2, 0, 1)
    inside = np.abs(places - SIZE / 2).max(axis=2) < SIZE / 2
    clear = scene.hidden[rows, columns] < 0.6
    near = np.exp(-((places - middles) ** 2).sum(axis=2) / (2 * 0.22**2)) * inside * clear
    way = np.clip((project(view, middles) - pixels) / STRIDE, -5, 5)
    premium = (SQUARE_KINDS[rows, columns] > 0) * 1.0
    premium[scene.faces[rows, columns] > 0] = 0.5
    return np.stack([near, inside, premium, way[..., 0], way[..., 1]]).astype(np.float32)
