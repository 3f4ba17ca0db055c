"""The network that tells pen from print, and its lessons. `vision.board.pen` reads its output."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from tools.training.board.brush import pick
from tools.training.board.scene import BAG, plan, random_tiles, render
from tools.training.camera import degrade
from tools.training.fonts import font_paths
from tools.training.loop import Forward, conv
from vision.board.evidence import BLANK_FACE
from vision.board.pen import beside_the_others, tile_faces
from vision.board.squares import look
from vision.lattice import Mask
from vision.network import Floats
from vision.reading import BLANK, Image

PHOTOS_EACH = 2
BOARDS, TILES_EACH = 24, 6
"""In a batch."""
TILES_IN_PLAY = (1, 2, 4, 6, 10, 20, 30)
"""Printed ones, beside a blank or two."""

Tiles = tuple[Image, Mask]
"""The faces that the square reader took for letters in one photo, and which of them are blanks."""


def pen_spotter() -> nn.Module:
    return nn.Sequential(
        conv(6, 24, 4, 2),
        conv(24, 32, 4, 2),
        conv(32, 48),
        conv(48, 64, 4, 2),
        conv(64, 96, 4, 2),
        conv(96, 96, 2),
        nn.Conv2d(96, 1, 1),
    )


def photographed_tiles(folder: Path, seed: int) -> list[Tiles]:
    """One set, rich in marked blanks, in several lights. It is drawn once, and kept in the folder."""
    path = folder / f"{seed}.npz"
    if not path.exists():
        rng = np.random.default_rng([2, seed])
        scene = render(rng, font_paths(), random_tiles(rng, 70, BAG + BLANK * 22), written_share=0.75)
        arrays = []
        for _ in range(PHOTOS_EACH):
            seen = look(degrade(rng, scene.picture, softness=2), plan(scene.picture))
            faces = scene.faces[seen.shows_letter]
            arrays += [tile_faces(seen, seen.shows_letter)[faces > 0], faces[faces > 0] == BLANK_FACE]
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(partial := folder / f"{seed}.partial.npz", *arrays)
        partial.replace(path)
    with np.load(path) as saved:
        arrays = list(saved.values())
    return [(faces, blank) for faces, blank in zip(arrays[::2], arrays[1::2], strict=True) if not blank.all()]


class PenLesson:
    def __init__(self, rng: Generator, photos: Sequence[Tiles]) -> None:
        self.rng, self.photos = rng, photos

    def __call__(self, forward: Forward) -> Mapping[str, Tensor]:
        pictures, blank = map(np.concatenate, zip(*(self.examples() for _ in range(BOARDS)), strict=True))
        return {"pen": binary_cross_entropy_with_logits(forward(pictures).ravel(), torch.from_numpy(blank).float())}

    def examples(self) -> tuple[Floats, Mask]:
        """A few tiles of a board that has only as many blanks as a real one."""
        rng = self.rng
        faces, blank = pick(rng, self.photos)
        blanks = rng.permutation(np.flatnonzero(blank))[: pick(rng, (0, 1, 2, 2))]
        printed = rng.permutation(np.flatnonzero(~blank))[: pick(rng, TILES_IN_PLAY)]
        in_play = np.concatenate([blanks, printed])
        tinted = faces[in_play][..., rng.permutation(3) if rng.random() < 0.2 else slice(None)]
        return beside_the_others(tinted)[:TILES_EACH], blank[in_play][:TILES_EACH]
