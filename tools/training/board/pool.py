"""Scenes are rendered once and kept, since one takes as long to draw as to learn from four times."""

from dataclasses import asdict
from pathlib import Path

import cv2
import numpy as np

from tools.training.board.brush import pick
from tools.training.board.scene import Scene, random_tiles, render
from tools.training.fonts import font_paths
from vision.board.layout import CENTRE

NOTES = (0, 0, 0, 0, 0, 1, 2, 3)
"""How many notes lie on a board, each count as likely as the next."""


def fill_pool(folder: Path, count: int) -> list[Path]:
    """Render whichever of the first `count` scenes the folder lacks."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{seed}.npz" for seed in range(count)]
    for seed, path in enumerate(paths):
        if not path.exists():
            rng = np.random.default_rng(seed)
            tiles = random_tiles(rng, pick(rng, (5, 30, 60, 80, 100, 100, 120, 140)))
            if rng.random() < 0.7:
                del tiles[CENTRE]  # or the star would hardly ever be seen
            scene = render(rng, font_paths(), tiles, hand=rng.random() < 0.1, notes=pick(rng, NOTES))
            saved = cv2.imencode(".jpg", scene.picture, [cv2.IMWRITE_JPEG_QUALITY, 90])[1]
            np.savez(partial := folder / "partial.npz", **{**asdict(scene), "picture": saved})
            partial.replace(path)
    return paths


def load_scene(path: Path, flags: int = cv2.IMREAD_COLOR) -> Scene:
    with np.load(path) as saved:
        return Scene(**{**saved, "picture": cv2.imdecode(saved["picture"], flags)})
