"""A photo of a player's list, as the game takes it: one answer for each piece of ink."""

from dataclasses import dataclass, field
from enum import StrEnum

from vision.reading import Image, Outline


class Aside(StrEnum):
    """Why some ink was not taken for an answer."""

    HEADING = "heading"
    CROSSED_OUT = "crossed out"
    UNREAD = "unread"


@dataclass(frozen=True)
class Answer:
    text: str
    """The best reading of the letters as written: capitals, with spaces in a phrase. Unread ink has a poor guess."""
    sure: bool
    """The reading needs no mark, given the ink, the category and the hand."""
    chance: float
    """That `text` is what was written."""
    rivals: tuple[tuple[str, float], ...]
    """Other readings with their chances, best first."""
    outline: Outline
    line: int = 0
    """Answers written side by side share a line."""
    aside: Aside | None = None
    ink: Image | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class KnownSheet:
    """What it takes to know a sheet again, and its old ink. Its values are plain, so that it can be saved as JSON."""

    ink: str
    """A small picture of the writing, as text."""
    look: tuple[float, ...] = ()
    """The paper, the pen and the way that the sheet lay, for guessing who wrote a fresh page."""
    player: int | None = None
    round: int = 0
    """The table sets these two when it accepts the list."""
