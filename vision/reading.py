"""What the readers return: proposals, with their rivals and whether they can be trusted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from numpy.typing import NDArray

Image = NDArray[Any]
"""8-bit pixels in OpenCV's order: rows, columns, then blue, green and red."""
Square = tuple[int, int]
"""Row and column, from 0."""
Outline = tuple[tuple[float, float], ...]
"""Corners in the photo's pixels (x, y), clockwise from the top left as the letters read."""

EMPTY = "."
BLANK = "?"


class UnreadableError(Exception):
    """The photo cannot be read. The message says why, and what to do about it."""


@dataclass(frozen=True)
class Glyph:
    """One printed letter, a blank tile or an empty square."""

    letter: str
    confidence: float
    sure: bool
    rivals: tuple[str, ...] = ()
    """Other readings, best first."""
    crop: Image | None = field(default=None, compare=False, repr=False)
    """An upright close-up, to show when asking about it."""


@dataclass(frozen=True)
class BoardReading:
    rows: tuple[str, ...]
    glyphs: Mapping[Square, Glyph]
    """Every square that holds a tile or is in doubt."""
    outline: Outline
    advice: str = ""
    """How to get a better photo, when this one was readable but poor."""
    mirrored: bool = False
    """The photo is a mirror image. The rows are the right way round, so the outline runs anticlockwise."""

    @property
    def unsure(self) -> list[Square]:
        return sorted(square for square, glyph in self.glyphs.items() if not glyph.sure)


@dataclass(frozen=True)
class TurnReading:
    """A board, held against the tiles that were already on it."""

    board: BoardReading
    placed: Mapping[Square, Glyph]
    """New tiles, and squares that may hold one (an unsure EMPTY)."""
    displaced: tuple[Square, ...] = ()
    """Old tiles that are no longer where they were."""
    covered: bool = False
    """A hand or something else hides part of the board."""


@dataclass(frozen=True)
class Aim:
    """A quick look at a preview frame."""

    outline: Outline | None
    advice: str
    """What to change; empty when the view is good."""


@dataclass(frozen=True)
class CardReading:
    glyphs: tuple[tuple[Glyph, ...], ...]
    outline: Outline

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple("".join(glyph.letter for glyph in row) for row in self.glyphs)


@dataclass(frozen=True)
class CardsReading:
    cards: tuple[CardReading, ...]
    covered: tuple[Outline, ...] = ()
    """Cards that are partly hidden, and so were not read."""
    mirrored: bool = False
    """The photo is a mirror image. The cards are the right way round, so their outlines run anticlockwise."""

    @property
    def outlines(self) -> list[Outline]:
        """Of everything that is a card, read or not."""
        return [*(card.outline for card in self.cards), *self.covered]

    @property
    def unsure(self) -> dict[tuple[int, int, int], Glyph]:
        """By card, row and column."""
        return {
            (number, row, column): glyph
            for number, card in enumerate(self.cards)
            for row, glyphs in enumerate(card.glyphs)
            for column, glyph in enumerate(glyphs)
            if not glyph.sure
        }


class Aside(StrEnum):
    """Why some ink was not taken for an answer."""

    HEADING = "heading"
    CROSSED_OUT = "crossed out"
    UNREAD = "unread"


@dataclass(frozen=True)
class WrittenWord:
    text: str
    """The best reading of the letters as written: capitals, with spaces in a phrase. Unread ink has a poor guess."""
    sure: bool
    """The reading needs no mark."""
    chance: float
    """That `text` is what was written."""
    rivals: tuple[tuple[str, float], ...]
    """Other readings with their chances, best first."""
    outline: Outline
    line: int = 0
    """Words written side by side as one entry share a line, counted from 0 in reading order."""
    aside: Aside | None = None
    ink: Image | None = field(default=None, compare=False, repr=False)

    @property
    def alternatives(self) -> list[str]:
        return [text for text, _ in self.rivals]


@dataclass(frozen=True)
class ListReading:
    words: tuple[WrittenWord, ...]
    set_aside: tuple[WrittenWord, ...] = ()
    """Ink that is crossed out or unread. Its `line` is that of the words beside it, or else of those that follow."""
    mirrored: bool = False
