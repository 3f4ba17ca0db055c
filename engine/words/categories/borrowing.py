"""Finds examples for a category that has no list, in our other lists and in WordNet."""

import numpy as np
from numpy.typing import NDArray

from engine.words.categories.associations import associations
from engine.words.categories.list_index import list_index
from engine.words.categories.meanings import meanings
from engine.words.categories.subject import Subject
from engine.words.categories.vectors import Floats

EXAMPLES = 30
LEAST_FREQUENCY = 2.3  # Zipf
SHARPNESS = 12  # A list that is 0.1 more alike than another has e^1.2 times its share.


def borrowed_examples(subject: Subject, shown: NDArray[np.bool_]) -> list[str]:
    """The everyday words that most likely fit. `shown` says which lists may be used.

    The weights are those that best found the words of our own lists, each left out in turn.
    """
    known, index = meanings(), list_index()
    word_likeness, sense_likeness = known.likeness_to(subject.vector)
    holders = index.sum_by_word(shown.astype(np.float32), known.word_count)
    votes = index.sum_by_word(shares_by_likeness(subject.likeness_of_lists, shown), known.word_count)
    score = (
        (1.3 if subject.kind else 0) * word_likeness
        + 2.2 * sense_likeness
        + 2.4 * associations().likeness_to(subject.association)
        + 2.4 * np.sqrt(votes)
        + (0.4 if subject.kind else 0.9) * np.log1p(holders)
        + (1.7 if subject.is_narrowed else 3.4) * known.by_word(subject.members)
        - 0.4 * known.frequencies
    )
    everyday = np.flatnonzero(known.frequencies >= LEAST_FREQUENCY)
    ranked = [known.name(word) for word in everyday[np.argsort(-score[everyday])[: 5 * EXAMPLES]]]
    # The vectors put SPORTY and SPORTSMAN close to SPORT because of their letters.
    stems = tuple(word[:5] for word in subject.part.words)
    return sorted(ranked, key=lambda word: word.startswith(stems))[:EXAMPLES]


def shares_by_likeness(likeness: Floats, shown: NDArray[np.bool_]) -> Floats:
    """A share for each list, most of which goes to the few that are most alike. They add up to 1."""
    weights = np.exp(SHARPNESS * likeness) * shown
    shares: Floats = weights / weights.sum()
    return shares
