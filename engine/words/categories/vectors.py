"""Vectors that stand for meanings. Like meanings point the same way, so the product of two is their likeness."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Numbers = NDArray[np.intp]


class PackedVectors:
    """Each is stored as a byte for every few dimensions, which picks their values from a codebook."""

    def __init__(self, codes: NDArray[np.uint8], codebooks: NDArray[np.float16]) -> None:
        self._codes = codes
        self._codebooks: Floats = codebooks.astype(np.float32)

    def unpacked(self, rows: Numbers) -> Floats:
        books, size, width = self._codebooks.shape
        entries = self._codes.take(rows, axis=1).T + size * np.arange(books)
        return unit(self._codebooks.reshape(-1, width).take(entries, axis=0).reshape(len(rows), books * width))

    def likeness_to(self, vector: Floats) -> Floats:
        """Of every row. This is far quicker than unpacking them all."""
        tables = np.einsum("bcw,bw->bc", self._codebooks, vector.reshape(len(self._codebooks), -1))
        likeness = np.zeros(self._codes.shape[1], np.float32)
        for table, codes in zip(tables, self._codes, strict=True):
            likeness += table.take(codes)
        return likeness


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return scaled
