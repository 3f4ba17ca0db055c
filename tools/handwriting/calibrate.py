"""Fit the numbers of `Calibration` to half of some crops of real words, and check them on the other half.

python -m tools.handwriting.calibrate ../shared/photos/ink
"""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import click
import numpy as np

from device.games.confabulation.reader.lists import SUGGESTED_WORDS
from engine.words.lexicon import Lexicon
from vision.handwriting.boxes import Box
from vision.handwriting.crops import word_in_crop
from vision.handwriting.evidence import Calibration, Evidence, gather
from vision.handwriting.form import Form
from vision.handwriting.ink import to_grey
from vision.handwriting.lines import LineReader
from vision.handwriting.networks import Recogniser
from vision.handwriting.prior import LISTED, Prior
from vision.handwriting.ranking import Ranker
from vision.handwriting.vocabulary import Floats, Vocabulary
from vision.photo import load_photo

BANDS = 0, 0.5, 0.8, 0.9, 0.97, 1
ANSWERS, ANSWERS_AMONG = 200, 20_000
START = 1.0, -10.0, 0.5, 0.0
"""Not the shipped numbers, so that nothing of an earlier fit is carried over."""
FIRST_STEPS, ROUNDS = (0.1, 1.0, 0.1, 0.1), 20


@dataclass(frozen=True)
class Sample:
    evidence: Evidence
    log_priors: Floats
    is_right: Floats
    held_out: bool

    def chances(self, calibration: Calibration) -> Floats:
        return self.evidence.chances(self.log_priors, calibration)


def is_held_out(form: str) -> bool:
    """All the words of one written page fall in the same half."""
    return zlib.crc32(form.encode()) % 4 < 2


def samples(folder: Path) -> list[Sample]:
    """Each word is read as in a game: with a made-up category, whose list of answers holds most of the words."""
    lexicon, recogniser, rng = Lexicon(), Recogniser(), np.random.default_rng(0)
    words = lexicon.everyday_words(SUGGESTED_WORDS)
    vocabulary, found = Vocabulary(words, lexicon.is_known), []
    for truth in map(json.loads, (folder / "truth.jsonl").read_text().splitlines()):
        grey, written = to_grey(load_photo(folder / truth["file"])), truth["words"][0].upper()
        answers = [words[rank] for rank in rng.integers(ANSWERS_AMONG, size=ANSWERS)]
        ranker = Ranker(vocabulary, Prior(dict.fromkeys(answers + [written] * (rng.random() < LISTED), 1)))
        reader = LineReader(grey, recogniser, ranker, Form(()), tight=True)
        marks = [mark for mark in reader.read(word_in_crop(grey) or Box.whole(grey)) if mark.is_word]
        if len(marks) == 1:
            evidence = gather(reader.settled(marks[0], ranker).looks)
            log_priors, objections = ranker.weigh(evidence)
            is_right = np.array([text == written for text in evidence.texts], float)
            found.append(Sample(evidence, log_priors + objections, is_right, is_held_out(truth["form"])))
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
    numbers = np.array(START)
    for shortening in range(ROUNDS):
        for step in np.diag(FIRST_STEPS) * 0.9**shortening:
            numbers = min(numbers, numbers + step, numbers - step, key=lambda each: surprise(some, Calibration(*each)))
    return Calibration(*numbers.round(2).tolist())


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    every = samples(folder)
    held_out, seen = ([sample for sample in every if sample.held_out is half] for half in (True, False))
    click.echo(f"Fitting to {len(seen)} words, and checking on {len(held_out)} others")
    for name, calibration in ("Shipped", Calibration()), ("Fitted", fitted(seen)):
        click.echo(f"{name}: {calibration}\n  log loss {surprise(held_out, calibration):.3f}")
        chances = [sample.chances(calibration) for sample in held_out]
        best = np.array([each.max() for each in chances])
        right = np.array([sample.is_right[each.argmax()] for sample, each in zip(held_out, chances, strict=True)])
        for low, high in pairwise(BANDS):
            within = (low < best) & (best <= high)
            click.echo(f"  chance {low} to {high}: {right[within].sum():.0f} right of {within.sum()}")


if __name__ == "__main__":
    main()
