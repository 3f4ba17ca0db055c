"""What words mean: WordNet's tree of noun senses, and a vector for every word and sense.

A vector has two halves of equal weight: a meaning, and the word's associations in text. BUCKET means nothing like
BEACH, but the two are often found together. Words and senses are known by number, and -1 is a word that is not known.
tools/words/meanings.py and associations.py build the arrays.
"""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.words.categories.vectors import Floats, Numbers, PackedVectors
from engine.words.store import data_file

DATA = "meanings.npz"
ASSOCIATIONS = "associations.npz"
MEANING, ASSOCIATION = slice(320), slice(320, None)
HALF = 0.5**0.5  # the length of each


class Meanings:
    def __init__(self) -> None:
        with np.load(data_file(DATA)) as data:
            self._names = np.array(data["names"].tobytes().split(b"\n"))
            self._vectors = PackedVectors(data["codes"], data["codebooks"])
            self._word_rows: Numbers = data["word_rows"].astype(np.intp)
            self._sense_rows: Numbers = data["sense_rows"].astype(np.intp)
            self.word_count, self.sense_count = len(self._word_rows), len(self._sense_rows)
            self.frequencies: Floats = (data["decizipfs"] / 10).astype(np.float32)
            # A use is one sense of one word. Uses are in order of word.
            self._use_words: Numbers = np.repeat(np.arange(self.word_count), data["sense_counts"])
            self._use_senses: Numbers = data["use_senses"].astype(np.intp)
            self._use_shares: Floats = (data["use_percents"] / 100).astype(np.float32)
            # The links of the tree, in order of child.
            self._children: Numbers = np.repeat(np.arange(self.sense_count), data["parent_counts"])
            self._parents: Numbers = data["parents"].astype(np.intp)
            self.family_sizes: Floats = data["family_sizes"].astype(np.float32)

    def number(self, word: str) -> int:
        """Of a word, or of a kind's name such as BIRD OF PREY."""
        return int(self.numbers([word])[0])

    def numbers(self, words: Sequence[str]) -> Numbers:
        return places_among(self._names, words)

    def name(self, word: int) -> str:
        return str(self._names[word].decode())

    def senses(self, word: int) -> tuple[Numbers, Floats]:
        """The word's noun senses, and how often it is used in each, from 0 to 1."""
        uses = slice(*self._use_words.searchsorted([word, word + 1]))
        return self._use_senses[uses], self._use_shares[uses]

    @lru_cache(maxsize=1024)  # noqa: B019 (`unload_judge` clears it.)
    def lineage(self, sense: int) -> frozenset[int]:
        """The sense and all that it is a kind of."""
        parents = self._parents[slice(*self._children.searchsorted([sense, sense + 1]))]
        return frozenset([sense]).union(*map(self.lineage, parents.tolist()))

    def word_vectors(self, words: Numbers) -> Floats:
        return HALF * np.hstack([self._vectors.unpacked(self._word_rows[words]), self._associations_of(words)])

    def sense_vectors(self, word: int) -> Floats:
        """One for each of its senses. They all have the word's associations."""
        senses = self.senses(word)[0]
        associations = self._associations_of(np.full(len(senses), word))
        return HALF * np.hstack([self._vectors.unpacked(self._sense_rows[senses]), associations])

    def likeness_to(self, vector: Floats) -> tuple[Floats, Floats, Floats]:
        """Of every word: by its own meaning, by those of its senses, and by its associations."""
        likeness, (associations, rows) = self._vectors.likeness_to(vector[MEANING]), self._associations
        by_association = np.append(associations.likeness_to(vector[ASSOCIATION]), np.float32(0))[rows]
        return likeness[self._word_rows], self.by_word(likeness[self._sense_rows]), by_association

    def _associations_of(self, words: Numbers) -> Floats:
        associations, rows = self._associations
        vectors: Floats = associations.unpacked(rows[words]) * (rows[words, None] >= 0)
        return vectors

    @cached_property
    def _associations(self) -> tuple[PackedVectors, Numbers]:
        """With each word's row, or -1. They are built after the meanings, so they are not loaded with them."""
        with np.load(data_file(ASSOCIATIONS)) as data:
            has_vector = data["has_vector"]
            return PackedVectors(data["codes"], data["codebooks"]), has_vector * np.cumsum(has_vector) - 1

    def by_word(self, by_sense: Floats) -> Floats:
        """From a value for each sense to one for each word: its senses' values, weighted by how often each is used."""
        weighted = by_sense[self._use_senses] * self._use_shares
        return np.bincount(self._use_words, weighted, self.word_count).astype(np.float32)

    def count_below(self, words: Numbers) -> Floats:
        """For each sense, how many of the words are it or a kind of it. A word's rarer senses count for less."""
        chosen = np.zeros(self.word_count, bool)
        chosen[words] = True
        uses = np.flatnonzero(chosen[self._use_words])
        rising = np.bincount(self._use_senses[uses], np.sqrt(self._use_shares[uses]), self.sense_count)
        total = rising.copy()
        while len(links := np.flatnonzero((rising > 0)[self._children])):
            rising = np.bincount(self._parents[links], rising[self._children[links]], self.sense_count)
            total += rising
        return total.astype(np.float32)

    def spread_down(self, weights: Floats) -> Floats:
        """For each sense, the highest weight of anything that it is a kind of, itself left out."""
        inherited = np.zeros_like(weights)
        while True:
            offered = np.maximum(weights, inherited)[self._parents]
            gains = np.flatnonzero(offered > inherited[self._children])
            if not len(gains):
                return inherited
            np.maximum.at(inherited, self._children[gains], offered[gains])


def places_among(names: NDArray[np.bytes_], words: Sequence[str]) -> Numbers:
    """Each word's place among the sorted names, or -1."""
    keys = np.array([word.encode(errors="replace") for word in words], np.bytes_)
    places = np.minimum(names.searchsorted(keys.astype(names.dtype)), len(names) - 1)
    return np.where(names[places] == keys, places, -1)


@cache
def meanings() -> Meanings:
    return Meanings()
