"""Make scrawl.onnx: the recogniser that build_models.py wrote, tuned on made-up handwriting. It sees no real ink.

npm install --prefix FOLDER $(cat tools/handwriting/fonts.txt)
python -m tools.handwriting.tune_recogniser FOLDER
"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import click
import cv2
import numpy as np
import onnx
import torch
from numpy.random import Generator

from tools.handwriting import samples
from tools.handwriting.build_models import MODELS
from tools.handwriting.onnx_torch import Graph
from vision.handwriting.ink import to_strip
from vision.handwriting.networks import as_input
from vision.reading import Image

STEM = "p2o.pd_op.add.20.0"
"""The layers up to here only find strokes, and would cost a quarter of the time."""
BATCH, BATCHES_SORTED = 12, 16
WARM_UP, DECAY = 40, 1300
"""Steps over which the learning rate rises, and over which it falls to a tenth."""
RATE = 6e-4
"""Each tensor's learning rate as a share of its own size, since the graph has no normalising layers left."""
AVERAGING = 0.01
"""The share of the saved weights that each step replaces."""
LETTER_WIDTHS, WIDEST = (11, 24), 260
"""Pixels. Lines are squeezed or stretched to within these."""


def batches(rng: Generator, fonts: list[Path]) -> Iterator[tuple[Image, list[str]]]:
    """Lines of about one width, stretched to exactly one."""
    words = samples.training_words()
    while True:
        lines = []
        for _ in range(BATCH * BATCHES_SORTED):
            ink, text = samples.handwritten(rng, fonts, samples.some_text(rng, words), dressed=True)
            lifted = samples.photographed(rng, ink)
            width = np.clip(lifted.shape[1], *np.multiply(LETTER_WIDTHS, len(text) + 1)) * rng.uniform(0.85, 1.05)
            lines.append((int(min(width, WIDEST)), lifted, text))
        lines.sort(key=lambda line: line[0])
        for start in BATCH * rng.permutation(BATCHES_SORTED):
            some = lines[start : start + BATCH]
            width = some[BATCH // 2][0]
            strips = [to_strip(cv2.resize(lifted, (width, len(lifted)))) for _, lifted, _ in some]
            yield np.concatenate([as_input(strip) for strip in strips]), [text for _, _, text in some]


def ctc_loss(logits: Any, texts: list[str], characters: str) -> Any:
    """Either case of a letter is right: many fonts draw small letters as capitals."""
    folded = [0, *(characters.index(each.lower() if each.isascii() else each) + 1 for each in characters)]
    chances = torch.zeros_like(logits).index_add(2, torch.tensor(folded), logits.softmax(2))
    targets = torch.tensor([characters.index(each) + 1 for text in texts for each in text.lower()])
    lengths = [logits.shape[1]] * len(texts), [len(text) for text in texts]
    return torch.nn.functional.ctc_loss((chances + 1e-12).log().transpose(0, 1), targets, *lengths, zero_infinity=True)


@click.command(help=__doc__)
@click.argument("fonts", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--steps", type=click.IntRange(1, DECAY), default=250, show_default=True)
def main(fonts: Path, steps: int) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    original = onnx.load(MODELS / "recogniser.onnx")
    graph, characters = Graph(original, STEM), original.metadata_props[0].value
    groups = [{"params": [each], "lr": RATE * float(each.detach().std())} for each in graph.weights.values()]
    optimiser = torch.optim.Adam(groups, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / WARM_UP, 1.1 - step / DECAY))
    averaged = {name: each.detach().clone() for name, each in graph.weights.items()}
    losses = []
    for step, (pictures, texts) in enumerate(
        islice(batches(np.random.default_rng(0), samples.find_fonts(fonts)), steps), 1
    ):
        logits = graph(torch.from_numpy(pictures))
        loss = ctc_loss(logits, texts, characters)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(graph.weights.values(), 1.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        for name, each in graph.weights.items():
            averaged[name].lerp_(each.detach(), AVERAGING)
        if step % 50 == 0 or step == steps:
            click.echo(f"Step {step}: loss {np.mean(losses[-50:]):.3f}")
            onnx.save(graph.with_weights(averaged), MODELS / "scrawl.onnx")


if __name__ == "__main__":
    main()
