"""What all our lists say together, worked out ahead of time by tools/words/category_lists.py.

It is only evidence about unlisted words. Whether a word is on a category's list is always read from the list itself.
"""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from engine.words.categories.meanings import Floats, Numbers, places_among
from engine.words.store import data_file

DATA = "category_lists.npz"


class ListIndex:
    def __init__(self) -> None:
        with np.load(data_file(DATA)) as data:
            self.titles: list[str] = data["titles"].tolist()
            self.centres: Floats = data["centres"].astype(np.float32)  # by list: the mean vector of its words
            # The mean of all listed words' vectors, and the inverse of their covariance.
            self.mean: Floats = data["mean"]
            self.precision: Floats = data["precision"].astype(np.float32)
            self._answers = np.array(data["answers"].tobytes().split(b"\n"))  # letters only, in order
            # One entry for each list that has an answer among its own, in order of answer.
            self.entry_answers: Numbers = np.repeat(np.arange(len(self._answers)), data["list_counts"])
            self.entry_lists: Numbers = data["entry_lists"].astype(np.intp)
            self.entry_words: Numbers = data["words"][self.entry_answers]  # its number among the meanings, or -1
            self.listed_below: Floats = data["listed_below"].astype(np.float32)  # by sense: listed words of that kind
        self.sizes = np.maximum(np.bincount(self.entry_lists, minlength=len(self.titles)), 1)

    @cached_property
    def names(self) -> tuple[Floats, Numbers]:
        """Vectors of the lists' names, and the row at which each list's begin."""
        with np.load(data_file(DATA)) as data:
            return data["names"].astype(np.float32), np.cumsum(data["name_counts"]) - data["name_counts"]

    def lists_with(self, letters: str) -> Numbers:
        answer = places_among(self._answers, [letters])[0]
        return self.entry_lists[slice(*self.entry_answers.searchsorted([answer, answer + 1]))]

    def shared_with(self, answers: Sequence[str]) -> Numbers:
        """By list: how many of these answers it has."""
        given = np.zeros(len(self._answers) + 1, bool)  # the last place takes those that no list has
        given[places_among(self._answers, answers)] = True
        return np.bincount(self.entry_lists[given[self.entry_answers]], minlength=len(self.titles))


@cache
def list_index() -> ListIndex:
    return ListIndex()
