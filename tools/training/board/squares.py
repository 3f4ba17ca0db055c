"""The network that reads a flattened board's squares, and its lessons. `vision.board.squares` reads its output."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, one_hot

from tools.training.board.brush import pick
from tools.training.board.pool import load_scene
from tools.training.board.scene import Scene, plan
from tools.training.camera import degrade
from tools.training.loop import Forward, conv
from vision.board.layout import FACES, SIZE
from vision.board.squares import FACE, HIDDEN, MIRRORED, MIRRORED_SHARE, OFFSET, PITCH, TURN, UPRIGHT_SHARE
from vision.glyphs import evenly_lit, flatten
from vision.lattice import centres, corners, placement, project, through, turned
from vision.network import Floats

PATCH = 7
"""Squares a side in one example."""
SCENES, PATCHES_EACH = 4, 2
WRITTEN_AS_LETTER = 0.35
"""A blank with a letter in pen may stand in for a lost tile. The network learns to waver, and so it is asked about."""


class SquareReader(nn.Module):
    """Takes squares with half a square of margin around them all, and gives one answer for each.

    The last layers see the neighbours, because a blank is known mostly by looking like the tiles beside it.
    """

    def __init__(self) -> None:
        super().__init__()
        self.shapes = nn.Sequential(
            conv(3, 16, 4, 2),
            conv(16, 32, 4, 2),
            conv(32, 32),
            conv(32, 64, 4, 2),
            conv(64, 64),
            conv(64, 96, 4, 2),
            conv(96, 96),
            nn.Conv2d(96, 160, 4, 2, bias=False),
            nn.BatchNorm2d(160),
            nn.ReLU(inplace=True),
        )
        self.neighbours = nn.Sequential(conv(160, 48, 1), conv(48, 64), conv(64, 64), conv(64, 160, 1))
        self.head = nn.Sequential(conv(160, 128, 1), nn.Conv2d(128, MIRRORED + 1, 1))

    def forward(self, pictures: Tensor) -> Tensor:
        shapes = self.shapes(pictures)
        answers: Tensor = self.head(shapes + self.neighbours(shapes))
        return answers


class SquaresLesson:
    def __init__(self, rng: Generator, pool: Sequence[Path]) -> None:
        self.rng, self.pool = rng, pool

    def __call__(self, forward: Forward) -> Mapping[str, Tensor]:
        scenes = [load_scene(pick(self.rng, self.pool)) for _ in range(SCENES)]
        examples = [self.example(scene) for scene in scenes for _ in range(PATCHES_EACH)]
        pictures, *labels = map(np.stack, zip(*examples, strict=True))
        faces, turns, offsets, hidden, written, mirrored = map(torch.from_numpy, labels)
        answers = forward(pictures)
        clear = hidden < 0.25
        tiles, letters = clear & (faces > 0), clear & (faces > 1)
        wanted = one_hot(faces.long() * clear, len(FACES)).float()
        in_pen = WRITTEN_AS_LETTER * (clear & (written > 0) & ~mirrored)[..., None]
        wanted = (wanted + in_pen * (one_hot(written.long(), len(FACES)) - wanted)).permute(0, 3, 1, 2)
        face = cross_entropy(answers[:, FACE], wanted, reduction="none", label_smoothing=0.002)
        some_letter = answers[:, FACE].logsumexp(dim=1) - answers[:, 2 : FACE.stop].logsumexp(dim=1)
        face = torch.where(letters & mirrored, some_letter, face)
        mirror = binary_cross_entropy_with_logits(answers[:, MIRRORED], mirrored.float(), reduction="none")
        turn = cross_entropy(answers[:, TURN], turns.long(), reduction="none")
        offset = (answers[:, OFFSET].permute(0, 2, 3, 1) - offsets).abs().sum(dim=3)
        return {
            "face": 2 * (face * (clear + 0.1 * (hidden > 0.9))).mean(),
            "turn": 0.6 * (turn * (letters & ~mirrored)).mean(),
            "mirror": 0.5 * (mirror * letters).mean(),
            "offset": 1.5 * (offset * tiles).mean(),
            "hidden": 0.5 * binary_cross_entropy_with_logits(answers[:, HIDDEN], hidden),
        }

    def example(self, scene: Scene) -> tuple[Floats, ...]:
        rng = self.rng
        quarters = 0 if rng.random() < UPRIGHT_SHARE else int(rng.integers(1, 4))
        places = np.clip(rng.integers(-2, SIZE - PATCH + 3, (2, 2)), 0, SIZE - PATCH).tolist()
        top, left = max(places, key=lambda at: np.count_nonzero(scene.faces[at[0] :, at[1] :][:PATCH, :PATCH]))
        window = np.s_[top : top + PATCH, left : left + PATCH]
        exact = placement(left, top)
        tops = (centres(SIZE, SIZE) + scene.offsets)[window]
        view = turned(exact @ self._misfit(scene.offsets[window][scene.faces[window] > 0]), PATCH, quarters)
        picture = flatten(scene.picture, plan(scene.picture) @ view, (-0.5, -0.5, PATCH + 1, PATCH + 1), PITCH)
        if rng.random() < 0.15:
            picture = np.ascontiguousarray(picture[..., rng.permutation(3)])
        offsets = project(np.linalg.inv(view), np.rot90(tops, quarters)) - centres(PATCH, PATCH)
        parts = (scene.faces, scene.turns, scene.hidden, scene.written)
        faces, turns, hidden, written = (np.rot90(part[window], quarters) for part in parts)
        if mirrored := rng.random() < MIRRORED_SHARE:
            picture, offsets = cv2.flip(picture, 1), np.fliplr(offsets) * (-1, 1)
            faces, turns, hidden, written = map(np.fliplr, (faces, turns, hidden, written))
        pixels = evenly_lit(degrade(rng, picture, softness=1.7))
        turns = (turns + 4 - quarters) % 4
        return pixels, faces, turns, offsets.astype(np.float32), hidden, written, np.full(faces.shape, mirrored)

    def _misfit(self, offsets: Floats) -> Floats:
        """The error in a grid that was fitted to the board, or to the faces of the tiles with these offsets."""
        lean = offsets.mean(axis=0) if len(offsets) else np.zeros(2)
        shift = lean * pick(self.rng, (0.1, 0.5, 1, 1)) + self.rng.normal(0, 0.04, 2)
        return through(corners(PATCH) + shift + self.rng.normal(0, 0.05, (4, 2)), PATCH)
