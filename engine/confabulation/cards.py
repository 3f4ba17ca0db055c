"""Word cards, and ways of laying them on the table."""

from dataclasses import dataclass

Hand = tuple[str, ...]
"""Cards of nine capitals each, row by row."""


@dataclass(frozen=True)
class Placement:
    card: int
    """The card's place in the hand."""
    row: int
    col: int
    """With row, where the top-left cell lies after turning."""
    turns: int
    """Clockwise quarter turns."""


@dataclass(frozen=True)
class Layout:
    cards: tuple[Placement, ...]
    """Bottom first."""
    path: tuple[tuple[int, int], ...]
    """The square of each letter of the word."""
