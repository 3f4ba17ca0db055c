"""Answers that the word list lacks: phrases that name one thing, such as POLAR BEAR, and whatever our lists hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from engine.words.lists import every_answer
from engine.words.spelling.word_list import Trait, listed
from engine.words.store import query

# The word before one of these is the one that takes the plural: BIRDS OF PREY, PASSERS BY.
_AFTER_THE_HEAD = frozenset({"OF", "IN", "ON", "AT", "BY", "FOR", "FROM", "WITH", "UP", "DE"})
_REGULAR_PLURALS = (("S", ""), ("SES", "S"), ("XES", "X"), ("ZES", "Z"), ("HES", "H"), ("IES", "Y"))
_OTHER_PLURALS = (
    *(("OES", "O"), ("VES", "F"), ("VES", "FE"), ("MEN", "MAN"), ("CHILDREN", "CHILD")),
    *(("MICE", "MOUSE"), ("LICE", "LOUSE"), ("GEESE", "GOOSE"), ("FEET", "FOOT"), ("TEETH", "TOOTH")),
)
SHORTEST_PART = 3
LEAST_PART_FREQUENCY = 3.0  # Zipf; nearly any string of letters can be cut into rare words


@dataclass(frozen=True)
class KnownPhrase:
    spaced: str
    singular: str | None  # with its spaces; None unless the phrase is a plural


@lru_cache(maxsize=4096)
def known_phrase(letters: str) -> KnownPhrase | None:
    for start, plural, ending in _plural_endings(letters):
        end = start + len(plural)
        singular = _spaced(letters[:start] + ending + letters[end:])
        if singular and (spaced := _made_plural(singular, start + len(ending), plural, ending)):
            return KnownPhrase(spaced, singular)
    spaced = _spaced(letters)
    return KnownPhrase(spaced, None) if spaced else None


def what_it_is(phrase: str) -> str:
    """One word for the phrase: its head, unless a dictionary knows better. A SEA LION is a SEAL."""
    words = phrase.split()
    return next((kind for _, kind in _stored("".join(words)) if kind), words[head_place(words)])


def head_place(words: list[str]) -> int:
    """Which word says what the thing is: EAGLE in GOLDEN EAGLE, and CUP in CUP OF TEA."""
    return next((place for place, word in enumerate(words[1:]) if word in _AFTER_THE_HEAD), len(words) - 1)


def regular_singulars(word: str) -> list[str]:
    """What a word that no dictionary has would be the plural of."""
    return [word.removesuffix(plural) + ending for plural, ending in _REGULAR_PLURALS if word.endswith(plural)]


@lru_cache(maxsize=256)
def split_in_two(letters: str) -> str | None:
    """The likeliest pair of everyday words that these letters run together."""
    best, found = 0.0, None
    for cut in range(SHORTEST_PART, len(letters) - SHORTEST_PART + 1):
        first = listed(letters[:cut])
        second = first and listed(letters[cut:])
        if first and second and Trait.EVERYDAY in first.traits & second.traits and Trait.NOUN in second.traits:
            frequency = min(first.frequency, second.frequency)
            if frequency >= LEAST_PART_FREQUENCY and frequency > best:
                best, found = frequency, f"{letters[:cut]} {letters[cut:]}"
    return found


def _spaced(letters: str) -> str | None:
    for spaces, _ in _stored(letters):
        cuts = [0, *(ord(place) - ord("A") for place in spaces), len(letters)]
        return " ".join(letters[start:end] for start, end in pairwise(cuts))
    return every_answer().get(letters)


def _stored(letters: str) -> list[tuple[str, str]]:
    """The places of its spaces, as characters from "A" up, and its kind."""
    return query("SELECT spaces, kind FROM phrases WHERE letters = ?", letters) if letters.isascii() else []


def _plural_endings(letters: str) -> Iterator[tuple[int, str, str]]:
    """Each place where a plural's ending may start, that ending, and the singular's."""
    for plural, ending in _REGULAR_PLURALS + _OTHER_PLURALS:
        start = letters.rfind(plural)
        while start > 0:
            yield start, plural, ending
            start = letters.rfind(plural, 0, start)


def _made_plural(singular: str, letters_before: int, plural: str, ending: str) -> str | None:
    """The phrase with a plural in place of the word that ends after so many letters, if that word can take one."""
    words = singular.split()
    for place in {head_place(words), len(words) - 1}:
        if sum(map(len, words[: place + 1])) == letters_before:
            word = words[place]
            words[place] = word.removesuffix(ending) + plural
            return " ".join(words) if _is_plural_of(words[place], word) else None
    return None


def _is_plural_of(plural: str, word: str) -> bool:
    if entry := listed(plural):
        return entry.singular == word
    # Only a new word may have a plural that the word list lacks. BABYS is a misspelling.
    return not listed(word) and word in regular_singulars(plural) and not plural.endswith("SS")
