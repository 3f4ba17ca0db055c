"""The card reader's speed and accuracy on rendered photos, lettered in fonts that training never sees."""

import resource
import time
from collections import Counter
from statistics import median

import click
import cv2
import numpy as np

from device.cli.output import columns
from tools.training.cards.trials import KINDS, Trial
from tools.training.fonts import font_paths
from vision.cards import read_cards
from vision.reading import CardsReading

TARGET_SECONDS = 0.3


def mark(trial: Trial, reading: CardsReading) -> Counter[str]:
    """Hold each true card against the card read that is most like it, at any quarter turn."""
    seen = [np.rot90(np.array(card.glyphs), turns).ravel() for card in reading.cards for turns in range(4)]
    tally = Counter(letters=len(trial.cards) * trial.size**2)
    for card in trial.cards if seen else ():
        pairs = [list(zip(card, glyphs, strict=True)) for glyphs in seen]
        best = max(pairs, key=lambda pair: sum(letter == glyph.letter for letter, glyph in pair))
        right = sum(letter == glyph.letter for letter, glyph in best)
        if 2 * right > len(card):
            tally["right"] += right
            tally["asked"] += sum(not glyph.sure for _, glyph in best)
            tally["silent"] += sum(glyph.sure and letter != glyph.letter for letter, glyph in best)
    counts_agree = (len(reading.cards), len(reading.covered)) == (len(trial.cards), trial.covered)
    tally["exact"] = int(counts_agree and tally["right"] == tally["letters"])
    return tally


@click.command()
@click.option("--photos", type=click.IntRange(1), default=40, show_default=True, help="Of each kind.")
def main(photos: int) -> None:
    """Print a table of results. Exits 1 if a kind's median photo takes over 0.3 s of one core."""
    cv2.setNumThreads(1)
    table = [["kind", "photos exact", "letters right", "asked", "wrong yet sure", "median s", "slowest s"]]
    medians = []
    for number, kind in enumerate(KINDS):
        tally: Counter[str] = Counter()
        seconds = []
        for seed in range(photos):
            trial = kind(np.random.default_rng([number, seed]), font_paths(held_out=True))
            start = time.process_time()
            reading = read_cards(trial.photo, trial.size)
            seconds.append(time.process_time() - start)
            tally += mark(trial, reading)
        shares = [
            f"{tally[key] / tally['letters']:.2%}" if tally["letters"] else "" for key in ("right", "asked", "silent")
        ]
        medians.append(median(seconds))
        table.append(
            [kind.__name__, f"{tally['exact']}/{photos}", *shares, f"{medians[-1]:.3f}", f"{max(seconds):.3f}"]
        )
    click.echo(columns(table))
    click.echo(f"Peak memory, with the renderer: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    if max(medians) > TARGET_SECONDS:
        raise SystemExit(f"Slower than {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()
