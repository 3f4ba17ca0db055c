"""Looks words up in the shipped word list."""

from dataclasses import dataclass
from enum import IntFlag, auto
from functools import lru_cache

from engine.words.store import query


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
