"""Notices a mirrored photo, as some webcams and selfie cameras give."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.cards.candidates import Candidate
from vision.cards.letters import read_letters
from vision.network import Floats
from vision.reading import CardsReading, Image, Outline

LEAST_DOUBT = 0.01
"""A letter with less doubt than this is as clear as can be."""
MIRRORED_FROM = 0.7
"""Of `mirror_evidence`. Set on the rendered photos of tools/training/cards/trials.py, plain and mirrored."""

_FLIP = np.array([[1], [-1], [1]])
"""Reverses the vector across a frame."""


def mirror_evidence(cards: Sequence[Candidate], grey: Image) -> float:
    """How much clearer the letters are in a mirror: the fall in their log doubt, over the root of their number.

    The classifier reads many mirrored letters confidently, but seldom as confidently as the letters themselves.
    """
    if not cards:
        return 0
    as_seen = np.concatenate([card.chances[card.legible] for card in cards])
    if _doubt(as_seen).max() < 2 * LEAST_DOUBT:
        return 0
    frames = np.concatenate([card.frames[card.legible] for card in cards])
    flipped = read_letters(grey, list(frames * _FLIP))
    return float(np.log(_doubt(as_seen) / _doubt(flipped)).sum() / np.sqrt(len(frames)))


def _doubt(chances: Floats) -> Floats:
    return np.asarray(1 - chances.sum(axis=2).max(axis=1) + LEAST_DOUBT)


def in_mirrored_photo(reading: CardsReading, width: int) -> CardsReading:
    """A reading of the flipped photo, with its outlines put back on the photo as it was taken."""

    def back(outline: Outline) -> Outline:
        return tuple((width - 1 - x, y) for x, y in outline)

    cards = tuple(replace(card, outline=back(card.outline)) for card in reading.cards)
    return CardsReading(cards, tuple(map(back, reading.covered)), mirrored=True)
