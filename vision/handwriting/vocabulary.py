"""The words that a reading is held against: a prefix tree in arrays, with how likely each word is."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.signedinteger[Any]]

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LONGEST = 24
_EDGE = len(LETTERS)
"""Stands before a word's first letter and after its last."""
_BITS = 1 << np.arange(len(LETTERS), dtype=np.int32)
_EQUALLY_COMMON = 300
"""A list holds nouns rather than THE and OF, so the very commonest words get no head start on each other."""
_COMMON = 20_000
"""So many of the words are ones that a player may well write by mistake, or on purpose, in the wrong category."""
_RARE_RANK = 150_000
_ZIPF_SUM = 6
"""Makes the chances of all the words add up to about 1."""


def letter_codes(words: Sequence[str], width: int) -> Integers:
    """A row per word, A as 0, filled out with 26."""
    codes = np.array(words, dtype=f"S{width}").view(np.uint8).reshape(len(words), width).astype(np.int16) - ord("A")
    codes[codes < 0] = _EDGE
    return codes


def is_usable(word: str) -> bool:
    return word.isascii() and word.isalpha() and len(word) <= LONGEST


class PrefixTree:
    """Node 0 is the root. A node's children are numbered one after another, in the order of their letters."""

    def __init__(self, codes: Integers) -> None:
        nodes = np.zeros(len(codes), np.intp)
        branches, count = [], 1
        for letters in codes.T:
            going_on = letters != _EDGE
            found, which = np.unique(nodes[going_on] * len(LETTERS) + letters[going_on], return_inverse=True)
            nodes[going_on] = count + which
            branches.append(found)
            count += len(found)
        self._branches = np.concatenate(branches)
        self._next_letters = np.zeros(count, np.int32)
        parents, letters = np.divmod(self._branches, len(LETTERS))
        np.bitwise_or.at(self._next_letters, parents, _BITS[letters])
        self.ends_word = np.zeros(count, np.bool_)
        self.ends_word[nodes] = True

    def goes_on(self, nodes: Integers) -> NDArray[np.bool_]:
        """For each node and letter, whether some word goes on so."""
        return self._next_letters[nodes, None] & _BITS > 0

    def children(self, nodes: Integers, letters: Integers) -> Integers:
        return 1 + np.searchsorted(self._branches, nodes * len(LETTERS) + letters)


class Vocabulary:
    def __init__(
        self, words: Sequence[str], is_word: Callable[[str], bool], may_suggest: Callable[[str], bool] | None = None
    ) -> None:
        capitals = (word if word.isupper() else word.upper() for word in words if is_usable(word))  # Copies cost 3 MB.
        self._ranks = {word: rank for rank, word in enumerate(dict.fromkeys(capitals))}
        self._is_word, self._may_suggest = is_word, may_suggest
        codes = letter_codes(list(self._ranks), LONGEST + 1)
        self.tree = PrefixTree(codes)
        self._trigrams = _trigrams(codes)

    def knows(self, text: str) -> bool:
        return text in self._ranks or self._is_word(text)

    def is_common(self, text: str) -> bool:
        return self._ranks.get(text, _COMMON) < _COMMON

    def may_suggest(self, text: str) -> bool:
        return text in self._ranks or not self._may_suggest or self._may_suggest(text)

    def as_words(self, texts: Sequence[str]) -> Floats:
        """Each text's share of all the words that people write, by Zipf's law. It is 0 for what is no word."""
        ranks = np.array([self._ranks.get(text, _RARE_RANK) if self.knows(text) else np.inf for text in texts])
        shares: Floats = 1 / (_ZIPF_SUM * (ranks + _EQUALLY_COMMON))
        return shares

    def as_letters(self, texts: Sequence[str]) -> Floats:
        """Each text's chance as a new word, by how English its letters look."""
        triples, within = _triples(letter_codes(texts, LONGEST + 1))
        chances: Floats = np.exp((self._trigrams[triples] * within).sum(axis=1))
        return chances


def _triples(codes: Integers) -> tuple[Integers, NDArray[np.bool_]]:
    """A number for each letter with the two before it, and whether it comes no later than the word's end."""
    padded, size = np.hstack([np.full((len(codes), 2), _EDGE, codes.dtype), codes]), _EDGE + 1
    within = padded[:, 1:-1] != _EDGE
    within[:, 0] = True
    return (padded[:, :-2] * size + padded[:, 1:-1]) * size + padded[:, 2:], within


def _trigrams(codes: Integers) -> Floats:
    """Log chance of each letter, or of the word's end, after each pair of letters."""
    triples, within = _triples(codes)
    counts = np.bincount(triples[within], minlength=(_EDGE + 1) ** 3).reshape(-1, _EDGE + 1) + 0.2
    chances: Floats = np.log(counts / counts.sum(axis=1, keepdims=True)).ravel()
    return chances
