"""Writes category_lists.npz: which lists hold each answer, and vectors for each list's names and its centre."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from engine.words.categories.anchor import anchor_for
from engine.words.categories.list_index import DATA
from engine.words.categories.meanings import Floats, meanings, unit
from engine.words.categories.wording import read_phrase
from engine.words.lists import CategoryList, all_lists
from engine.words.text import letters_of
from tools.words.output import save_arrays

MOST_NAMES = 3
SHRINKAGE = 0.5  # of the mean variance, added in every direction because a list is a small sample


def build(cache: Path) -> None:
    holders = defaultdict(set)
    for number, category in enumerate(all_lists()):
        for word in category.own_words:
            holders[letters_of(word)].add(number)
    answers = sorted(holders)
    words = meanings().numbers(answers)
    names = [_name_vectors(category) for category in all_lists()]
    vectors = meanings().vectors(meanings().word_rows[words[words >= 0]])
    covariance = np.cov(vectors.T)
    covariance += SHRINKAGE * covariance.diagonal().mean() * np.eye(len(covariance))
    save_arrays(
        DATA,
        compress=False,  # unpacking would delay the first answer
        titles=[category.names[0] for category in all_lists()],
        name_counts=[len(vectors) for vectors in names],
        names=np.concatenate(names).astype(np.float16),
        centres=np.array([_centre(category) for category in all_lists()], np.float16),
        mean=vectors.mean(axis=0),
        precision=np.linalg.inv(covariance).astype(np.float16),
        answers=np.frombuffer("\n".join(answers).encode(), np.uint8),
        words=words.astype(np.int32),
        list_counts=np.array([len(holders[answer]) for answer in answers], np.uint16),
        entry_lists=np.array([number for answer in answers for number in sorted(holders[answer])], np.uint16),
        listed_below=meanings().count_below(words[words >= 0]).astype(np.float16),
    )


def _name_vectors(category: CategoryList) -> list[Floats]:
    parts = {part.words: part for name in category.names for part in read_phrase(name).parts}
    anchors = [anchor for part in list(parts.values())[:MOST_NAMES] if (anchor := anchor_for(part))]
    return [anchor.vector for anchor in anchors] or [0 * _centre(category)]


def _centre(category: CategoryList) -> Floats:
    known = meanings()
    numbers = known.numbers([letters_of(word) for word in category.words])
    return unit(known.vectors(known.word_rows[numbers[numbers >= 0]]).sum(axis=0))
