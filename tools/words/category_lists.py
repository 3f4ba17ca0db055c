"""Writes category_lists.npz: vectors for the names of each of our categories, and for the centre of its words."""

from pathlib import Path

import numpy as np

from engine.words.category_anchor import anchor_for
from engine.words.category_neighbours import DATA
from engine.words.category_text import read_phrase
from engine.words.meanings import Floats, meanings, unit
from engine.words.own_categories import OwnCategory, all_categories
from tools.words.output import save_arrays


def build(cache: Path) -> None:
    names = [_name_vectors(category) for category in all_categories()]
    save_arrays(
        DATA,
        titles=[category.names[0] for category in all_categories()],
        name_counts=[len(vectors) for vectors in names],
        names=np.concatenate(names).astype(np.float16),
        centres=np.array([_centre(category) for category in all_categories()], np.float16),
    )


def _name_vectors(category: OwnCategory) -> list[Floats]:
    anchors = [anchor_for(part) for name in category.names for part in read_phrase(name).parts]
    return [anchor.vector for anchor in anchors if anchor] or [0 * _centre(category)]


def _centre(category: OwnCategory) -> Floats:
    known = meanings()
    numbers = known.numbers(category.words)
    return unit(known.vectors(known.word_rows[numbers[numbers >= 0]]).mean(axis=0))
