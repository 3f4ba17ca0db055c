"""What all our lists say together, worked out ahead of time by tools/words/category_lists.py.

It is only evidence about unlisted words. Whether a word is on a category's list is always read from the list itself.
Lists are numbered in the order of `all_lists`.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.words.categories.meanings import places_among
from engine.words.categories.vectors import Floats, Numbers, unit
from engine.words.store import data_file

DATA = "category_lists.npz"
BLENDED = 200  # lists
FORM_WEIGHT = 0.3
RIDGE = 1.8


class ListIndex:
    def __init__(self) -> None:
        with np.load(data_file(DATA)) as data:
            self.titles: list[str] = data["titles"].tolist()
            self.centres = unit(data["centres"].astype(np.float32))  # the mean vector of each list's words
            self.headings = unit(data["headings"].astype(np.float32))  # and of its wordings
            self.forms: Floats = data["forms"]
            # The mean of all listed words' vectors, and the inverse of their covariance.
            self.mean: Floats = data["mean"]
            self.precision: Floats = data["precision"].astype(np.float32)
            self._answers = np.array(data["answers"].tobytes().split(b"\n"))  # letters only, sorted
            # An entry is one answer on one list. Entries are in order of answer.
            self._entry_answers: Numbers = np.repeat(np.arange(len(self._answers)), data["list_counts"])
            self._entry_lists: Numbers = data["entry_lists"].astype(np.intp)
            self._entry_words: Numbers = data["words"][self._entry_answers]  # its number among the meanings
            self.listed_below: Floats = data["listed_below"].astype(np.float32)  # how many words each sense has
        self.sizes = np.maximum(np.bincount(self._entry_lists, minlength=len(self.titles)), 1)

    def lists_with(self, letters: str) -> Numbers:
        answer = places_among(self._answers, [letters])[0]
        return self._entry_lists[slice(*self._entry_answers.searchsorted([answer, answer + 1]))]

    def shared_with(self, answers: Sequence[str]) -> Numbers:
        """For each list, how many of these answers it has."""
        given = np.zeros(len(self._answers) + 1, bool)  # The last place takes those that no list has.
        given[places_among(self._answers, answers)] = True
        return np.bincount(self._entry_lists[given[self._entry_answers]], minlength=len(self.titles))

    def sum_by_word(self, by_list: Floats, word_count: int) -> Floats:
        """From a value for each list to one for each word among the meanings: the sum over the lists that hold it."""
        sums = np.bincount(self._entry_words + 1, by_list[self._entry_lists], word_count + 1)
        return sums[1:].astype(np.float32)  # The first place took the answers that have no number.

    def blend(self, vector: Floats, form: Floats, shown: NDArray[np.bool_]) -> Floats:
        """A weight for each list, so that their headings add up to this wording (kernel ridge regression).

        Some are below zero: the things in a submarine are those in a ship and under the sea, less the boats.
        """
        likeness = np.where(shown, self.headings @ vector + FORM_WEIGHT * self.forms @ form, -np.inf)
        near = np.argsort(-likeness)[:BLENDED]
        among = self.headings[near] @ self.headings[near].T + FORM_WEIGHT * self.forms[near] @ self.forms[near].T
        weights = np.zeros(len(self.titles), np.float32)
        weights[near] = np.linalg.solve(np.exp(among) + RIDGE * np.eye(BLENDED), np.exp(likeness[near]))
        return unit(weights)

    def direction_of(self, blend: Floats) -> Floats:
        """The direction that best parts the words of the blended lists from other words."""
        return unit(self.precision @ (blend @ self.centres - blend.sum() * self.centres.mean(axis=0)))


@cache
def list_index() -> ListIndex:
    return ListIndex()
