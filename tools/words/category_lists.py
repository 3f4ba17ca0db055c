"""Writes category_lists.npz: which lists hold each answer, and vectors for each list's names and its centre."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.words.categories.list_index import DATA
from engine.words.categories.meanings import meanings
from engine.words.categories.subject import subjects_of
from engine.words.categories.vectors import Floats, unit
from engine.words.categories.wording import Role
from engine.words.lists import CategoryList, all_lists
from engine.words.text import letters_of
from tools.words.output import save_arrays

SHRINKAGE = 0.5  # of the mean variance, added in every direction because a list is a small sample


def build(cache: Path) -> None:
    holders = defaultdict(set)
    for number, category in enumerate(all_lists()):
        for word in category.own_words:
            holders[letters_of(word)].add(number)
    answers = sorted(holders)
    words = meanings().numbers(answers)
    headings, forms = zip(*map(_heading, all_lists()), strict=True)
    vectors = meanings().word_vectors(words[words >= 0])
    covariance = np.cov(vectors.T)
    covariance += SHRINKAGE * covariance.diagonal().mean() * np.eye(len(covariance))
    save_arrays(
        DATA,
        compress=False,  # unpacking would delay the first answer
        titles=[category.title for category in all_lists()],
        headings=_as_bytes(np.array(headings)),
        forms=np.array(forms),
        centres=_as_bytes(np.array([_centre(category) for category in all_lists()])),
        mean=vectors.mean(axis=0),
        precision=np.linalg.inv(covariance).astype(np.float16),
        answers=np.frombuffer("\n".join(answers).encode(), np.uint8),
        words=words.astype(np.int32),
        list_counts=np.array([len(holders[answer]) for answer in answers], np.uint16),
        entry_lists=np.array([number for answer in answers for number in sorted(holders[answer])], np.uint16),
        listed_below=meanings().count_below(words[words >= 0]).astype(np.float16),
    )


def _as_bytes(vectors: Floats) -> NDArray[np.int8]:
    """Only a vector's direction matters, so each is stretched to fill a byte's range."""
    stretched: Floats = 127 * vectors / np.abs(vectors).max(axis=1, keepdims=True, initial=1e-6)
    return stretched.round().astype(np.int8)


def _heading(category: CategoryList) -> tuple[Floats, Floats]:
    """The mean vector of its wordings, and their mean form."""
    subjects = [subject for name in category.names for subject in subjects_of(name)]
    if not subjects:
        return _centre(category), np.zeros(len(Role) + 1, np.float32)
    vectors = {frozenset(each.part.words): each.vector for each in subjects}
    return np.sum(list(vectors.values()), axis=0), unit(np.sum([each.form for each in subjects], axis=0))


def _centre(category: CategoryList) -> Floats:
    known = meanings()
    numbers = known.numbers([letters_of(word) for word in category.words])
    return unit(known.word_vectors(numbers[numbers >= 0]).sum(axis=0))
