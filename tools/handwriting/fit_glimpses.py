"""Fit glimpses.npz, which tells from the recogniser's inner features whether a line is upside down, or is print.

sudo apt install $(python -m tools.training.fonts)
npm install --prefix FOLDER $(cat tools/handwriting/fonts.txt)
python -m tools.handwriting.fit_glimpses FOLDER
"""

from collections.abc import Sequence
from pathlib import Path

import click
import cv2
import numpy as np
from numpy.random import Generator

from device.fonts import font_path
from tools.handwriting import pen, samples
from tools.training.fonts import font_paths
from vision.handwriting import glimpses, ink
from vision.handwriting.networks import Recogniser
from vision.network import sigmoid
from vision.reading import Image

LINES, PRINTED_SHARE = 6000, 0.35
PENALTY, STEPS = 60, 12
"""On the squares of the weights, and the steps of Newton's method."""
LIKE_A_HAND = "ComicNeue", "Andika", "Quicksand"
"""Print that neat handwriting resembles too closely."""


def some_line(rng: Generator, text: str, hands: Sequence[Path], types: Sequence[Path], *, printed: bool) -> Image:
    """As the reader lifts it, from a close-up or from the few pixels that it has under the stand."""
    case = (str.lower, str.capitalize, str.upper)[rng.integers(3)]
    if printed:
        strokes = pen.write(rng, types[int(rng.integers(len(types)))], case(text), 0)
    elif rng.random() < 0.35:
        neat = font_path("handwriting") if rng.random() < 0.2 else hands[int(rng.integers(len(hands)))]
        strokes = pen.write(rng, neat, case(text), rng.uniform(0, 1.5))
    else:
        strokes = samples.handwritten(rng, hands, text)[0]
    scale = rng.uniform(0.2, 0.7)
    few = cv2.resize(strokes, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return samples.photographed(rng, cv2.resize(few, strokes.shape[::-1]) / few.max())


def examples(rng: Generator, hands: Sequence[Path]) -> tuple[Image, Image]:
    """Each line's summary, and whether it is upside down and whether it is printed."""
    types = [font for font in font_paths() if not font.stem.startswith(LIKE_A_HAND)]
    recogniser, words, summaries = Recogniser(), samples.training_words(), []
    truths = rng.random((LINES, 2)) < (0.5, PRINTED_SHARE)
    with click.progressbar(truths.tolist(), label="Drawing lines") as lines:
        for upside_down, printed in lines:
            lifted = some_line(rng, samples.some_text(rng, words), hands, types, printed=printed)
            strip = ink.to_strip(np.rot90(lifted, 2 * upside_down))
            summaries.append(glimpses.summary(recogniser(strip).features))
    return np.array(summaries), truths


def fit(summaries: Image, truths: Image) -> Image:
    """Logistic regression. The last weight is the bias."""
    mean, spread = summaries.mean(axis=0), summaries.std(axis=0) + 1e-3
    inputs = np.pad((summaries - mean) / spread, ((0, 0), (0, 1)), constant_values=1)
    weights = np.zeros(inputs.shape[1], np.float32)
    for _ in range(STEPS):
        chances = sigmoid(inputs @ weights)
        curvature = (inputs.T * (chances * (1 - chances))) @ inputs + PENALTY * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, inputs.T @ (chances - truths) + PENALTY * weights)
    return np.append(weights[:-1] / spread, weights[-1] - weights[:-1] @ (mean / spread)).astype(np.float32)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    summaries, truths = examples(np.random.default_rng(0), samples.find_fonts(folder))
    upside_down, printed = (fit(summaries, each) for each in truths.T)
    np.savez(str(glimpses.WEIGHTS), allow_pickle=False, upside_down=upside_down, printed=printed)


if __name__ == "__main__":
    main()
