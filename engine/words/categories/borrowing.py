"""Finds examples for a category that has no list, in our other lists and in WordNet."""

import numpy as np
from numpy.typing import NDArray

from engine.words.categories.facts import facts
from engine.words.categories.list_index import list_index
from engine.words.categories.meanings import meanings
from engine.words.categories.subject import Subject
from engine.words.categories.vectors import Floats

EXAMPLES = 30
LEAST_FREQUENCY = 2.3  # Zipf
SHARPNESS = 12  # A list that is 0.1 more alike than another has e^1.2 times its share.


def borrowed_examples(subject: Subject, shown: NDArray[np.bool_]) -> list[str]:
    """The everyday words that most likely fit. `shown` says which lists may be used.

    The weights are rounded from those that best found the words of our own lists, each left out in turn.
    """
    known, index = meanings(), list_index()
    blend = index.blend(subject.vector, subject.form, shown)
    by_word, by_sense, by_association = known.likeness_to(subject.vector + 0.8 * index.direction_of(blend))
    holders = index.sum_by_word(shown.astype(np.float32), known.word_count)
    votes = index.sum_by_word(shares_by_likeness(subject.likeness_of_lists, shown), known.word_count)
    by_facts = np.zeros(known.word_count + 1)  # The last place takes the things that have no number.
    by_facts[facts().words] = subject.fact_matches[:2, :-1].sum(axis=0)
    score = (
        (1.8 if subject.kind else 0.5) * by_word
        + 3.5 * by_sense
        + 3.3 * by_association
        + 2.0 * np.sqrt(votes)
        + 1.5 * index.sum_by_word(blend, known.word_count)
        + (1.0 if subject.kind and not subject.is_narrowed else 1.8) * by_facts[:-1]
        + (0.3 if subject.kind else 0.6) * np.log1p(holders)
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
