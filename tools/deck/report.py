"""Play our deck against decks of random letters, with the exact search: `python -m tools.deck.report`."""

import csv
import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase

import click
import numpy as np

from engine.confabulation.arranging import Effort, OutOfEffortError
from engine.confabulation.cards import Hand
from engine.confabulation.deck import word_cards
from engine.confabulation.layouts import EFFORT
from engine.confabulation.search import search
from tools.deck.letters import HAND
from tools.deck.vocabulary import likely_words

FAIR_CHOICE = 20
"""Words to find in a round."""

Deal = Callable[[random.Random], Hand]


@click.command(help=__doc__)
@click.option("--hands", default=8, show_default=True, help="Hands dealt for each category.")
@click.option("--overlap/--no-overlap", default=True)
@click.option(
    "--norms",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Play these categories instead: a TSV file of category, word and member (1 or 0).",
)
def main(hands: int, overlap: bool, norms: Path | None) -> None:
    categories = _read_norms(norms) if norms else likely_words()
    letters = "".join(word for words in categories.values() for word in words)
    deals: dict[str, Deal] = {
        "Our deck": lambda rng: tuple(rng.sample(word_cards(), HAND)),
        "Random, as often as in the words": lambda rng: _drawn(letters, rng),
        "Random, A to Z alike": lambda rng: _drawn(ascii_uppercase, rng),
    }
    click.echo(f"{len(categories)} categories, {hands} hands each; words that a hand can spell")
    click.echo(
        f"{'':34}{'median':>8}{'worst 5%':>10}{f'{FAIR_CHOICE} or more':>12}{'under 10':>9}   weakest categories"
    )
    for name, deal in deals.items():
        found = _play(categories, deal, hands, overlap)
        rounds = np.concatenate(list(found.values()))
        weakest = sorted((float(np.median(counts)), category) for category, counts in found.items())[:5]
        click.echo(
            f"{name:34}{np.median(rounds):8.0f}{np.percentile(rounds, 5):10.0f}"
            f"{np.mean(rounds >= FAIR_CHOICE):12.1%}{np.mean(rounds < 10):9.1%}   "
            + ", ".join(f"{category} {median:.0f}" for median, category in weakest)
        )


def _play(categories: Mapping[str, Sequence[str]], deal: Deal, hands: int, overlap: bool) -> dict[str, list[int]]:
    rng = random.Random(0)
    return {name: [_count(deal(rng), words, overlap) for _ in range(hands)] for name, words in categories.items()}


def _count(hand: Hand, words: Sequence[str], overlap: bool) -> int:
    held = Counter("".join(hand))
    return sum(_spells(hand, word, overlap) for word in words if Counter(word) <= held)


def _spells(hand: Hand, word: str, overlap: bool) -> bool:
    try:
        return search(hand, word, Effort(EFFORT), overlap=overlap, most_cards=HAND) is not None
    except OutOfEffortError:
        return False


def _drawn(letters: str, rng: random.Random) -> Hand:
    return tuple("".join(rng.choices(letters, k=9)) for _ in range(HAND))


def _read_norms(path: Path) -> dict[str, list[str]]:
    categories: dict[str, list[str]] = {}
    with path.open(encoding="utf-8", newline="") as rows:
        for row in csv.DictReader(rows, delimiter="\t"):
            if row["member"] == "1":
                categories.setdefault(row["category"], []).append(row["word"].upper())
    return categories


if __name__ == "__main__":
    main()
