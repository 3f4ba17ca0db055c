"""Which werds are better not said aloud."""

import re
from functools import cache

from engine.words.lexicon import SOUNDS_RUDE, Trait
from engine.words.store import query

_SAME_SOUNDS = (
    ("PH", "F"),
    ("C(?=[EIY])|Z", "S"),
    ("C(?!H)|Q", "K"),
    ("X", "KS"),
    ("(?<![CST])H", ""),
    ("(?<=[AEIOUY])W|[AEIOUY]", "A"),
    (r"(.)\1+", r"\1"),
)


def sounds_rude(werd: str) -> bool:
    """True for every rude word, and for all that are spelled anything like one.

    It goes by the letters alone. If it asked whether this werd is in the word list, silence would betray a real word.
    """
    return _outline(werd) in _rude_outlines() or bool(SOUNDS_RUDE.search(werd))


def _outline(werd: str) -> str:
    """Its consonants' sounds, and where vowels come between them."""
    for spelling, sound in _SAME_SOUNDS:
        werd = re.sub(spelling, sound, werd)
    return werd


@cache
def _rude_outlines() -> frozenset[str]:
    return frozenset(_outline(word) for (word,) in query("SELECT word FROM words WHERE traits & ?", int(Trait.RUDE)))
