"""Train the small network that tells, from the recogniser's inner features, where a line is crossed out.

It learns from drawn words alone. Install the fonts with `sudo apt install` and the packages in FONTS.
"""

from pathlib import Path

import click
import cv2
import numpy as np
import torch
from numpy.random import Generator

from engine.words.lexicon import Lexicon
from tools.handwriting import pen, scrawl
from tools.handwriting.build_models import MODELS
from tools.training.camera import degrade
from vision.handwriting.boxes import Box
from vision.handwriting.ink import lift, to_strip
from vision.handwriting.networks import FRAME_WIDTH, Recogniser
from vision.reading import Image

FONTS = {
    "fonts-breip": "Breip",
    "fonts-bwht": "BecauseWeOrganize-Regular BecauseWeLearn-Regular",
    "fonts-comic-neue": "ComicNeue-Regular ComicNeue-LightItalic",
    "fonts-dancingscript": "DancingScript-Regular DancingScript-Bold",
    "fonts-dkg-handwriting": "dkg dkgIt dkgBI",
    "fonts-ecolier-court": "Ecolier-court",
    "fonts-humor-sans": "Humor-Sans",
    "fonts-kaushanscript": "KaushanScript-Regular",
    "fonts-kristi": "Kristi",
    "fonts-rufscript": "Rufscript010",
    "fonts-sjfonts": "Delphine SteveHand",
    "fonts-tomsontalks": "TomsonTalks",
}
LINES, EPOCHS, HIDDEN = 12_000, 5, 64
UNLABELLED = -1
SCRAWLED = 0.3
"""The share of lines in a made-up hurried hand, whose own loops must not be taken for a scribble."""
UNDER_THE_STAND, PAPER_BESIDE = 0.55, 130
"""The share of lines that have as few pixels as the stand's camera gives them, and the pixels of paper at each end."""
KINDS = [*pen.CROSSINGS, *["line"] * 3, *["zigzag", "loops"] * 2]


def find_fonts(folder: Path) -> list[Path]:
    found = {path.stem: path for path in folder.rglob("*.[ot]tf")}
    if missing := [package for package, names in FONTS.items() if not set(names.split()) <= found.keys()]:
        raise click.ClickException(f"Fonts are missing. Run: sudo apt install {' '.join(missing)}")
    return [found[name] for names in FONTS.values() for name in names.split()]


def written_line(rng: Generator, font: Path, words: list[str]) -> tuple[Image, Image]:
    """One or two words, and for each column of pixels whether it is in a crossed-out word."""
    case = (str.lower, str.lower, str.title, str.upper)[rng.integers(4)]
    inks, labels, is_scrawled = [], [], rng.random() < SCRAWLED
    if rng.random() < 0.2:
        inks.append(pen.write(rng, font, str(rng.choice(["-", "*", "7.", "12)"]))))
        labels.append(np.full(inks[0].shape[1], UNLABELLED))
    for _ in range(rng.choice([1] * 7 + [2])):
        word = words[rng.integers(len(words))]
        ink = scrawl.write(rng, word.lower()) if is_scrawled else pen.write(rng, font, case(word), rng.uniform(0.3, 4))
        if rng.random() < 0.2:
            ink = cv2.dilate(ink, np.ones((rng.integers(2, 5),) * 2, np.uint8))
        elif rng.random() < 0.4 and pen.stroke_width(ink) > 4:
            ink = cv2.erode(ink, np.ones((2, 2), np.uint8))
        struck = rng.random() < 0.35
        ink = pen.cross_out(rng, ink, str(rng.choice(KINDS))) if struck else flourish(rng, ink)
        inks.append(ink)
        labels.append(np.pad(np.full(ink.shape[1] - 2 * pen.MARGIN, +struck), pen.MARGIN, constant_values=UNLABELLED))
    return pen.side_by_side(inks), np.concatenate(labels)


def flourish(rng: Generator, ink: Image) -> Image:
    """Level strokes that cross nothing out: an underline, a long bar on a t, or a drawn-out join."""
    width, chance = pen.stroke_width(ink) * rng.uniform(0.6, 1), rng.random()
    if chance < 0.15:
        return pen.draw(ink, np.array([10, ink.shape[1] - 10]), pen.BASELINE + rng.uniform(1, 14, 2), width)
    if chance < 0.4:
        xs = rng.uniform(0.1, 0.6) * ink.shape[1] + np.array([0, min(60, 0.3 * ink.shape[1])])
        return pen.draw(ink, xs, pen.BASELINE - rng.uniform(0, 38) + rng.normal(0, 2, 2), width)
    return ink


