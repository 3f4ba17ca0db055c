"""Typed categories: what to suggest, and where their capitals go."""

from functools import cache

from device.flow.completions import as_spelled, starting_with
from engine.words.lexicon import Lexicon, Spelling
from engine.words.lists import all_lists

LONGEST_INITIALS = 3  # USA, BBC


def _wordings() -> list[str]:
    """Titles first."""
    categories = all_lists()
    return [
        *(each.names[0] for each in categories),
        *(name for each in categories for name in (*each.names[1:], *each.near_headings)),
    ]


suggest_category = starting_with(_wordings)


def with_capitals(lexicon: Lexicon, text: str) -> str:
    """The buttons give only capitals, so these are worked out. Any other text keeps those that it was typed with."""
    if not text.isupper():
        return text
    if known := next((name for name in suggest_category(text) if as_spelled(name) == text), None):
        return known
    words = text.split()
    shown = [_alone(lexicon, word) for word in words]
    for at in range(len(words) - 1):
        if f"{words[at]} {words[at + 1]}" in _proper_names():
            shown[at : at + 2] = words[at].capitalize(), words[at + 1].capitalize()
    return " ".join(shown)


def _alone(lexicon: Lexicon, word: str) -> str:
    if lexicon.spelling(word) is not Spelling.PROPER:
        return word.lower()
    return word if len(word) <= LONGEST_INITIALS else word.capitalize()


@cache
def _proper_names() -> frozenset[str]:
    return frozenset(name for each in all_lists() if each.holds_names for name in each.words)
