"""Fit the numbers of `Calibration` to crops of real words, and check them on forms that the fit did not see.

python -m tools.handwriting.calibrate ../shared/photos/ink
"""

import json
import zlib
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from itertools import pairwise
from pathlib import Path

import click
import numpy as np

from device.games.confabulation.reader.lists import SUGGESTED_WORDS
from engine.words.lexicon import Lexicon
from vision.handwriting.boxes import Box
from vision.handwriting.crops import word_in_crop
from vision.handwriting.form import Form
from vision.handwriting.ink import to_grey
from vision.handwriting.lines import LineReader
from vision.handwriting.networks import Recogniser
from vision.handwriting.ranking import Calibration, Evidence, Ranker, gather
from vision.handwriting.vocabulary import Floats, Vocabulary
from vision.photo import load_photo

BANDS = 0, 0.5, 0.8, 0.92, 0.97, 1
FIRST_STEPS, ROUNDS = (0.08, 0.04, 0.08, 1.0, 0.08, 0.1), 6


@dataclass(frozen=True)
class Sample:
    evidence: Evidence
    log_priors: Floats
    is_right: Floats
    held_out: bool

    def chances(self, calibration: Calibration) -> Floats:
        return self.evidence.chances(self.log_priors, calibration)


def samples(folder: Path) -> list[Sample]:
    lexicon, recogniser = Lexicon(), Recogniser()
    ranker, found = Ranker(Vocabulary(lexicon.everyday_words(SUGGESTED_WORDS), lexicon.is_known)), []
    for truth in map(json.loads, (folder / "truth.jsonl").read_text().splitlines()):
        grey = to_grey(load_photo(folder / truth["file"]))
        reader = LineReader(grey, recogniser, ranker, Form(()), tight=True)
        words = [mark for mark in reader.read(word_in_crop(grey) or Box.whole(grey)) if mark.is_word]
        if len(words) == 1:
            evidence = gather(reader.settled(words[0], ranker).looks)
            priors = ranker.priors(evidence.texts, evidence.lenient)
            is_right = np.array([text == truth["words"][0].upper() for text in evidence.texts], float)
            found.append(Sample(evidence, np.log(priors), is_right, zlib.crc32(truth["form"].encode()) % 3 == 0))
    return found


def surprise(some: Sequence[Sample], calibration: Calibration) -> float:
    """The mean log loss. A truth that was not proposed has what the proposals leave."""
    losses = []
    for sample in some:
        chances = sample.chances(calibration)
        losses.append(-np.log(1e-9 + (chances @ sample.is_right if sample.is_right.any() else 1 - chances.sum())))
    return float(np.mean(losses))


def fitted(some: Sequence[Sample]) -> Calibration:
    """By trying each number a step higher and lower, with ever shorter steps."""
    numbers = np.array(astuple(Calibration()))
    for shortening in range(ROUNDS):
        for step in np.diag(FIRST_STEPS) * 0.75**shortening:
            numbers = min(numbers, numbers + step, numbers - step, key=lambda each: surprise(some, Calibration(*each)))
    return Calibration(*numbers.round(2).tolist())


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    every = samples(folder)
    held_out = [sample for sample in every if sample.held_out]
    for name, calibration in ("Shipped", Calibration()), ("Fitted", fitted([s for s in every if not s.held_out])):
        click.echo(f"{name}: {calibration}\n  log loss {surprise(held_out, calibration):.3f} on {len(held_out)} words")
        chances = [sample.chances(calibration) for sample in held_out]
        best = np.array([each.max() for each in chances])
        right = np.array([sample.is_right[each.argmax()] for sample, each in zip(held_out, chances, strict=True)])
        for low, high in pairwise(BANDS):
            within = (low < best) & (best <= high)
            click.echo(f"  chance {low} to {high}: {right[within].sum():.0f} right of {within.sum()}")


if __name__ == "__main__":
    main()
