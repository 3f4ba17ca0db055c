"""How likely a word is to fit a category that has no list of its own.

A word is measured against the category's name, WordNet's tree, our lists of similar categories, and two sets of seed
words: one that WordNet favours, and one that our lists do. A small network weighs the measurements;
tools/words/category_judge.py trains it.
"""

from dataclasses import dataclass

import numpy as np

from engine.words.categories.anchor import Anchor, anchor_for
from engine.words.categories.meanings import meanings
from engine.words.categories.neighbours import Neighbours
from engine.words.categories.network import chance_from
from engine.words.categories.seeds import LEAST_FREQUENCY, Seeds, find_seeds
from engine.words.categories.wording import CategoryPhrase
from engine.words.spelling.word_list import is_plain_word

DATA = "category_judge.npz"
CONTEXT_INPUTS = 16  # the measurements after these are evidence: the higher, the likelier a fit
EXAMPLES_TO_TRY = 200
EXAMPLE_NEARNESS = 0.5
EXAMPLE_CHANCE = 0.92


@dataclass(frozen=True)
class Opinion:
    chance: float
    vouched_for: bool  # WordNet or a list of similar things has it, whatever the chance
    may_refuse: bool  # nothing vouches for it, and its meaning is no guesswork
    kind: str | None  # the category's kind, where WordNet has the word under it
    companion: str  # the seed that is most like the word


class CategoryModel:
    def __init__(self, anchors: list[Anchor], hidden_list: str) -> None:
        self._anchors = anchors
        self._names = np.array([anchor.vector for anchor in anchors])
        self._below = np.array([anchor.below for anchor in anchors]).max(axis=0)
        self._neighbours = neighbours = Neighbours(anchors, hidden_list)
        by_lists = _by_lists(anchors, neighbours)
        by_tree = [seed for anchor in anchors for seed in find_seeds(anchor, 0.6 * anchor.member_shares**0.5)]
        self._seed_sets = [Seeds(np.array(seeds), self._names, self._below) for seeds in (by_lists, by_tree)]
        self._overlaps = [neighbours.by_overlap(seeds.numbers) for seeds in self._seed_sets]
        # A name with nothing under it, such as EGYPT, can only be meant as a topic.
        self.is_topic = all(anchor.is_topic or not (anchor.below.any() or anchor.is_narrowed) for anchor in anchors)
        # WordNet has hundreds of jobs, but they are activities, and the seeds for "jobs" are people.
        agreed = np.array([anchor.member_shares[by_lists] > 0 for anchor in anchors]).any(axis=0).mean() >= 0.7
        self.is_well_covered = bool(agreed) and all(anchor.is_well_covered for anchor in anchors)
        self._traits = [
            all(anchor.is_topic for anchor in anchors),
            any(anchor.is_narrowed for anchor in anchors),
            float(np.log1p(self._below.sum())),
            float(neighbours.by_name.max()),
            float(self._seed_sets[0].centre @ self._seed_sets[1].centre),
            *(trait for seeds in self._seed_sets for trait in seeds.traits),
        ]

    def opinion(self, word: str) -> Opinion | None:
        """None if the word's meaning is not known."""
        known = meanings()
        number = known.number(word)
        if number is None:
            return None
        senses, _ = known.senses(number)
        under = next((anchor for anchor in self._anchors if (anchor.below[senses] > 0.2).any()), None)
        share = max(anchor.member_shares[number] for anchor in self._anchors)
        seeds = self._seed_sets[0]
        likeness = seeds.words @ known.vectors(known.word_rows[[number]])[0]
        vouched_for = bool(share >= 0.2 or self._overlaps[0][number] >= 0.4)
        return Opinion(
            self._chance(number),
            vouched_for,
            not vouched_for and bool(len(senses) or self._neighbours.is_listed[number] or is_plain_word(word)),
            under.kind if under and not under.is_narrowed else None,
            known.name(seeds.numbers[np.argmax(np.where(seeds.numbers == number, -1, likeness))]),
        )

    def examples(self) -> list[str]:
        """Everyday words that surely fit, in their main sense. WordNet or a list with a similar name has to agree."""
        known = meanings()
        if any(anchor.is_narrowed for anchor in self._anchors):
            return []  # nothing here can tell a winter sport from any other
        shares = np.array([anchor.member_shares * (not anchor.is_topic) for anchor in self._anchors]).max(axis=0)
        vouched = (shares + 0.4 * self._neighbours.is_listed >= 0.6) | (self._neighbours.by_name >= 0.3)
        named = known.numbers([word for anchor in self._anchors for word in anchor.part.words])
        numbers = np.setdiff1d(np.flatnonzero(vouched & (known.frequencies >= LEAST_FREQUENCY)), named)
        nearness = known.vectors(known.word_rows[numbers]) @ self._seed_sets[0].centre
        tried = np.argsort(-nearness)[:EXAMPLES_TO_TRY]
        nearest = numbers[tried[nearness[tried] >= EXAMPLE_NEARNESS]]
        return [known.name(each) for each in nearest if self._chance(each) >= EXAMPLE_CHANCE]

    def _chance(self, number: int) -> float:
        return chance_from(DATA, self.measure(number))

    def measure(self, number: int) -> list[float]:
        """The network's inputs. Changing them means training it again."""
        known = meanings()
        senses, shares = known.senses(number)
        word = known.vectors(known.word_rows[[number]])[0]
        meant = known.vectors(known.sense_rows[senses]) if len(senses) else word[None]
        weights = shares / shares.sum() if len(senses) else np.ones(1)
        by_sense = [
            (meant @ self._names.T).max(axis=1),
            self._below[senses] if len(senses) else np.zeros(1),
            *(values for seeds in self._seed_sets for values in seeds.measure_senses(senses, meant)),
        ]
        both = np.vstack([word, meant])
        return [
            *self._traits,
            bool(len(senses)),
            float(shares.sum()),
            float(np.log1p(len(senses))),
            float((self._names @ word).max()),
            max(float((both @ anchor.word_vectors.T).max(axis=0).min()) for anchor in self._anchors),
            -float(np.log1p(min(np.count_nonzero(each.nearness > each.nearness[number]) for each in self._anchors))),
            *self._neighbours.measure_rivals(word, self._seed_sets[0].centre),
            float(self._neighbours.by_name[number]),
            *(float(overlap[number]) for overlap in self._overlaps),
            *(value for seeds in self._seed_sets for value in seeds.measure_word(word)),
            *(float(values.max()) for values in by_sense),
            *(float(values @ weights) for values in by_sense),
        ]


def _by_lists(anchors: list[Anchor], neighbours: Neighbours) -> list[int]:
    """Seeds that our lists favour. WordNet counts for less where it knows only the head word."""
    favour = 1.5 * neighbours.by_name + 0.15 * neighbours.is_listed
    seeds = []
    for anchor in anchors:
        seeds += find_seeds(anchor, favour + (0.15 if anchor.is_narrowed else 0.5) * anchor.member_shares)
    return seeds


def understand(phrase: CategoryPhrase, hidden_list: str = "") -> CategoryModel | None:
    """None for a category that has a word of unknown meaning, says what things are not, or is about words."""
    anchors = [anchor for part in phrase.parts if (anchor := anchor_for(part))]
    if phrase.negated or phrase.about_words or not anchors or len(anchors) < len(phrase.parts):
        return None
    return CategoryModel(anchors, hidden_list)
