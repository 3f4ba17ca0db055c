"""What the ink alone says of a word: the readings that it suggests, and the log chance of each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from vision.handwriting.ctc import NO_LETTER, Decoder
from vision.handwriting.vocabulary import Floats, PrefixTree, letter_codes

_TWINS = "AE AO AU BH BL CE CI DL EI EL EO FT GP GQ GY HK HL IL JS LT MN MW NR NU NV RS RV SZ UV UW"
"""Letters that a quick hand makes alike."""
_MISTAKEN, _MISSED = 0.02, 8
"""How readily a letter is taken for its twin, and how many times too seldom the recogniser sees one in a scrawl."""
_ANYTHING = 0.0003
"""How readily a letter is taken for any other, or seen where there is none."""
NEAT = 0.7, 0.9
"""A page's mean clarity at which its hand starts to count as neat, and at which it is wholly so."""
_PLAIN_LEAD = 2.0, 5.0
"""As its literal reading's lead over the next grows so, in log chance, a word on any page counts as half neat."""
_STRICT, _STRICT_IF_NEAT = 0.1, 0.85
"""The weight of the strict log chances of clear ink, and what a neat hand adds: there a misspelling is the writer's.

They are not fitted, because the real ink that there is to fit to has hardly any misspellings.
"""
_SOFTNESS = 0.3
"""Looks are averaged with their chances raised to this power."""


@dataclass(frozen=True)
class Calibration:
    """How far to trust the recogniser. `python -m tools.handwriting.calibrate` fits these to real ink."""

    lenient: float = 0.64
    """The weight of a reading's lenient log chance on the ink."""
    unproposed: float = -7.34
    unproposed_by_best: float = 0.75
    unproposed_by_clarity: float = -0.35
    """The score of the readings that no search proposed: linear in the best score, and in the log of the clarity."""


@dataclass(frozen=True)
class Evidence:
    """An item of each array for each of `texts`."""

    texts: list[str]
    strict: Floats
    lenient: Floats
    """Log chances on the ink: as the recogniser saw it, and allowing for its usual mistakes."""
    page_clarity: float = 0

    @property
    def lead(self) -> float:
        second, first = np.sort(self.strict)[-2:]
        return float(first - second)

    @property
    def clarity(self) -> float:
        """The chance of the best reading on the ink alone: near 1 for neat print, and near 0 for a scrawl."""
        return float(np.exp(self.strict.max()))

    def on_ink(self, calibration: Calibration) -> Floats:
        neatness = float(np.interp(self.page_clarity, NEAT, (0, 1)))
        neatness = max(neatness, float(np.interp(self.lead, _PLAIN_LEAD, (0, 0.5))))
        strictness = (_STRICT + _STRICT_IF_NEAT * neatness) * self.clarity
        weighed: Floats = calibration.lenient * self.lenient + strictness * self.strict
        return weighed - float(weighed.max())

    def chances(self, log_priors: Floats, calibration: Calibration) -> Floats:
        """They add up to less than 1, since the truth may be none of the texts."""
        scores = self.on_ink(calibration) + log_priors
        unproposed = calibration.unproposed + calibration.unproposed_by_best * scores.max()
        unproposed += calibration.unproposed_by_clarity * self.strict.max()
        chances: Floats = np.exp(scores - np.logaddexp.reduce([*scores, unproposed]))
        return chances


@dataclass(frozen=True)
class WordLook:
    """One look at a word: its letter chances, taken strictly and leniently, and the readings that they suggest."""

    chances: Floats
    strict: Decoder
    lenient: Decoder
    texts: list[str]


def look_at(chances: Floats, words: PrefixTree, answers: PrefixTree | None) -> WordLook:
    """Proposes the likeliest strings of letters, the likeliest words, and the likeliest of the expected answers."""
    meant = chances @ _mistakes()
    strict, lenient = Decoder(chances), Decoder(meant / meant.sum(axis=1, keepdims=True))
    texts = strict.likeliest(5, 6) + lenient.likeliest(8, 32, words)
    if answers:
        texts += lenient.likeliest(4, 24, answers)
    return WordLook(chances, strict, lenient, texts)


def gather(looks: Sequence[WordLook], page_clarity: float = 0) -> Evidence:
    texts = list(dict.fromkeys(text for look in looks for text in look.texts))
    strict = np.mean([look.strict.log_chances(texts) for look in looks], axis=0)
    # Nearer the better look than their mean is: one network often loses a letter that the other sees.
    softened = [_SOFTNESS * look.lenient.log_chances(texts) for look in looks]
    lenient = (np.logaddexp.reduce(softened) - np.log(len(looks))) / _SOFTNESS
    return Evidence(texts, strict, lenient, page_clarity)


@cache
def _mistakes() -> Floats:
    """From what the recogniser saw to what the writer may have meant."""
    mistakes = np.eye(NO_LETTER + 1) + _ANYTHING
    mistakes[NO_LETTER] = _ANYTHING / 3
    mistakes[NO_LETTER, NO_LETTER] = 1 / _MISSED
    for one, other in letter_codes(_TWINS.split(), 2):
        mistakes[one, other] = mistakes[other, one] = _MISTAKEN
    return mistakes
