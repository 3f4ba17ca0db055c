"""Guessing the rest of a text from its start."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from engine.words.text import plain_capitals

Suggest = Callable[[str], Sequence[str]]
"""Given the text so far, the likely whole texts, best first."""


def as_spelled(text: str) -> str:
    """As the buttons would spell it: in capitals and spaces."""
    return re.sub("[^A-Z ]", "", plain_capitals(text).replace("-", " "))


def starting_with(texts: Callable[[], Iterable[str]]) -> Suggest:
    """Suggests those texts that begin with the letters so far, in their order. They are fetched when first needed."""

    @cache
    def by_letters() -> dict[str, str]:
        found: dict[str, str] = {}
        for text in texts():
            found.setdefault(_letters(text), text)
        return found

    def suggest(so_far: str) -> list[str]:
        start = _letters(so_far)
        return [text for letters, text in by_letters().items() if letters.startswith(start)]

    return suggest


def _letters(text: str) -> str:
    return as_spelled(text).replace(" ", "")
