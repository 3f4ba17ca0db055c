"""Which words turn up in the same texts. BUCKET means nothing like BEACH, but the two are often found together.

Words have the numbers that they have among the meanings. tools/words/associations.py builds the arrays.
"""

from functools import cache

import numpy as np

from engine.words.categories.vectors import Floats, Numbers, PackedVectors
from engine.words.store import data_file

DATA = "associations.npz"


class Associations:
    def __init__(self) -> None:
        with np.load(data_file(DATA)) as data:
            self._vectors = PackedVectors(data["codes"], data["codebooks"])
            self._has_vector = data["has_vector"]
        self._rows = np.cumsum(self._has_vector) - 1

    def vectors(self, words: Numbers) -> Floats:
        """A word that has none gets zeros."""
        vectors: Floats = self._vectors.unpacked(self._rows[words]) * self._has_vector[words, None]
        return vectors

    def likeness_to(self, vector: Floats) -> Floats:
        """Of every word."""
        likeness: Floats = self._vectors.likeness_to(vector)[self._rows] * self._has_vector
        return likeness


@cache
def associations() -> Associations:
    return Associations()
