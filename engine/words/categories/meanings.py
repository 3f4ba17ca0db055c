"""What words mean: WordNet's tree of noun senses, and a vector for every word and sense.

Words and senses are both known by number. tools/words/meanings.py describes the arrays.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.words.store import data_file

DATA = "meanings.npz"

Floats = NDArray[np.float32]
Numbers = NDArray[np.intp]


class Meanings:
    def __init__(self) -> None:
        with np.load(data_file(DATA)) as data:
            self._names = np.array(data["names"].tobytes().split(b"\n"))
            self._codes: NDArray[np.uint8] = data["codes"]
            self._codebooks: Floats = data["codebooks"].astype(np.float32)
            self.word_rows: Numbers = data["word_rows"].astype(np.intp)
            self.sense_rows: Numbers = data["sense_rows"].astype(np.intp)
            self.frequencies: Floats = (data["decizipfs"] / 10).astype(np.float32)
            # One entry for each sense of each word, in order of word.
            self.use_words: Numbers = np.repeat(np.arange(len(self._names)), data["sense_counts"])
            self.use_senses: Numbers = data["use_senses"].astype(np.intp)
            self.use_shares: Floats = (data["use_percents"] / 100).astype(np.float32)
            # One entry for each link in the tree, in order of child.
            self._children: Numbers = np.repeat(np.arange(len(self.sense_rows)), data["parent_counts"])
            self._parents: Numbers = data["parents"].astype(np.intp)
            # One entry for each sense that is a part of another, or a term of its subject.
            self._pieces, self._wholes = data["pieces_and_wholes"].astype(np.intp)
            self.family_sizes: Floats = data["family_sizes"].astype(np.float32)
        self._ancestors: dict[int, frozenset[int]] = {}

    def number(self, word: str) -> int | None:
        """Of a word, or of a kind's name such as BIRD OF PREY."""
        key = word.encode(errors="replace")
        place = int(self._names.searchsorted(key[: self._names.itemsize]))
        return place if place < len(self._names) and self._names[place] == key else None

    def numbers(self, words: Sequence[str]) -> Numbers:
        """-1 for a word that is not known."""
        return places_among(self._names, words)

    def name(self, word: int) -> str:
        return str(self._names[word].decode())

    def senses(self, word: int) -> tuple[Numbers, Floats]:
        """The word's noun senses, and each one's share of the word's uses."""
        uses = slice(*self.use_words.searchsorted([word, word + 1]))
        return self.use_senses[uses], self.use_shares[uses]

    def ancestors(self, sense: int) -> frozenset[int]:
        """The sense and all that it is a kind of."""
        if sense not in self._ancestors:
            parents = self._parents[slice(*self._children.searchsorted([sense, sense + 1]))]
            self._ancestors[sense] = frozenset([sense]).union(*(self.ancestors(int(parent)) for parent in parents))
        return self._ancestors[sense]

    def count_below(self, words: Numbers) -> Floats:
        """For each sense, how many of the words are it or a kind of it. A word's rarer senses count for less."""
        chosen = np.zeros(len(self.word_rows), bool)
        chosen[words] = True
        uses = np.flatnonzero(chosen[self.use_words])
        rising = np.bincount(self.use_senses[uses], self.weigh_shares(self.use_shares[uses]), len(self.sense_rows))
        total = rising.copy()
        while len(links := np.flatnonzero((rising > 0)[self._children])):
            rising = np.bincount(self._parents[links], rising[self._children[links]], len(total))
            total += rising
        return total.astype(np.float32)

    @staticmethod
    def weigh_shares(shares: Floats) -> Floats:
        """A word is often listed for a lesser sense, as CRANE is among birds."""
        weights: Floats = np.sqrt(shares)
        return weights

    def spread_down(self, weights: Floats) -> Floats:
        """For each sense, the highest weight of anything that it is a kind of, itself left out."""
        inherited = np.zeros_like(weights)
        while True:
            offered = np.maximum(weights, inherited)[self._parents]
            gains = np.flatnonzero(offered > inherited[self._children])
            if not len(gains):
                return inherited
            np.maximum.at(inherited, self._children[gains], offered[gains])

    def spread_to_pieces(self, weights: Floats) -> Floats:
        """For each sense, the highest weight of anything that it is a part or a term of."""
        inherited = np.zeros_like(weights)
        np.maximum.at(inherited, self._pieces, weights[self._wholes])
        return inherited

    def vectors(self, rows: Numbers) -> Floats:
        """A vector is stored as a byte for every few dimensions, which picks them from a codebook."""
        books, size, width = self._codebooks.shape
        entries = self._codes.take(rows, axis=1).T + size * np.arange(books)
        return unit(self._codebooks.reshape(-1, width).take(entries, axis=0).reshape(len(rows), books * width))

    def likeness_to(self, vector: Floats) -> Floats:
        """Every row's dot product with the vector, without unpacking the rows."""
        tables = np.einsum("bcw,bw->bc", self._codebooks, vector.reshape(len(self._codebooks), -1))
        total = np.zeros(self._codes.shape[1], np.float32)
        for table, codes in zip(tables, self._codes, strict=True):
            total += table.take(codes)
        return total


def places_among(names: NDArray[np.bytes_], words: Sequence[str]) -> Numbers:
    """Each word's place among the sorted names, or -1."""
    keys = np.array([word.encode(errors="replace") for word in words], np.bytes_)
    places = np.minimum(names.searchsorted(keys.astype(names.dtype)), len(names) - 1)
    return np.where(names[places] == keys, places, -1)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return scaled


@cache
def meanings() -> Meanings:
    return Meanings()
