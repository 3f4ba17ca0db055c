"""Rebuild the word cards: `python -m tools.deck.design`. The device will no longer recognise decks already printed."""

import random
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import click

from engine.words.lexicon import Lexicon
from tools.deck.faces import arrange, shows
from tools.deck.letters import choose_letters
from tools.deck.vocabulary import likely_words

CARDS = 60
"""Five full pages: six cards for eight players with some to spare, or ten for six."""
SHIPPED = Path(__file__).parents[2] / "engine" / "confabulation" / "data" / "word_cards.txt"
_SUGGESTIVE = {"CNT", "DCK", "FCK", "FGT", "KKK", "NGR", "SHT", "WTF"}
"""Not words, but a child would read them aloud."""


@click.command(help=__doc__)
@click.option("--steps", default=40_000, show_default=True, help="Changes of letter to try.")
@click.option("--seed", default=1, show_default=True)
@click.option("--out", default=SHIPPED, type=click.Path(dir_okay=False, path_type=Path))
def main(steps: int, seed: int, out: Path) -> None:
    rng = random.Random(seed)
    categories = list(likely_words().values())
    lexicon = Lexicon()

    def rude(text: str) -> bool:
        return text in _SUGGESTIVE or lexicon.is_rude(text)

    letters = choose_letters(categories, CARDS, steps, rng)
    deck = arrange(letters, [word for words in categories for word in words], rude, rng)
    while _rude_in_print(deck, rude):
        rng.shuffle(deck)
    out.write_text("".join(f"{card}\n" for card in deck), encoding="ascii")
    click.echo("  ".join(f"{letter} {copies}" for letter, copies in Counter("".join(deck)).most_common()))


def _rude_in_print(deck: list[str], rude: Callable[[str], bool]) -> bool:
    """On the uncut pages, three cards wide, words also run from one card into the next."""
    rows = [
        "".join(card[start : start + 3] for card in deck[first : first + 3])
        for first in range(0, len(deck), 3)
        for start in (0, 3, 6)
    ]
    return any(shows(rude, rows[top : top + 12]) for top in range(0, len(rows), 12))


if __name__ == "__main__":
    main()
