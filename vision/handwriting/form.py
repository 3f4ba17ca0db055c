"""Tells the text that is printed on a word sheet from what a player wrote there."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from vision.handwriting.characters import Token

_ALIKE = 0.75
"""Small print is misread here and there."""


class Form:
    """A phrase that ends in a colon is a label, and may have writing after it. Any other stands on its own."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self._labels = [_letters(phrase) for phrase in phrases if phrase.endswith(":")]
        notes = [phrase for phrase in phrases if not phrase.endswith(":")]
        self._notes = [_letters(part) for note in notes for part in {note, *note.split(". ")}]

    def is_note(self, line: Sequence[Token]) -> bool:
        return _is_among("".join(token.text for token in line), self._notes)

    def labels(self, line: Sequence[Token]) -> list[Token]:
        """Without its colon, NAME is a word like any other."""
        following = [*(token.text for token in line[1:]), ""]
        return [
            token
            for token, after in zip(line, following, strict=False)
            if after in (":", ";") and _is_among(token.text, self._labels)
        ]


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())


def _is_among(text: str, phrases: Sequence[str]) -> bool:
    return any(SequenceMatcher(None, _letters(text), phrase).ratio() > _ALIKE for phrase in phrases)
