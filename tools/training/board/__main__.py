"""Rebuilds the networks of `vision.board`.

    pip install -r tools/training/requirements.txt
    sudo apt install $(python -m tools.training.fonts)
    python -m tools.training.board finder --minutes 10
    python -m tools.training.board squares --minutes 40
    python -m tools.training.board squares --fine-tune --minutes 13 --scenes 1200
    python -m tools.training.board pen --minutes 26 --scenes 3000

The pen network learns from what the squares network sees, so it comes last, in a fresh work folder. Runs are bounded
by CPU time, so results vary: measure again.
"""

from copy import deepcopy
from pathlib import Path

import click
import cv2
import numpy as np
from numpy.random import Generator
from torch import nn

import vision.board
from tools.training.board.finder import Finder, FinderLesson
from tools.training.board.pen import PenLesson, pen_spotter, photographed_tiles
from tools.training.board.pool import fill_pool
from tools.training.board.squares import SquareReader, SquaresLesson
from tools.training.loop import Lesson, blend, export, load_exported, train
from vision.board.squares import PITCH

MODELS = Path(vision.board.__file__).parent / "models"
RATE, FINE_TUNING_RATE = 4e-3, 4e-4
KEPT_SHARE = 0.3
"""Of the weights from before fine-tuning. A short run learns what is new, but blunts the letters a little."""
FIXED_LAYERS = 3
"""Of the square reader, when fine-tuning. They see only edges, and take much of the time."""


@click.command()
@click.argument("name", type=click.Choice(["finder", "squares", "pen"]))
@click.option("--minutes", default=30.0, show_default=True, help="CPU time to train for.")
@click.option("--scenes", default=5000, show_default=True, help="How many boards to render and learn from.")
@click.option("--rate", type=float, help=f"The peak learning rate: {RATE}, or {FINE_TUNING_RATE} when fine-tuning.")
@click.option("--fine-tune", is_flag=True, help="Start from the network in the package, not from random weights.")
@click.option("--seed", default=0, show_default=True)
@click.option("--work", type=click.Path(path_type=Path), default="build/board", help="Keeps scenes and checkpoints.")
def main(name: str, minutes: float, scenes: int, rate: float | None, fine_tune: bool, seed: int, work: Path) -> None:
    """Train a network, from its checkpoint if the work folder has one, and write it into the package."""
    cv2.setNumThreads(1)
    model, lesson = _course(name, np.random.default_rng(seed), work, scenes)
    if fine_tune:
        load_exported(model, MODELS / f"{name}.onnx")
        before = deepcopy(model)
        if isinstance(model, SquareReader):
            model.shapes[:FIXED_LAYERS].requires_grad_(False)
        train(model, lesson, minutes=minutes, checkpoint=work / f"{name}-tuned.pt", rate=rate or FINE_TUNING_RATE)
        blend(model, before, KEPT_SHARE)
    else:
        train(model, lesson, minutes=minutes, checkpoint=work / f"{name}.pt", rate=rate or RATE, muon=True)
    shape = (2, 6, PITCH, PITCH) if name == "pen" else (1, 3, 256, 256)
    export(model, shape, MODELS / f"{name}.onnx", any_size=name != "pen")


def _course(name: str, rng: Generator, work: Path, scenes: int) -> tuple[nn.Module, Lesson]:
    if name == "pen":
        photos = [photo for seed in range(scenes) for photo in photographed_tiles(work / "tiles", seed)]
        return pen_spotter(), PenLesson(rng, photos)
    pool = fill_pool(work / "scenes", scenes)
    return (Finder(), FinderLesson(rng, pool)) if name == "finder" else (SquareReader(), SquaresLesson(rng, pool))


if __name__ == "__main__":
    main()
