"""What an answer means, whatever the category."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.words.categories.facts import facts
from engine.words.categories.list_index import list_index
from engine.words.categories.meanings import meanings
from engine.words.categories.vectors import Floats, Numbers, unit
from engine.words.categories.wording import singular_token
from engine.words.spelling.phrases import head_place, what_it_is
from engine.words.spelling.word_list import is_plain_word, listed
from engine.words.text import letters_of

FILLER_FREQUENCY = 5.0  # Zipf
KIND_SIZES = (3, 30, 300)  # listed words in a narrow, a middling and a broad kind: OWL, BIRD, ANIMAL


@dataclass(frozen=True)
class Meaning:
    head: str  # EAGLE in GOLDEN EAGLE
    modifiers: tuple[str, ...]
    vectors: Floats  # its own, then one for each sense
    senses: Numbers  # A word that WordNet lacks has the one sense -1.
    weights: Floats  # how often it is used in each sense
    kinds: Numbers  # for each sense, its kind of each of KIND_SIZES
    lists: Numbers  # those that hold it
    thing: int  # its number among the things with facts, or its head's
    traits: tuple[float, ...]  # that say how far to trust the rest
    is_guess: bool
    """It is pieced together from a phrase's words, or its vector may reflect little more than its letters."""
    is_filler: bool
    """Like VERY and NOT, it is common everywhere and on no list."""


@lru_cache(maxsize=256)
def meaning_of(answer: str) -> Meaning | None:
    """Of a singular word or phrase. A phrase with no vector of its own has its words' vectors and its head's senses."""
    known, index = meanings(), list_index()
    lists = index.lists_with(letters_of(answer))
    parts = [singular_token(part) for part in answer.split()]
    whole = int(known.numbers([answer, letters_of(answer)]).max())
    noun = whole if whole >= 0 else known.number(singular_token(what_it_is(answer)))
    words = np.array([whole]) if whole >= 0 else np.append(known.numbers(parts), noun)
    words = words[words >= 0]
    if not len(words) and not len(lists):
        return None
    vector = unit((known.word_vectors(words) if len(words) else index.centres[lists]).sum(axis=0))
    senses, shares = known.senses(noun)
    head, entry = parts.pop(head_place(answer.split())), listed(letters_of(answer))
    is_noun = bool(len(senses))
    frequency = entry.frequency if entry else 0
    traits = (bool(parts), not len(words), is_noun, shares.sum(), np.log1p(len(senses)), frequency)
    vectors = np.vstack([vector, known.sense_vectors(noun) if is_noun else vector])
    senses, weights = (senses, shares / shares.sum()) if is_noun else (np.array([-1]), np.ones(1, np.float32))
    kinds = np.array([_kinds_of(sense) for sense in senses.tolist()])
    thing = next((int(number) for number in facts().numbers([letters_of(answer), head]) if number >= 0), -1)
    is_guess = bool(parts) or not (is_noun or len(lists) or is_plain_word(head))
    is_filler = not len(lists) and frequency >= FILLER_FREQUENCY
    return Meaning(head, tuple(parts), vectors, senses, weights, kinds, lists, thing, traits, is_guess, is_filler)


def _kinds_of(sense: int) -> list[int]:
    """For each size, the narrowest kind above the sense that has that many listed words."""
    lineage = sorted(meanings().lineage(sense))
    counts = list_index().listed_below[lineage]
    return [lineage[np.where(counts >= size, counts, np.inf).argmin()] for size in KIND_SIZES]
