"""Where each letter sits on its card: so that common runs of three can be traced without leaving it."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise, permutations

import numpy as np

from engine.confabulation.cards import turned
from engine.confabulation.deck import differences

APART = 5
"""Any two cards differ in at least this many cells, however they are turned."""
_COPIES_PER_CENTRE = 4
"""A centre cannot reach another card without overlapping, so at most one copy in four of a letter is one."""


def _touch(a: int, b: int) -> bool:
    return max(abs(a // 3 - b // 3), abs(a % 3 - b % 3)) == 1


@cache
def _paths(length: int) -> list[tuple[int, ...]]:
    return [cells for cells in permutations(range(9), length) if all(_touch(a, b) for a, b in pairwise(cells))]


def arrange(letters: Sequence[str], words: Sequence[str], rude: Callable[[str], bool], rng: random.Random) -> list[str]:
    runs = Counter(word[start : start + 3] for word in words for start in range(len(word) - 2))
    centres = {letter: copies // _COPIES_PER_CENTRE for letter, copies in Counter("".join(letters)).items()}
    deck: list[str] = []
    for card in letters:
        faces = (turned(face, rng.randrange(4)) for face in _best_first(card, runs) if centres[face[4]])
        deck.append(next(face for face in faces if _stands_apart(face, deck) and not spells(rude, face)))
        centres[deck[-1][4]] -= 1
    return deck


def shows(rude: Callable[[str], bool], rows: Sequence[str]) -> bool:
    """Does a rude word run across or down these rows, either way?"""
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return any(
        rude(line[start:end]) or rude(line[start:end][::-1])
        for line in lines
        for start in range(len(line))
        for end in range(start + 3, len(line) + 1)
    )


def spells(rude: Callable[[str], bool], face: str) -> bool:
    """Does the card show a rude word in a line, or let one of four or five letters be traced?"""
    traced = ("".join(face[cell] for cell in path) for length in (4, 5) for path in _paths(length))
    return shows(rude, [face[:3], face[3:6], face[6:]]) or any(map(rude, traced))


def _best_first(card: str, runs: Counter[str]) -> Iterator[str]:
    # Turning or mirroring a card leaves its runs alone, so one of each eight is enough.
    orders = np.array([p for p in permutations(range(9)) if p[0] < p[2] < p[6] and p[0] < p[8]])
    # The square root keeps a few endings, such as ING and TER, from deciding every card.
    weights = np.sqrt([[[runs[a + b + c] for c in card] for b in card] for a in card])
    scores = np.sum([weights[orders[:, a], orders[:, b], orders[:, c]] for a, b, c in _paths(3)], axis=0)
    for best in np.argsort(-scores.round(6), kind="stable"):
        yield "".join(card[letter] for letter in orders[best])


def _stands_apart(face: str, deck: Sequence[str]) -> bool:
    return all(differences(turned(face, turns), other) >= APART for other in deck for turns in range(4))
