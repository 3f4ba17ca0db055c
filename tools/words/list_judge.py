"""Trains the network that judges an answer which its category's list leaves out, and writes list_judge.npz.

It learns from our own lists: each right answer is measured as if its list had left it out.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from engine.words.categories.list_index import list_index
from engine.words.categories.list_model import CONTEXT_INPUTS, DATA, ListModel, meaning_of
from engine.words.categories.matching import is_topic
from engine.words.lists import CategoryList, all_lists
from engine.words.text import letters_of
from tools.words.training import Example, train, unlisted_nouns

MEMBERS = 30
STRANGERS = 26
SIBLINGS = 10
NEAR_MISSES = 6
UNLISTED = 6
NEAREST_SIBLINGS = 12  # lists
MOST_OVERLAP = 0.08  # lists that share more of their words than this give no wrong answers for each other
SOURCE_HIDDEN = 0.35  # how often a wrong answer is taken off its own list, or being on no list would prove a word right

_meaning_of = cache(meaning_of)


def build(cache_folder: Path) -> None:
    train(DATA, list(examples()), CONTEXT_INPUTS)


def examples() -> Iterator[Example]:
    chance = random.Random(0)
    for number, category in enumerate(all_lists()):
        model = ListModel(category)
        # The answers that a list leaves out are seldom its commonest.
        members = sorted(set(category.own_words) - category.common)
        asked = [(word, True, -1) for word in chance.sample(members, min(len(members), MEMBERS))]
        wrong = [(word, False, source) for word, source in wrong_answers(number, category, chance)]
        for word, fits, source in asked + wrong[: 4 * len(asked) // 3]:
            if meaning := _meaning_of(word):
                hidden = source if chance.random() < SOURCE_HIDDEN else -1
                if measurements := model.measure(replace(meaning, lists=meaning.lists[meaning.lists != hidden])):
                    yield measurements, fits


def wrong_answers(number: int, category: CategoryList, chance: random.Random) -> list[tuple[str, int]]:
    """Each with the number of the list that it came from, or -1."""
    index, lists = list_index(), all_lists()
    shared = index.shared_with([letters_of(word) for word in category.words])
    unrelated = np.flatnonzero(shared <= MOST_OVERLAP * np.minimum(index.sizes, len(category.words))).tolist()
    unrelated = [other for other in unrelated if lists[other].own_words]
    sources = chance.choices(unrelated, k=STRANGERS)
    if not is_topic(category):  # a city is no country, however alike their vectors are
        nearest = sorted(unrelated, key=lambda other: -index.centres[other] @ index.centres[number])
        sources += chance.choices(nearest[:NEAREST_SIBLINGS], k=SIBLINGS)
    found = [(chance.choice(lists[source].own_words), source) for source in sources]
    near_misses = chance.sample(category.near_misses, min(len(category.near_misses), NEAR_MISSES))
    found += [(word, -1) for word in near_misses + chance.sample(unlisted_nouns(), UNLISTED)]
    return [(word, source) for word, source in chance.sample(found, len(found)) if not category.lists(word)]
