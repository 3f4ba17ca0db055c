"""Which words exist: the shipped word list, with the family's additions and bans laid over it."""

import re
from dataclasses import dataclass
from enum import IntFlag, StrEnum, auto
from functools import lru_cache

from engine.words.family import FamilyWords
from engine.words.store import query

FAMILY_FREQUENCY = 4.0  # Zipf: a word that a family troubled to add is as familiar to them as BUTTER

# Made-up words are not in the list, yet the device must not read these aloud either.
_SOUNDS_RUDE = re.compile(r"(F|PH)U+(C?K|Q|CC)|^SH[IY]+T|[CK]UNT(?!R)|NIGG(?!L)|^WANK|^TWAT|B[IY]A?TCH|^FAGG")


class Spelling(StrEnum):
    COMMON = auto()
    RARE = auto()
    PROPER = auto()
    UNKNOWN = auto()
    BANNED = auto()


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
class Entry:
    traits: Trait
    frequency: float
    singular: str | None  # None unless the word is a plural


@lru_cache(maxsize=4096)
def listed(word: str) -> Entry | None:
    """The word's entry in the shipped list."""
    if not word.isascii():
        return None
    sql = "SELECT traits, centizipf, cut, ending FROM words WHERE word = ?"
    for traits, centizipf, cut, ending in query(sql, word):
        return Entry(Trait(traits), centizipf / 100, word[:-cut] + ending if cut else None)
    return None


class Lexicon:
    """Words go in and come out as `clean_word` gives them. Safe to share between threads."""

    def __init__(self, family: FamilyWords | None = None) -> None:
        self.family = family or FamilyWords()

    def entry(self, word: str) -> Entry | None:
        """What is known of the word, banned or not. An added word brings its regular plural with it."""
        found = listed(word)
        stem = None if found else self._added_singular(word)
        if word not in self.family.added and not stem:
            return found
        found = found or Entry(Trait(0), 0, stem)
        traits = found.traits | Trait.GLOSSARY | Trait.COMMON
        return Entry(traits, max(found.frequency, FAMILY_FREQUENCY), found.singular)

    def has(self, word: str, trait: Trait) -> bool:
        found = self.entry(word)
        return found is not None and trait in found.traits

    def is_banned(self, word: str) -> bool:
        """A ban covers the word's plural too."""
        banned = self.family.banned
        if not banned or word in self.family.added:
            return False
        found = self.entry(word)
        return word in banned or (found is not None and found.singular in banned)

    def in_glossary(self, word: str) -> bool:
        """Would a Skrabbil challenge succeed? US and UK spellings and rude words count; proper nouns do not."""
        return self.has(word, Trait.GLOSSARY) and not self.is_banned(word)

    def spelling(self, word: str) -> Spelling:
        """How the word stands in Confabulation."""
        if self.is_banned(word):
            return Spelling.BANNED
        found = self.entry(word)
        if found is None:
            return Spelling.UNKNOWN
        if Trait.COMMON in found.traits:
            return Spelling.COMMON
        return Spelling.PROPER if Trait.PROPER in found.traits else Spelling.RARE

    def is_known(self, word: str) -> bool:
        return self.spelling(word) not in (Spelling.UNKNOWN, Spelling.BANNED)

    def is_rude(self, word: str) -> bool:
        found = listed(word)
        return Trait.RUDE in found.traits if found else bool(_SOUNDS_RUDE.search(word))

    def may_suggest(self, word: str) -> bool:
        return not self.is_rude(word) and not self.is_banned(word)

    def frequency(self, word: str) -> float:
        """On the Zipf scale: 3 is once in a million words, 6 once in a thousand, and 0 never seen."""
        found = self.entry(word)
        return found.frequency if found else 0.0

    def everyday_words(self, limit: int) -> list[str]:
        """Commonest first, with inflections, well-known names and the family's words; never rude or banned."""
        sql = "SELECT word, centizipf FROM words WHERE traits & ? = ? ORDER BY centizipf DESC, word LIMIT ?"
        spare = 4 * len(self.family.banned)  # a word and its plurals
        rows = query(sql, int(Trait.EVERYDAY | Trait.RUDE), int(Trait.EVERYDAY), max(limit, 0) + spare)
        ranked = dict(rows) | {
            word: 100 * self.frequency(word) for word in sorted(self.family.added) if not self.is_rude(word)
        }
        allowed = (word for word in ranked if not self.is_banned(word))
        return sorted(allowed, key=lambda word: -ranked[word])[: max(limit, 0)]

    def _added_singular(self, word: str) -> str | None:
        stems = (word.removesuffix(ending) + stem for ending, stem in _REGULAR_PLURALS if word.endswith(ending))
        return next((stem for stem in stems if stem in self.family.added), None)


_REGULAR_PLURALS = (("S", ""), ("SES", "S"), ("XES", "X"), ("ZES", "Z"), ("HES", "H"), ("IES", "Y"))
