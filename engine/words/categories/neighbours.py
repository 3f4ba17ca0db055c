"""Our own lists, as evidence about another category: "woodland birds" has no list, but "birds" has."""

from collections.abc import Sequence

import numpy as np

from engine.words.categories.anchor import Anchor
from engine.words.categories.list_index import list_index
from engine.words.categories.meanings import Floats, Numbers, meanings

UNRELATED = 0.3  # a list less like the category than this has nothing to say about it
RIVAL_BELOW = 0.6  # a list whose centre is less like the category's than this is about something else
PULL = 12  # how much more a near list counts than a far one, as the logarithm of the ratio for each unit of likeness


class Neighbours:
    def __init__(self, anchors: Sequence[Anchor], hidden: str = "") -> None:
        """In training, the list with the title `hidden` is left out."""
        index = list_index()
        shown = np.array([title != hidden for title in index.titles])
        entries = (index.entry_words >= 0) & shown[index.entry_lists]
        self._words, self._owners = index.entry_words[entries], index.entry_lists[entries]
        self._centres = index.centres[shown]
        likeness = np.array([_likeness_of_lists(anchor) for anchor in anchors]).max(axis=0)
        # By word: how like the category the likest list that holds it is, and whether any list holds it.
        self.by_name = self._by_word(np.maximum(likeness - UNRELATED, 0))
        self.is_listed = self._by_word(np.ones(len(shown), np.float32))

    def by_overlap(self, seeds: Numbers) -> Floats:
        """By word: the largest share of the seeds that one list holds along with it. Two may be chance."""
        counts = np.bincount(self._owners[np.isin(self._words, seeds)], minlength=len(list_index().titles))
        return self._by_word((np.maximum(counts - 2, 0) / len(seeds)).astype(np.float32))

    def measure_rivals(self, word: Floats, centre: Floats) -> list[float]:
        return measure_rivals(self._centres, word, self._centres @ centre)

    def _by_word(self, scores: Floats) -> Floats:
        best = np.zeros(len(meanings().word_rows), np.float32)
        scoring = scores[self._owners] > 0
        np.maximum.at(best, self._words[scoring], scores[self._owners[scoring]])
        return best


def measure_rivals(centres: Floats, word: Floats, agreement: Floats) -> list[float]:
    """How far the word is from other lists, and how like the category its nearest are. An EEL is no snake."""
    likeness = centres @ word
    pull = np.exp(PULL * likeness)
    nearest_rival = likeness[agreement < RIVAL_BELOW].max()
    return [-float(likeness.max()), -float(nearest_rival), float(pull @ agreement / pull.sum())]


def _likeness_of_lists(anchor: Anchor) -> Floats:
    """By name and by members. Each word has to find an echo, or "human dwellings" is like "human anatomy"."""
    centres, (names, starts) = list_index().centres, list_index().names
    echoes = np.maximum(np.maximum.reduceat(names @ anchor.word_vectors.T, starts), centres @ anchor.word_vectors.T)
    by_name = np.maximum.reduceat(names @ anchor.vector, starts)
    likeness: Floats = (by_name + centres @ anchor.vector + echoes.min(axis=1)) / 3
    return likeness
