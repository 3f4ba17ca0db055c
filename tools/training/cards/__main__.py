"""Rebuilds the networks of `vision.cards`, from renders in 79 fonts.

    pip install -r tools/training/requirements.txt
    sudo apt install $(python -m tools.training.fonts) $(python -m tools.training.cards.fonts)
    python -m tools.training.cards finder --minutes 10
    python -m tools.training.cards classifier --minutes 19

The first run renders 6,000 scenes (1.6 GB). Runs are bounded by CPU time, so results vary: measure again.
"""

import pickle
from functools import partial
from pathlib import Path

import click
import cv2
import numpy as np
from torch import nn

from tools.training.cards import classifier, finder
from tools.training.cards.fonts import card_fonts
from tools.training.cards.scenes import Scene, jumble
from tools.training.loop import export, train
from vision.cards.letters import CROP_PIXELS

MODELS = Path(__file__).resolve().parents[3] / "vision" / "cards"
SCENES_PER_SHEAF = 500


def sheaf(work: Path, seed: int) -> list[Scene]:
    """Rendered once, and kept for both networks."""
    path = work / f"scenes-{seed}.pickle"
    if not path.exists():
        rng = np.random.default_rng(seed)
        path.write_bytes(pickle.dumps([jumble(rng, card_fonts()) for _ in range(SCENES_PER_SHEAF)]))
    scenes: list[Scene] = pickle.loads(path.read_bytes())
    return scenes


@click.command()
@click.argument("network", type=click.Choice(["finder", "classifier"]))
@click.option("--minutes", default=15.0, show_default=True, help="CPU time to train for.")
@click.option("--sheaves", default=12, show_default=True, help=f"Lots of {SCENES_PER_SHEAF} scenes, 130 MB each.")
@click.option("--work", type=Path, default="build/cards", show_default=True, help="Keeps scenes and checkpoints.")
def main(network: str, minutes: float, sheaves: int, work: Path) -> None:
    """Train a network, from its checkpoint if there is one, and put it in the package."""
    cv2.setNumThreads(1)
    work.mkdir(parents=True, exist_ok=True)
    scenes = [scene for seed in range(sheaves) for scene in sheaf(work, seed)]
    model: nn.Module
    if network == "finder":
        model, lesson, side = finder.Finder(), finder.lesson, finder.WINDOW
    else:
        model, lesson, side = classifier.build_classifier(), classifier.lesson, CROP_PIXELS
    train(model, partial(lesson, np.random.default_rng(), scenes), minutes=minutes, checkpoint=work / f"{network}.pt")
    export(model, (2, 1, side, side), MODELS / f"{network}.onnx", any_size=network == "finder")


if __name__ == "__main__":
    main()
