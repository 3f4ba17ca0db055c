"""How even dealt hands are, and how long a deal takes in CPU time: `python -m tools.benchmarks.dealing`.

A hand is worth all the points that it can make from its category's familiar words, which are more than the dealer
looks at. Evenness is the poorest hand's worth as a share of the richest's.
"""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from statistics import median

from engine.confabulation.arranging import Effort, OutOfEffortError
from engine.confabulation.cards import Hand
from engine.confabulation.dealing import deal, likely_words
from engine.confabulation.deck import word_cards
from engine.confabulation.referee import FAMILIAR
from engine.confabulation.scoring import points_for
from engine.confabulation.search import search
from engine.words.categories.judge import category_cards, category_words
from engine.words.lexicon import Lexicon

TABLES = ((4, 6), (4, 3), (8, 7))
"""Players, and cards in a hand."""
DEALS = 10


def spells(hand: Hand, word: str) -> bool:
    if Counter(word) <= Counter("".join(hand)):
        with suppress(OutOfEffortError):
            return search(hand, word, Effort(20_000), overlap=True, most_cards=len(hand)) is not None
    return False


def evenness(hands: Iterable[Hand], words: Sequence[str]) -> float:
    worths = [sum(points_for(len(word)) for word in words if spells(hand, word)) for hand in hands]
    return min(worths) / max(*worths, 1)


def main() -> None:
    chance, lexicon = Random(0), Lexicon()
    categories = chance.sample([text for card in category_cards() for text in card], DEALS)
    for players, cards in TABLES:
        dealt, shuffled, seconds = [], [], []
        for category in categories:
            familiar = [word for word in category_words(lexicon, category) if lexicon.frequency(word) >= FAMILIAR]
            started = time.process_time()
            hands = deal(range(players), cards, likely_words(lexicon, category), chance, overlap=True, kept={})
            seconds.append(time.process_time() - started)
            dealt.append(evenness(hands.values(), familiar))
            pile = chance.sample(word_cards(), players * cards)
            shuffled.append(evenness((tuple(pile[player::players]) for player in range(players)), familiar))
        print(
            f"{players} hands of {cards}: evenness {median(dealt):.0%} (worst {min(dealt):.0%}),"
            f" shuffled {median(shuffled):.0%} (worst {min(shuffled):.0%}),"
            f" {median(seconds):.2f} s (longest {max(seconds):.2f} s)"
        )


if __name__ == "__main__":
    main()
