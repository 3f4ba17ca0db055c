"""Lets plain ink object to the word that was expected: BANANNA to BANANA, and SOAP to SOUP.

How much a lead on the ink is worth depends on the difference. In real cursive the recogniser often takes an A for an
O, and is sure of it, but it hardly ever sees a doubled letter or a swapped pair that is not there.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from vision.handwriting.evidence import Evidence
from vision.handwriting.slips import Slip, slip_between
from vision.handwriting.vocabulary import Floats

_PLAIN_INK = -5.0, -1.5
"""As a text's own log chance on the ink grows so, its objection counts from not at all to in full."""
_HAND, _IN_HAND = (0.5, 0.7), (0.4, 1)
"""As a page's clarity grows so, objections count for so much. In a scrawl, more of them are the recogniser's fault."""
_GREATEST_LEAD = 12


@dataclass(frozen=True)
class _Trust:
    weight: float
    """Of each unit of a lead in log chance."""
    discount: float = 0
    """The lead that misread ink often has, and that counts for nothing."""

    def of(self, lead: float) -> float:
        return self.weight * min(max(lead - self.discount, 0), _GREATEST_LEAD)


_OF_SLIP: dict[Slip | None, _Trust] = {
    Slip.DOUBLED: _Trust(1.2, -2),  # The recogniser merges doubled letters, so even a close second counts.
    Slip.SWAPPED: _Trust(1.4),
    Slip.BY_EAR: _Trust(0.8),
    Slip.UNDOUBLED: _Trust(0.6),
    Slip.DROPPED: _Trust(0.8, 2),
    Slip.RESPELLED: _Trust(0.7, 3),
    Slip.ROUND_VOWEL: _Trust(0.5, 5),
}
_OF_OTHER_WORD, _OF_ANY_LETTERS = _Trust(0.7, 2), _Trust(0.25, 8)
_LEAST_LEAD = min(trust.discount for trust in _OF_SLIP.values())


def objections(evidence: Evidence, expected: int, is_common: Callable[[str], bool]) -> Floats:
    """The log weight that each text gains over the one at `expected`, as a common word or as its misspelling."""
    texts, leads = evidence.texts, evidence.strict - evidence.strict[expected]
    weights = np.zeros(len(texts))
    for index in np.flatnonzero(leads > _LEAST_LEAD):
        slip = slip_between(texts[index], texts[expected])
        as_slip = _OF_SLIP.get(slip, _OF_ANY_LETTERS).of(leads[index])
        weights[index] = max(as_slip, _OF_OTHER_WORD.of(leads[index]) if is_common(texts[index]) else 0)
    plain: Floats = weights * np.interp(evidence.strict, _PLAIN_INK, (0, 1))
    plain *= np.interp(evidence.page_clarity, _HAND, _IN_HAND)
    return plain