def photographed(rng: Generator, ink: Image) -> Image:
    """Between other lines, on plain, ruled or squared paper, as the reader would lift it from a photo."""
    rows = np.flatnonzero(ink.max(axis=1) > 0.3)
    top, bottom, pitch = rows[0], rows[-1], int(rng.integers(58, 110))
    tight = rng.random() < 0.25
    if not tight:
        for shift in (-pitch, pitch):
            moved = np.array([[1, 0, rng.uniform(-60, 60)], [0, 1, shift]])
            ink = np.maximum(ink, cv2.warpAffine(ink[:, ::-1], moved, ink.shape[::-1]))
    strength = rng.uniform(0.3, 0.95)
    ink = np.pad(ink, ((0, 0), (PAPER_BESIDE, PAPER_BESIDE))) * strength
    if rng.random() < 0.5:
        squared = rng.random() < 0.25
        pitch //= 2 if squared else 1
        first = pen.BASELINE + (rng.uniform(-6, 10) if rng.random() < 0.4 else rng.uniform(-40, 40))
        width, faint, tilt = rng.uniform(1, 2.5), strength * rng.uniform(0.15, 0.7), rng.normal(0, 8)
        for row in np.arange(first % pitch, pen.HEIGHT, pitch):
            ink = pen.draw(ink, np.array([0, ink.shape[1]]), np.array([row - tilt, row + tilt]), width, faint)
        if squared:
            ink[:, ::pitch] = np.maximum(ink[:, ::pitch], faint)
    height = (bottom - top) * (1 if tight else rng.uniform(1.05, 1.7))
    middle = (top + bottom) / 2 + (0 if tight else rng.normal(0, 3))
    slant = rng.uniform(-0.2, 0.9) * (rng.random() < 0.5)
    ink = cv2.warpAffine(ink, np.array([[1, -slant, slant * middle], [0, 1, 0]]), ink.shape[::-1], None, 1, 1)
    stretch = np.exp(rng.uniform(-0.35, 0.5))
    scale = rng.uniform(0.22, 0.5) if rng.random() < UNDER_THE_STAND else 1
    grey = cv2.resize((235 * (1 - ink)).astype(np.uint8), None, None, scale * stretch, scale, cv2.INTER_AREA)
    grey = degrade(rng, grey, 2.2 * scale)
    box = Box(grey.shape[1] / 2, scale * middle, grey.shape[1] - 2 * PAPER_BESIDE * scale * stretch, scale * height)
    return lift(grey, box, 38 if tight else 48)


def examples(rng: Generator, fonts: list[Path], words: list[str]) -> tuple[Image, Image]:
    recogniser, features, labels = Recogniser(), [], []
    with click.progressbar(range(LINES), label="Drawing lines") as lines:
        for _ in lines:
            ink, struck = written_line(rng, fonts[rng.integers(len(fonts))], words)
            lifted = photographed(rng, ink)
            seen = recogniser(to_strip(lifted)).features[1 : 1 + lifted.shape[1] // FRAME_WIDTH]
            columns = (np.arange(len(seen)) + 0.5) * FRAME_WIDTH * len(struck) / lifted.shape[1]
            wanted = struck[columns.astype(int)]
            features.append(seen[wanted != UNLABELLED].astype(np.float16))
            labels.append(wanted[wanted != UNLABELLED])
    return np.concatenate(features), np.concatenate(labels)


def fit(features: Image, labels: Image) -> dict[str, Image]:
    inputs, targets = torch.from_numpy(features).float(), torch.from_numpy(labels).float()
    mean, spread = inputs.mean(0), inputs.std(0) + 1e-3
    inputs.sub_(mean).div_(spread)
    hidden, out = torch.nn.Linear(inputs.shape[1], HIDDEN), torch.nn.Linear(HIDDEN, 1)
    model = torch.nn.Sequential(torch.nn.Dropout(0.2), hidden, torch.nn.ReLU(), out)
    optimiser = torch.optim.AdamW(model.parameters(), 2e-3, weight_decay=0.1)
    for epoch in range(EPOCHS):
        optimiser.param_groups[0]["lr"] = 2e-3 * (1 - epoch / EPOCHS)
        for batch in torch.split(torch.randperm(len(inputs)), 256):
            optimiser.zero_grad()
            loss = torch.nn.functional.binary_cross_entropy_with_logits(model(inputs[batch])[:, 0], targets[batch])
            torch.autograd.backward(loss)
            optimiser.step()
    weights = {
        "hidden": (hidden.weight / spread).T,
        "hidden_bias": hidden.bias - hidden.weight @ (mean / spread),
        "out": out.weight[0],
        "out_bias": out.bias,
    }
    return {name: tensor.detach().numpy() for name, tensor in weights.items()}


@click.command(help=__doc__)
@click.option("--fonts", type=click.Path(exists=True, path_type=Path), default="/usr/share/fonts", show_default=True)
def main(fonts: Path) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    words = [word for word in Lexicon().everyday_words(20_000) if 3 <= len(word) <= 10]
    weights = fit(*examples(np.random.default_rng(0), find_fonts(fonts), words))
    np.savez(MODELS / "crossings.npz", allow_pickle=False, **weights)


if __name__ == "__main__":
    main()
