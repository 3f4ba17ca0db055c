"""Typing a category: what to suggest, and where its capitals go."""

from collections.abc import Callable, Iterator
from functools import cache

from device.flow.completions import as_spelled, starting_with
from device.flow.page import Action, Page
from device.flow.spelling import TextEntry
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.choosing import LONGEST_CATEGORY, clean_category
from engine.words.lexicon import Lexicon, Spelling
from engine.words.lists import all_lists

LONGEST_INITIALS = 3  # USA, BBC


def _wordings() -> Iterator[str]:
    """Titles first."""
    yield from (each.names[0] for each in all_lists())
    yield from (name for each in all_lists() for name in (*each.names[1:], *each.near_headings))


_suggest = starting_with(_wordings)


def type_category(
    match: ConfabulationMatch, title: str, prompt: str, typed: Callable[[str], Page], back: Action
) -> TextEntry:
    def done(text: str) -> Page:
        return typed(with_capitals(match.lexicon, clean_category(text)))

    return TextEntry(
        match.keyboard, title, prompt, done, back, LONGEST_CATEGORY, free=True, suggest=_suggest, spaces=True
    )


def with_capitals(lexicon: Lexicon, text: str) -> str:
    """The buttons give only capitals, so these are worked out. Any other text keeps those that it was typed with."""
    if not text.isupper():
        return text
    if known := next((name for name in _suggest(text) if as_spelled(name) == text), None):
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
