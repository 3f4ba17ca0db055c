"""Our own lists, as evidence about another category: "professions" has no list, but "jobs" has."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.words.category_anchor import Anchor
from engine.words.meanings import Floats, Numbers, meanings
from engine.words.own_categories import OwnCategory
from engine.words.store import data_file

DATA = "category_lists.npz"
UNRELATED = 0.3  # a list less like the category than this has nothing to say about it
RIVAL_BELOW = 0.6  # a list whose centre is less like the category's than this is about something else


@dataclass(frozen=True)
class Portrait:
    """A list as vectors, worked out ahead of time so that the first answer comes sooner."""

    names: Floats
    centre: Floats

    def likeness_to(self, anchor: Anchor) -> float:
        """By name and by members. Each word has to find an echo, or "human dwellings" is like "human anatomy"."""
        weakest_echo = (np.vstack([self.names, self.centre]) @ anchor.word_vectors.T).max(axis=0).min()
        return float((self.names @ anchor.vector).max() + self.centre @ anchor.vector + weakest_echo) / 3


class Neighbours:
    def __init__(self, lists: Sequence[OwnCategory], anchors: Sequence[Anchor]) -> None:
        lists = [each for each in lists if each.names[0] in portraits()]
        words = meanings().numbers([word for each in lists for word in each.words])
        owners = np.repeat(np.arange(len(lists)), [len(each.words) for each in lists])
        self._words, self._owners = words[words >= 0], owners[words >= 0]
        pictured = [portraits()[each.names[0]] for each in lists]
        self._centres = np.array([portrait.centre for portrait in pictured])
        likeness = np.array([max(map(portrait.likeness_to, anchors)) for portrait in pictured], np.float32)
        # By word: how like the category the likest list that holds it is, and whether any list holds it.
        self.by_name = self._by_word(np.maximum(likeness - UNRELATED, 0))
        self.is_listed = self._by_word(np.ones(len(lists), np.float32))

    def by_overlap(self, seeds: Numbers) -> Floats:
        """By word: the largest share of the seeds that one list holds along with it. Two may be chance."""
        counts = np.bincount(self._owners[np.isin(self._words, seeds)], minlength=len(self._centres))
        return self._by_word((np.maximum(counts - 2, 0) / len(seeds)).astype(np.float32))

    def measure_rivals(self, word: Floats, centre: Floats) -> list[float]:
        """How far the word is from other lists, and how like the category its nearest are. An EEL is no snake."""
        likeness = self._centres @ word
        agreement = self._centres @ centre
        pull = np.exp(12 * likeness)
        nearest_rival = likeness[agreement < RIVAL_BELOW].max()
        return [-float(likeness.max()), -float(nearest_rival), float(pull @ agreement / pull.sum())]

    def _by_word(self, scores: Floats) -> Floats:
        best = np.zeros(len(meanings().word_rows), np.float32)
        np.maximum.at(best, self._words, scores[self._owners])
        return best


@cache
def portraits() -> dict[str, Portrait]:
    """By title."""
    with np.load(data_file(DATA)) as data:
        names = np.split(data["names"].astype(np.float32), np.cumsum(data["name_counts"])[:-1])
        return dict(zip(data["titles"].tolist(), map(Portrait, names, data["centres"].astype(np.float32)), strict=True))
