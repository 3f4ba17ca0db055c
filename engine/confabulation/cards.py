"""Word cards, and ways of laying them on the table."""

import re
from dataclasses import dataclass

from engine.errors import WordError

Hand = tuple[str, ...]
"""Cards of nine capitals each, row by row."""

ANY_OTHER = "."
"""Stands for a letter that the word does not use."""
MOST_CARDS = 10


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


def turned(card: str, turns: int) -> str:
    """The card after so many clockwise quarter turns. Only the letters' places change: a turned N is still N."""
    for _ in range(turns % 4):
        card = card[6::-3] + card[7::-3] + card[8::-3]
    return card


def parse_hand(text: str) -> Hand:
    """Read "CARD,CARD": nine letters each, row by row, in either case, with a dot for any other letter."""
    cards = [card for part in text.split(",") if (card := "".join(part.split()))]
    if not cards:
        raise WordError("the hand has no cards: give nine letters for each, with commas between the cards")
    if len(cards) > MOST_CARDS:
        raise WordError(f"a hand has at most {MOST_CARDS} cards, and this one has {len(cards)}")
    return tuple(_parse_card(card, number) for number, card in enumerate(cards, start=1))


def _parse_card(text: str, number: int) -> str:
    name = f"card {number} ({text[:20]!r}{'...' if len(text) > 20 else ''})"
    if stray := re.search(r"[^A-Za-z.]", text):
        raise WordError(f"{name} has {stray[0]!r}: use A to Z, or a dot for any other letter")
    card = text.upper()
    if len(card) == 9:
        return card
    # Ruling C1: a Qu face is the single letter Q, and people copy it as they see it.
    if len(faces := card.replace("QU", "Q")) == 9:
        return faces
    raise WordError(f"{name} needs nine letters, row by row, and has {len(card)}: put a comma between cards")
