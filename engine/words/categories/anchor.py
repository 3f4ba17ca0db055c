"""Places a category's name among the meanings: as a vector, and as a branch of WordNet's tree."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.words.categories.meanings import Floats, meanings, unit
from engine.words.categories.wording import Part
from engine.words.lexicon import Trait, listed

WELL_COVERED = 100  # senses
LARGE_FAMILY = 150  # senses; beyond this, having more members makes a sense no likelier to be the one meant


@dataclass(frozen=True, eq=False)
class Anchor:
    part: Part
    word_vectors: Floats
    vector: Floats
    kind: str | None  # the name that WordNet knows it by, which may be only the head: SPORT for "winter sports"

    @property
    def is_topic(self) -> bool:
        return self.kind is None

    @property
    def is_narrowed(self) -> bool:
        """Does the category ask for more than its kind?"""
        return self.kind is not None and not set(self.part.words) <= set(self.kind.split())

    @property
    def is_well_covered(self) -> bool:
        """Does WordNet know so many of them that a word it leaves out probably is not one?"""
        return not self.is_topic and not self.is_narrowed and int((self.below > 0.5).sum()) >= WELL_COVERED

    @cached_property
    def below(self) -> Floats:
        """By sense, from 0 to 1: is it a kind of what the category names or, for a topic, a part or term of it?"""
        known = meanings()
        if self.kind:
            return known.spread_down(self._senses_meant(self.kind))
        subject = np.array([self._senses_meant(word) for word in self.part.words]).max(axis=0)
        # A boat has the parts of any vessel, and of a sailboat.
        for sense in np.flatnonzero(subject == 1):
            subject[[kin for kin in known.ancestors(int(sense)) if known.family_sizes[kin] < 3 * LARGE_FAMILY]] = 1
        pieces = known.spread_to_pieces(np.maximum(subject, known.spread_down(subject) / 2))
        return np.maximum(pieces, known.spread_to_pieces(pieces))

    @cached_property
    def member_shares(self) -> Floats:
        """By word: the share of its uses that are `below`."""
        known = meanings()
        shares = self.below[known.use_senses] * known.use_shares
        return np.bincount(known.use_words, shares, len(known.word_rows)).astype(np.float32)

    @cached_property
    def nearness(self) -> Floats:
        """By word: how like the name it is, as a word and in its senses together."""
        known = meanings()
        likeness = known.likeness_to(self.vector)
        by_use = likeness[known.sense_rows[known.use_senses]] * known.use_shares
        by_word = likeness[known.word_rows]
        return (by_word + np.bincount(known.use_words, by_use, len(by_word))).astype(np.float32)

    def _senses_meant(self, name: str) -> Floats:
        """People name a category by a common sense with many members, so other senses count for less."""
        known = meanings()
        weights = np.zeros(len(known.sense_rows), np.float32)
        number = known.number(name)
        if number is not None:
            senses, shares = known.senses(number)
            sizes = np.log1p(np.clip(known.family_sizes[senses], 1, LARGE_FAMILY))
            fit = shares**0.3 * sizes * np.exp(5 * known.vectors(known.sense_rows[senses]) @ self.vector)
            weights[senses] = fit / fit.max(initial=1e-6)
        return weights


def anchor_for(part: Part) -> Anchor | None:
    """None if one of its words has no known meaning."""
    known = meanings()
    numbers = [number for word in part.words if (number := known.number(word)) is not None]
    if len(numbers) < len(part.words):
        return None
    if len(numbers) == 1 and _is_bare_name(part.words[0], numbers[0]):
        return None
    word_vectors = known.vectors(known.word_rows[numbers])
    vector = unit(word_vectors.sum(axis=0))
    kind = next((name for name in _kind_names(part) if known.number(name) is not None), None)
    if kind and " " in kind and set(part.words) <= set(kind.split()):
        vector = known.vectors(known.word_rows[known.numbers([kind])])[0]
    return Anchor(part, word_vectors, vector, kind)


def _is_bare_name(word: str, number: int) -> bool:
    """The vector of a name that WordNet lacks, such as POKEMON, reflects little more than its letters."""
    entry = listed(word)
    return entry is not None and Trait.GLOSSARY not in entry.traits and not len(meanings().senses(number)[0])


def _kind_names(part: Part) -> list[str]:
    """The whole name, then other ways of putting it, then its head with ever fewer of the words before it."""
    words = part.name.split()
    names = [part.name] if len(words) > 1 else []
    if len(words) == 3 and words[1] == "OF":
        names.append(f"{words[2]} {words[0]}")  # WEIGHT UNIT, BODY PART
    if part.head:
        end = words.index(part.head) + 1
        names += [" ".join(words[start:end]) for start in range(end)]
    return names
