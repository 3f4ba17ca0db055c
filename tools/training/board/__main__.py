"""Rebuild a board network: `python -m tools.training.board finder` or `squares`."""

from pathlib import Path

import click
import cv2
import numpy as np

import vision.board
from tools.training.board.finder import Finder, FinderLesson
from tools.training.board.pool import fill_pool
from tools.training.board.squares import SquareReader, SquaresLesson
from tools.training.loop import export, train

MODELS = Path(vision.board.__file__).parent / "models"


@click.command()
@click.argument("name", type=click.Choice(["finder", "squares"]))
@click.option("--minutes", default=30.0, show_default=True, help="CPU time to train for.")
@click.option("--scenes", default=5000, show_default=True, help="How many boards to render and learn from.")
@click.option("--rate", default=4e-3, show_default=True, help="The peak learning rate.")
@click.option("--seed", default=0, show_default=True)
@click.option("--work", type=click.Path(path_type=Path), default="build/board", help="Keeps scenes and checkpoints.")
def main(name: str, minutes: float, scenes: int, rate: float, seed: int, work: Path) -> None:
    """Train a network, from its checkpoint if the work folder has one, and write it into the package."""
    cv2.setNumThreads(1)
    rng, pool = np.random.default_rng(seed), fill_pool(work / "scenes", scenes)
    model = Finder() if name == "finder" else SquareReader()
    lesson = FinderLesson(rng, pool) if name == "finder" else SquaresLesson(rng, pool)
    train(model, lesson, minutes=minutes, checkpoint=work / f"{name}.pt", rate=rate, muon=True)
    export(model, (1, 3, 256, 256), MODELS / f"{name}.onnx", any_size=True)


if __name__ == "__main__":
    main()
