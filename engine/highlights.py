"""What a game leaves behind, besides its scores."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ScoredWord:
    player: str
    text: str
    length: int
    """The letters that counted."""


@dataclass(frozen=True)
class Coinage:
    """A made-up spelling, for the family's dictionary."""

    werd: str
    author: str
    points: int
    meaning: str
    guessed: bool


@dataclass(frozen=True)
class Award:
    title: str
    winner: str
    """Empty when several players share it."""
    words: tuple[str, ...]
    note: str = ""
