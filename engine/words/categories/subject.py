"""What a category's wording means, whether or not we have a list for it."""

import re
from functools import cached_property

import numpy as np

from engine.words.categories.facts import facts
from engine.words.categories.list_index import list_index
from engine.words.categories.matching import is_topic
from engine.words.categories.meanings import meanings
from engine.words.categories.vectors import Floats, unit
from engine.words.categories.wording import Part, Role, read_phrase
from engine.words.spelling.word_list import Trait, listed

LARGE_FAMILY = 150  # senses. Beyond this, having more kinds makes a sense no likelier to be the one meant.
EMPTIEST_FREQUENCY = 6.5  # Zipf. The commoner a word is, the less it says: PEOPLE says less than PIRATE.


class Subject:
    """One of a category's alternatives, such as the shrubs in "trees and shrubs"."""

    def __init__(self, part: Part, *, is_topic: bool) -> None:
        known = meanings()
        self.part = part
        weights = np.array([_weight(word) for word in part.words], np.float32)
        self._weights = weights / weights.sum()
        self.word_vectors = known.word_vectors(np.array([_number(word) for word in part.words]))
        self.vector = unit(weights @ self.word_vectors)
        # How it asks: "things in a tree" want other answers than "trees", or "things you climb".
        self.form = unit(np.array([not is_topic, *(is_topic and role in part.roles for role in Role)], np.float32))
        # WordNet's name for the kind of thing asked for, which may be only the head: SPORT for "winter sports".
        self.kind = next((name for name in _kind_names(part) if known.number(name) >= 0), "")
        self.is_narrowed = bool(self.kind) and not set(part.words) <= set(self.kind.split())
        if " " in self.kind and not self.is_narrowed:
            self.vector = known.word_vectors(known.numbers([self.kind]))[0]

    @cached_property
    def members(self) -> Floats:
        """For each of WordNet's senses, from 0 to 1: is it one of the kind?"""
        known = meanings()
        meant = np.zeros(known.sense_count, np.float32)
        kind = known.number(self.kind)
        senses, shares = known.senses(kind)
        # People name a category by a common sense of the word that has many kinds and suits the other words.
        sizes = np.log1p(np.clip(known.family_sizes[senses], 1, LARGE_FAMILY))
        fit = shares**0.3 * sizes * np.exp(10 * known.sense_vectors(kind) @ self.vector)
        meant[senses] = fit / fit.max(initial=1e-6)
        return known.spread_down(meant)

    @cached_property
    def likeness_of_lists(self) -> Floats:
        """For each list, by its headings and by its words."""
        vectors = np.vstack([self.vector, self.word_vectors])
        by_heading, by_words = list_index().headings @ vectors.T, list_index().centres @ vectors.T
        # The worst matched word counts too, or "human dwellings" would be like "human anatomy".
        worst = np.maximum(by_heading, by_words)[:, 1:].min(axis=1)
        likeness: Floats = (by_heading[:, 0] + by_words[:, 0] + worst) / 3
        return likeness

    @cached_property
    def fact_matches(self) -> Floats:
        """For each thing: how well its facts match the words, in any role and in theirs, and the worst matched word."""
        matches = np.array(list(map(facts().matches, self.word_vectors, self.part.roles)))
        return np.vstack([np.tensordot(self._weights, matches, 1), matches[:, 0].min(axis=0)])


def subjects_of(text: str) -> list[Subject]:
    """None for a category that has a word of unknown meaning, says what things are not, or is about words."""
    phrase = read_phrase(text)
    if phrase.negated or phrase.about_words or not all(map(_is_understood, phrase.parts)):
        return []
    return [Subject(part, is_topic=is_topic(text)) for part in phrase.parts]


def _is_understood(part: Part) -> bool:
    """The vector of a lone name that WordNet lacks, such as DIGIMON, reflects little more than its letters."""
    numbers = [_number(word) for word in part.words]
    if min(numbers) < 0:
        return False
    entry = listed(part.words[0])
    is_name = len(numbers) == 1 and entry is not None and Trait.GLOSSARY not in entry.traits
    return not is_name or bool(len(meanings().senses(numbers[0])[0]))


def _number(word: str) -> int:
    """Among the meanings, which have GROW but not GROWS."""
    numbers = meanings().numbers([word, word.removesuffix("S"), word.removesuffix("ES"), re.sub("IES$", "Y", word)])
    return next((number for number in numbers.tolist() if number >= 0), -1)


def _weight(word: str) -> float:
    entry = listed(word)
    return min(max((EMPTIEST_FREQUENCY - (entry.frequency if entry else 0)) / 2, 0.2), 1)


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
