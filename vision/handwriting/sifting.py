"""Sets aside what is too faint or too shapeless to be taken for a word."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.handwriting.ink import is_struck_through, strength
from vision.handwriting.marks import SHORTEST_ANSWER, InkMark
from vision.reading import Aside, Image

_SHOWING_THROUGH = 0.45
"""The share of the usual ink's strength below which writing may be on the other side of the paper."""
_PLAUSIBLE, _PLAIN = 0.2, 0.9
"""The chance that a reading needs: of ink that the detector missed, and of faint ink."""


_SCRIBBLED = 0.85
"""The chance of a crossing-out that no neighbour's loops explain."""


def sifted(grey: Image, detected: Sequence[Sequence[InkMark]], missed: Sequence[Sequence[InkMark]]) -> list[InkMark]:
    """The marks of all the lines: those that the detector found, and those that only their ink gave away."""
    lines = [*detected, *([_unread_below(_uncrossed(grey, mark), _PLAUSIBLE) for mark in line] for line in missed)]
    strengths = [max((strength(grey, mark.box) for mark in line if mark.is_word), default=0) for line in lines]
    faint = _SHOWING_THROUGH * np.median([each for each in strengths if each] or [0])
    return [
        _unread_below(mark, _PLAIN) if each < faint else mark
        for line, each in zip(lines, strengths, strict=True)
        for mark in line
    ]


def _uncrossed(grey: Image, mark: InkMark) -> InkMark:
    """Where lines touch, the loops of the one above can pass for a crossing-out."""
    is_legible = mark.ranking and mark.ranking.chance > 0.5 and mark.struck < _SCRIBBLED
    if mark.aside is Aside.CROSSED_OUT and is_legible and not is_struck_through(grey, mark.box):
        return replace(mark, aside=None, suspect=True)
    return mark


def _unread_below(mark: InkMark, chance: float) -> InkMark:
    if mark.ranking is None or mark.aside:
        return mark
    is_read = mark.ranking.chance >= chance and len(mark.ranking.text) >= SHORTEST_ANSWER
    return mark if is_read else replace(mark, aside=Aside.UNREAD)
