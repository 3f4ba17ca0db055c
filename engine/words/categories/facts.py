"""Plain facts about everyday things: HONEY is sticky, goes with a jar, has sugar, drips, and is spread.

A fact is one word in one role, so it can be matched by meaning to a wording that nobody foresaw. Things are numbered in
alphabetical order. A result for each thing ends with a zero for -1, which is any thing that has no facts.
tools/words/facts.py builds the arrays.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.words.categories.meanings import meanings, places_among
from engine.words.categories.vectors import Floats, Numbers
from engine.words.categories.wording import Role
from engine.words.store import data_file

DATA = "facts.npz"
BATCHES = 8  # Unpacking the whole vocabulary's vectors at once would take 12 MB.
DOUBT = 3  # A fact that few things have proves little, so each is taken to be true of this many more.


class Facts:
    def __init__(self) -> None:
        with np.load(data_file(DATA)) as data:
            self._names = data["names"]  # letters only
            self.words: Numbers = data["words"]  # each thing's number among the meanings, or -1
            self._counts, self._roles = data["counts"], data["roles"]  # The facts are in order of thing.
            self._terms: Numbers = data["terms"].astype(np.intp)  # each fact's word, as a place in the vocabulary
            self._vocabulary = data["vocabulary"]  # numbers among the meanings
            self.is_local: NDArray[np.bool_] = np.append(data["is_local"], False)  # an animal, a vehicle or a place
        self._firsts = np.cumsum(self._counts) - self._counts

    def numbers(self, answers: Sequence[str]) -> Numbers:
        return places_among(self._names, answers)

    def matches(self, vector: Floats, role: Role) -> Floats:
        """For each thing, from 0 to 1: how near its best fact comes to this word, in any role and in this one."""
        by_term = [meanings().word_vectors(batch) @ vector for batch in np.array_split(self._vocabulary, BATCHES)]
        likeness = (np.maximum(np.concatenate(by_term), 0) ** 2)[self._terms]
        return np.array([self._by_thing(np.maximum, each) for each in (likeness, likeness * (self._roles == role))])

    def likeness_to(self, examples: Sequence[str]) -> Floats:
        """For each thing: is it an example, and how far do its facts mark the examples out, on average and at best?"""
        is_example = np.isin(np.arange(len(self._names)), self.numbers(examples))
        fact = self._terms * len(Role) + self._roles
        shared = np.bincount(fact, is_example.repeat(self._counts))[fact]
        precision, recall = shared / (np.bincount(fact)[fact] + DOUBT), shared / (is_example.sum() + DOUBT)
        mean = self._by_thing(np.add, precision / self._counts.repeat(self._counts))
        return np.sqrt([np.append(is_example, 0), mean, self._by_thing(np.maximum, precision * recall)])

    def _by_thing(self, combine: np.ufunc, by_fact: Floats) -> Floats:
        return np.append(combine.reduceat(by_fact, self._firsts), [0])


@cache
def facts() -> Facts:
    return Facts()
