"""Writes associations.npz from the word vectors of spaCy's large English model."""

from pathlib import Path

import numpy as np
import spacy  # type: ignore[import-not-found, unused-ignore]

from engine.words.categories.meanings import ASSOCIATIONS, meanings
from engine.words.categories.vectors import unit
from tools.words.output import save_arrays
from tools.words.packing import pack

MODEL = "en_core_web_lg"
DIMENSIONS = 192


def build(cache: Path) -> None:
    vocabulary, known = spacy.load(MODEL).vocab, meanings()
    vectors = np.zeros((known.word_count, vocabulary.vectors_length), np.float32)
    for number in range(known.word_count):
        for word in known.name(number).lower().split():
            vectors[number] += vocabulary.get_vector(word if vocabulary.has_vector(word) else word.title())
    has_vector = vectors.any(axis=1)
    vectors = unit(vectors[has_vector])
    codes, codebooks = pack(DIMENSIONS, vectors)
    save_arrays(ASSOCIATIONS, compress=False, codes=codes, codebooks=codebooks, has_vector=has_vector)
