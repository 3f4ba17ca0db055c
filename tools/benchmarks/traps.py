"""Drawn lists, each with an underlined heading, a scribbled-out word, two misspellings and a stray.

python -m tools.benchmarks.traps FONT...
"""

import string
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice
from pathlib import Path

import click
import cv2
import numpy as np
from numpy.random import Generator

from device.games.confabulation.reader.table import TableReader
from engine.confabulation.referee import Referee
from engine.words.categories.judge import category_answers
from engine.words.lexicon import Lexicon
from engine.words.text import letters_of
from tools.handwriting import pen
from tools.training.camera import blur
from vision.reading import Image

CATEGORIES = "animals", "fruit", "countries", "sports", "furniture", "drinks", "flowers", "jobs", "vehicles", "fish"
HEADINGS = "Zoo trip", "Good ones", "Mine", "Saturday", "Quick picks", "Yummy", "Top ten", "Best guesses", "Odd jobs"
USUAL_ANSWERS = 60
SCRIBBLES = "zigzag", "loops", "scribble"
VOWELS = "AEIOU"


@dataclass(frozen=True)
class Trap:
    photo: Image
    category: str
    answers: list[str]
    """As they are written."""


def misspelled(rng: Generator, lexicon: Lexicon, word: str) -> str:
    """With a letter doubled or dropped, two swapped, or the wrong vowel."""
    while True:
        at = int(rng.integers(1, len(word) - 1))
        here, after = word[at], word[at + 1]
        slips = [2 * here + after, after, after + here]
        if here in VOWELS:
            slips += [vowel + after for vowel in rng.choice(list(VOWELS), 3)]
        if not lexicon.is_known(text := word[:at] + str(rng.choice(slips)) + word[at + 2 :]):
            return text


def strays(answers: Sequence[str], common: set[str]) -> list[str]:
    """Common words that are one letter from an answer."""
    near = {
        answer[:at] + letter + answer[at + 1 :]
        for answer in answers
        for at in range(len(answer))
        for letter in string.ascii_uppercase
    }
    return sorted(word for word in near & common - set(answers) if len(word) > 3)


def traps(rng: Generator, lexicon: Lexicon, fonts: Sequence[Path]) -> Iterator[Trap]:
    common = set(lexicon.everyday_words(6000))
    for font in cycle(fonts):
        category = str(rng.choice(CATEGORIES))
        weights = category_answers(lexicon, category)
        usual = sorted(filter(str.isalpha, weights), key=lambda word: -weights[word])[:USUAL_ANSWERS]
        struck, first, second, *right = rng.choice([word for word in usual if len(word) > 4], 5, replace=False).tolist()
        answers = [*right, misspelled(rng, lexicon, first), misspelled(rng, lexicon, second)]
        answers.append(str(rng.choice(strays(usual, common))))
        inks = [pen.write(rng, font, answer.lower()) for answer in answers]
        inks.append(pen.cross_out(rng, pen.write(rng, font, struck.lower()), str(rng.choice(SCRIBBLES))))
        heading = pen.underline(rng, pen.write(rng, font, str(rng.choice(HEADINGS))))
        page = pen.page([[heading, *(inks[at] for at in rng.permutation(len(inks)))]], ruled=rng.random() < 0.4)
        turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(-3, 3), rng.uniform(0.55, 0.9))
        yield Trap(
            blur(rng, cv2.warpAffine(page, turn, (900, 900), borderMode=cv2.BORDER_REPLICATE), 0.7), category, answers
        )


@click.command(help=__doc__)
@click.argument("fonts", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--lists", default=40, show_default=True)
def main(fonts: tuple[Path, ...], lists: int) -> None:
    lexicon, counts = Lexicon(), Counter[str]()
    reader = TableReader(lexicon)
    for trap in islice(traps(np.random.default_rng(1), lexicon, fonts), lists):
        counts["written"] += len(trap.answers)
        found = reader.read(trap.photo, Referee(lexicon, trap.category))
        for answer in chain.from_iterable(each.answers for each in found):
            if not answer.aside:
                is_right = letters_of(answer.text) in trap.answers
                counts[f"{'right' if is_right else 'wrong'} and {'sure' if answer.sure else 'marked'}"] += 1
    click.echo(", ".join(f"{count} {name}" for name, count in counts.most_common()))


if __name__ == "__main__":
    main()
