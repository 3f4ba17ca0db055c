"""Tells a clear misspelling, which scores nothing, from a name or a new word that the device lacks (ruling C6)."""

import re
from functools import lru_cache

from engine.words.guesser import guess
from engine.words.letter_rules import split_letter_rule
from engine.words.lexicon import Lexicon, Spelling
from engine.words.own_categories import own_category
from engine.words.text import letters_of

SHORTEST = 5  # nearly every shorter string is one slip from some word
GUESSES = 3

# Spellings of one sound, and the plainest of them.
_PLAINER = (
    *(("PH", "F"), ("^KN", "N"), ("^WR", "R"), ("WH", "W"), ("X", "KS"), ("S?C(?=[EIY])|Z", "S")),
    *(("C(?!H)|Q", "K"), (r"(.)\1", r"\1"), ("(?<=.)[AEIOUY]+", "A"), ("A$", "")),
)


def intended(lexicon: Lexicon, word: str, category: str = "") -> str:
    """The right spelling if the word is clearly a misspelling, or else "". A phrase comes back with its spaces."""
    if lexicon.spelling(word) is not Spelling.UNKNOWN:
        return ""
    if " " in word:
        parts = [part if lexicon.is_known(part) else intended(lexicon, part) for part in word.split()]
        return " ".join(parts) if all(parts) else ""
    own = own_category(split_letter_rule(category)[1])
    candidates = list(own.words) if own else []
    if not (own and own.holds_names):
        candidates += guess(lexicon, word, GUESSES)
    slips = [each for each in candidates if _is_slip(word, letters_of(each)) and lexicon.may_suggest(each)]
    return min(slips, key=lambda each: sorted(each) != sorted(word), default="")


def _is_slip(written: str, right: str) -> bool:
    if len(written) < SHORTEST or written[0] != right[0]:
        return False
    return _sound(written) == _sound(right) or any(
        written[:at] + written[at + 1] + written[at] + written[at + 2 :] == right for at in range(len(written) - 1)
    )


@lru_cache(maxsize=4096)
def _sound(word: str) -> str:
    for pattern, plainer in _PLAINER:
        word = re.sub(pattern, plainer, word)
    return word
