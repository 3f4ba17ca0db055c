"""Which list each card on the table lies beside."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.reading import CardsReading, Outline

_TOGETHER = 1.9
"""In cards' widths, from middle to middle. Cards that are nearer belong to one hand."""


def share_out(cards: CardsReading, sheets: Sequence[Outline]) -> list[CardsReading]:
    """For each sheet, the cards of the hands that lie nearest to it."""
    nearest: dict[Outline, Outline] = {}
    for hand in _hands(cards.outlines) if sheets else ():
        middle = np.mean(hand, axis=(0, 1))
        nearest |= dict.fromkeys(hand, min(sheets, key=lambda sheet: math.dist(middle, np.mean(sheet, axis=0))))
    return [
        replace(
            cards,
            cards=tuple(card for card in cards.cards if nearest[card.outline] == sheet),
            covered=tuple(outline for outline in cards.covered if nearest[outline] == sheet),
        )
        for sheet in sheets
    ]


def _hands(outlines: Sequence[Outline]) -> list[list[Outline]]:
    hands: list[list[Outline]] = []
    for card in outlines:
        beside = [hand for hand in hands if any(_lie_together(card, other) for other in hand)]
        hands = [hand for hand in hands if hand not in beside] + [[card, *(each for hand in beside for each in hand)]]
    return hands


def _lie_together(one: Outline, other: Outline) -> bool:
    width = max(math.dist(*card[:2]) for card in (one, other))
    return math.dist(np.mean(one, axis=0), np.mean(other, axis=0)) < _TOGETHER * width
