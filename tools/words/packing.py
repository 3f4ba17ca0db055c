"""Packs vectors as `PackedVectors` reads them, by product quantisation of their main components."""

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans

from engine.words.categories.vectors import Floats, unit

CODE_WIDTH = 4  # dimensions to a byte
SAMPLE = 20_000


def pack(dimensions: int, *groups: Floats) -> tuple[NDArray[np.uint8], NDArray[np.float16]]:
    """The codes and the codebooks. Each group loses its mean, which only says what form its texts have."""
    random = np.random.default_rng(0)
    vectors = np.concatenate([unit(group - group.mean(axis=0)) for group in groups])
    sample = random.choice(len(vectors), SAMPLE, replace=False)
    axes = np.linalg.eigh(vectors[sample].T @ vectors[sample])[1][:, -dimensions:]
    spin = np.linalg.qr(random.normal(size=(dimensions, dimensions)))[0]  # gives every byte an equal share to hold
    reduced = unit(vectors @ (axes @ spin).astype(np.float32))
    codes, codebooks = [], []
    for columns in np.split(reduced, dimensions // CODE_WIDTH, axis=1):
        clusters = KMeans(256, init="random", n_init=1, max_iter=12, random_state=0).fit(columns[sample])
        codes.append(clusters.predict(columns))
        codebooks.append(clusters.cluster_centers_)
    return np.array(codes, np.uint8), np.array(codebooks, np.float16)
