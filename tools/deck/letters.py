"""Which nine letters go on each card: annealing against simulated hands.

Six overlapping cards can spell nearly every word whose letters they hold, so this step only counts letters.
"""

import math
import random
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

HAND = 6
WORDS_PER_CATEGORY = 64
"""One bit each, in a 64-bit number."""
_HANDS = 3000
_VOWELS = set("AEIOU")
_FEWEST_COPIES = {**dict.fromkeys(ascii_uppercase, 3), "Q": 1}
"""Left alone, the search drops the rare letters, and nobody could ever play ZEBRA."""
_HOT, _COLD = 4e-6, 1e-7
_BITS = np.array([number.bit_count() for number in range(1 << 16)], dtype=np.uint8)
_WORTH = -1 / (np.arange(WORDS_PER_CATEGORY + 1) + 3)
"""Of a round with so many words to find. It is steep at the start, so that rescuing poor rounds counts for most."""


def choose_letters(categories: Sequence[Sequence[str]], cards: int, steps: int, rng: random.Random) -> list[str]:
    """Each card's letters, in alphabetical order: all different, with two to four vowels."""
    deck = _first_deck(cards, rng)
    rounds = _Rounds(categories, deck, rng)
    for step in range(steps):
        changed = _change(deck, rng)
        if changed:
            temperature = _HOT * (_COLD / _HOT) ** (step / steps)
            if rounds.adopt(changed, unless_worse_by=-temperature * math.log(1 - rng.random())):
                deck = [changed.get(number, card) for number, card in enumerate(deck)]
    return ["".join(sorted(card)) for card in deck]


def _first_deck(cards: int, rng: random.Random) -> list[set[str]]:
    consonants = sorted(set(ascii_uppercase) - _VOWELS)
    return [{*rng.sample(sorted(_VOWELS), 3), *rng.sample(consonants, 6)} for _ in range(cards)]


def _change(deck: Sequence[set[str]], rng: random.Random) -> dict[int, set[str]]:
    """A card with one letter replaced, or two that trade letters. Empty when the change drawn is not allowed."""
    first, second = rng.sample(range(len(deck)), 2)
    old = rng.choice(sorted(deck[first]))
    if rng.random() < 0.6:
        if sum(old in card for card in deck) <= _FEWEST_COPIES[old]:
            return {}
        changed = {first: deck[first] - {old} | {rng.choice(ascii_uppercase)}}
    else:
        new = rng.choice(sorted(deck[second]))
        changed = {first: deck[first] - {old} | {new}, second: deck[second] - {new} | {old}}
    allowed = all(len(card) == 9 and 2 <= len(card & _VOWELS) <= 4 for card in changed.values())
    return changed if allowed else {}


class _Rounds:
    """A fixed sample of hands, each played in every category."""

    def __init__(self, categories: Sequence[Sequence[str]], deck: Sequence[set[str]], rng: random.Random) -> None:
        self._within_reach = _within_reach(categories)
        self._hands = np.array(_even_deals(len(deck), rng))
        self._holding = [np.flatnonzero((self._hands == card).any(axis=1)) for card in range(len(deck))]
        self._cards = np.array([_row(card) for card in deck])
        self._worth = self._play(self._cards, self._hands)

    def adopt(self, changed: dict[int, set[str]], *, unless_worse_by: float) -> bool:
        cards = self._cards.copy()
        for number, card in changed.items():
            cards[number] = _row(card)
        dealt = np.unique(np.concatenate([self._holding[number] for number in changed]))
        worth = self._play(cards, self._hands[dealt])
        if (self._worth[dealt].sum() - worth.sum()) / len(self._hands) > unless_worse_by:
            return False
        self._cards, self._worth[dealt] = cards, worth
        return True

    def _play(self, cards: NDArray[np.int8], hands: NDArray[np.intp]) -> NDArray[np.float64]:
        copies = cards[hands].sum(axis=1)
        words = self._within_reach[0][copies[:, 0]]
        for letter in range(1, 26):
            words &= self._within_reach[letter][copies[:, letter]]
        bits = _BITS.take(words.view(np.uint16))
        found = bits[:, 0::4] + bits[:, 1::4] + bits[:, 2::4] + bits[:, 3::4]
        return np.asarray(_WORTH.take(found).mean(axis=1))


def _even_deals(cards: int, rng: random.Random) -> list[list[int]]:
    """Whole decks dealt out, so that every card is in as many hands as every other."""
    decks = (rng.sample(range(cards), cards) for _ in range(_HANDS * HAND // cards))
    return [deck[start : start + HAND] for deck in decks for start in range(0, cards - HAND + 1, HAND)]


def _row(card: set[str]) -> NDArray[np.int8]:
    return np.array([letter in card for letter in ascii_uppercase], dtype=np.int8)


def _within_reach(categories: Sequence[Sequence[str]]) -> NDArray[np.uint64]:
    """By letter, copies held and category: a bit for each word that needs no more copies than that."""
    table = np.zeros((26, HAND + 1, len(categories)), dtype=np.uint64)
    for category, words in enumerate(categories):
        for bit, word in enumerate(words[:WORDS_PER_CATEGORY]):
            needed = Counter(word)
            for number, letter in enumerate(ascii_uppercase):
                table[number, needed[letter] :, category] |= np.uint64(1 << bit)
    return table
