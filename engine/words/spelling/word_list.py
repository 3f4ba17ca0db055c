"""Looks words up in the shipped word list."""

from dataclasses import dataclass
from enum import IntFlag, auto
from functools import lru_cache

from engine.words.store import looked_up, query


class Trait(IntFlag):
    """What the word list records about a word. The values are stored in it."""

    GLOSSARY = auto()
    COMMON = auto()
    PROPER = auto()
    EVERYDAY = auto()
    RUDE = auto()
    VERB_FORM = auto()
    NATURALLY_PLURAL = auto()
    INVARIANT = auto()
    LOOKS_PLURAL = auto()
    NOUN = auto()
    VERB = auto()
    ADJECTIVE = auto()
    ADVERB = auto()
    MISSPELLED = auto()  # wrong in Confabulation, although a source has it


@dataclass(frozen=True)
class Listing:
    traits: Trait
    frequency: float
    singular: str | None  # None unless the word is a plural


@lru_cache(maxsize=4096)
def listed(word: str) -> Listing | None:
    """The word's entry in the shipped list."""
    if not word.isascii():
        return None
    sql = "SELECT traits, centizipf, cut, ending FROM words WHERE word = ?"
    for traits, centizipf, cut, ending in query(sql, word):
        return Listing(Trait(traits), centizipf / 100, word[:-cut] + ending if cut else None)
    return None


def stray_frequency(letters: str) -> float:
    """On the Zipf scale, of a string that the list lacks but people write: a rare name, slang or a misspelling."""
    return int(looked_up("SELECT centizipf FROM strays WHERE word = ?", letters) or 0) / 100


def usual_spelling(word: str) -> str:
    """The same for all spellings of one word: GRAY for both GRAY and GREY."""
    return looked_up("SELECT usual FROM variants WHERE word = ?", word) or word


def listed_misspelling(word: str) -> str:
    """The right spelling, or "" if the word is not among the well-known mistakes."""
    return looked_up("SELECT meant FROM misspellings WHERE word = ?", word)


def is_plain_word(word: str) -> bool:
    """Is it a verb, an adjective or an adverb?"""
    found = listed(word)
    return found is not None and bool(found.traits & (Trait.VERB | Trait.ADJECTIVE | Trait.ADVERB))
