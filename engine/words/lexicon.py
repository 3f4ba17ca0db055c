"""Which words exist: the shipped word list, with the family's additions and bans laid over it."""

import re
from enum import StrEnum, auto

from engine.words.spelling.family import FamilyWords
from engine.words.spelling.phrases import head_place, known_phrase, regular_singulars
from engine.words.spelling.word_list import Listing, Trait, listed
from engine.words.store import query
from engine.words.text import letters_of

__all__ = ["Lexicon", "Spelling", "Trait"]

FAMILY_FREQUENCY = 4.0  # Zipf: a word that a family troubled to add is as familiar to them as BUTTER

# Made-up words are not in the list, yet the device must not read these aloud either.
SOUNDS_RUDE = re.compile(r"(F|PH)U+(C?K|Q|CC)|^SH[IY]+T|[CK]UNT(?!R)|NIGG(?!L)|^WANK|^TWAT|B[IY]A?TCH|^FAGG")


class Spelling(StrEnum):
    COMMON = auto()
    RARE = auto()
    PROPER = auto()
    UNKNOWN = auto()
    BANNED = auto()


class Lexicon:
    """Words go in and come out as `clean_answer` gives them. Safe to share between threads."""

    def __init__(self, family: FamilyWords | None = None) -> None:
        self.family = family or FamilyWords()

    def __eq__(self, other: object) -> bool:
        """Those with the same family words give the same answers, and so can share what is cached."""
        return isinstance(other, Lexicon) and other.family == self.family

    def __hash__(self) -> int:
        return hash(self.family)

    def entry(self, word: str) -> Listing | None:
        """What is known of the word or phrase, banned or not. Its singular has no spaces."""
        letters = letters_of(word)
        if found := self._single_word(letters):
            return found
        if phrase := known_phrase(letters):
            return Listing(Trait.NOUN, 0, phrase.singular and letters_of(phrase.singular))
        return self._from_parts(word.split()) if " " in word else None

    def has(self, word: str, trait: Trait) -> bool:
        found = self.entry(word)
        return found is not None and trait in found.traits

    def spaced(self, word: str) -> str:
        """A known phrase with its spaces, and anything else unchanged. HOTDOG is a word in its own right."""
        found = self._single_word(word)
        phrase = None if " " in word or (found and Trait.COMMON in found.traits) else known_phrase(word)
        return phrase.spaced if phrase and " " in phrase.spaced else word

    def is_banned(self, word: str) -> bool:
        """A ban covers the word's plural too, and any phrase that it is a part of."""
        banned, letters = self.family.banned, letters_of(word)
        if not banned or letters in self.family.added:
            return False
        found = self.entry(word)
        if letters in banned or (found is not None and found.singular in banned):
            return True
        parts = self.spaced(word).split()
        return len(parts) > 1 and any(map(self.is_banned, parts))

    def in_glossary(self, word: str) -> bool:
        """Would a Skrabbil challenge succeed? US and UK spellings and rude words count; proper nouns do not."""
        found = self._single_word(word)
        return found is not None and Trait.GLOSSARY in found.traits and not self.is_banned(word)

    def spelling(self, word: str) -> Spelling:
        """How the word stands in Confabulation."""
        if self.is_banned(word):
            return Spelling.BANNED
        found = self.entry(word)
        if found is None or Trait.MISSPELLED in found.traits:
            return Spelling.UNKNOWN
        if Trait.COMMON in found.traits:
            return Spelling.COMMON
        return Spelling.PROPER if Trait.PROPER in found.traits else Spelling.RARE

    def is_known(self, word: str) -> bool:
        return self.spelling(word) not in (Spelling.UNKNOWN, Spelling.BANNED)

    def names_one_thing(self, phrase: str) -> bool:
        """POLAR BEAR does, and so does SEA HORSE, which is also written as one word. BIG DOG does not."""
        return self.entry(letters_of(phrase)) is not None

    def is_phrase(self, phrase: str) -> bool:
        """Is it known with just these spaces?"""
        found = known_phrase(letters_of(phrase))
        return found is not None and found.spaced == phrase

    def is_rude(self, word: str) -> bool:
        found = listed(word)
        if found is None and len(parts := self.spaced(word).split()) > 1:
            return any(map(self.is_rude, parts))
        return Trait.RUDE in found.traits if found else bool(SOUNDS_RUDE.search(word))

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

    def _single_word(self, word: str) -> Listing | None:
        """From the word list or the family's file. An added word brings its regular plural with it."""
        found, added = listed(word), self.family.added
        stem = None if found else next((stem for stem in regular_singulars(word) if stem in added), None)
        if word not in added and not stem:
            return found
        found = found or Listing(Trait(0), 0, stem)
        traits = found.traits & ~Trait.MISSPELLED | Trait.GLOSSARY | Trait.COMMON
        return Listing(traits, max(found.frequency, FAMILY_FREQUENCY), found.singular)

    def _from_parts(self, parts: list[str]) -> Listing | None:
        """Any phrase of known words is rightly spelled."""
        words = [part for part in parts if len(part) > 1]  # VITAMIN C
        if not words or any(self.spelling(word) is Spelling.UNKNOWN for word in words):
            return None
        head = head_place(parts)
        found = self.entry(parts[head])
        singular = found.singular if found else None
        return Listing(Trait.NOUN, 0, singular and "".join([*parts[:head], singular, *parts[head + 1 :]]))
