"""Sets aside what is too faint or too shapeless to be taken for a word."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.handwriting.ink import strength
from vision.handwriting.marks import SHORTEST_ANSWER, Mark
from vision.reading import Image

_SHOWING_THROUGH = 0.45
"""The share of the usual ink's strength below which writing may be on the other side of the paper."""
_PLAUSIBLE, _PLAIN = 0.3, 0.9
"""The chance that a reading needs: of ink that the detector missed, and of faint ink."""


def sifted(grey: Image, detected: Sequence[Sequence[Mark]], missed: Sequence[Sequence[Mark]]) -> list[Mark]:
    """The marks of all the lines: those that the detector found, and those that only their ink gave away."""
    marks = [mark for line in detected for mark in line]
    marks += [_unread_below(mark, _PLAUSIBLE) for line in missed for mark in line]
    strengths = [strength(grey, mark.box) if mark.is_word else np.nan for mark in marks]
    if np.isnan(strengths).all():
        return marks
    faint = _SHOWING_THROUGH * np.nanmedian(strengths)
    return [_unread_below(mark, _PLAIN) if each < faint else mark for mark, each in zip(marks, strengths, strict=True)]


def _unread_below(mark: Mark, chance: float) -> Mark:
    if mark.ranking is None or mark.crossed_out:
        return mark
    is_plausible = mark.ranking.chance >= chance and len(mark.ranking.text) >= SHORTEST_ANSWER
    return mark if is_plausible else replace(mark, unread=True)
