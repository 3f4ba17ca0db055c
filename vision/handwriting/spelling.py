"""Decides what a word's ink says. The vocabulary orders the readings, but only the ink can make one sure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache

import numpy as np

from vision.handwriting.ctc import NO_LETTER, Speller
from vision.handwriting.vocabulary import Floats, Vocabulary, letter_codes

_TRUST = 0.8
"""The recogniser is a little overconfident about handwriting."""
_TWINS = "AE AO AU BH BL CE CI DL EI EL EO FT GP GQ GY HK HL IL JS LT MN MW NR NU NV RS RV SZ UV UW"
"""Letters that a quick hand makes alike."""
_MISTAKEN, _MISSED = 0.02, 8
"""How readily a letter is taken for its twin, and how many times too seldom the recogniser sees one in a scrawl."""
_SURE_LEAD, _SURE_LEAD_IN_CAPITALS = 1.5, 0.5
"""How far, in log chance, a sure word must lead every other spelling on the ink alone.

The recogniser leans towards real words where letters run together, which capitals seldom do.
"""
_SURE_MARGIN = 3.0
"""How far a sure word must lead when the vocabulary has its say."""
_CLEAR_LEAD, _UNMISTAKABLE_LEAD = 4.5, 5.0
"""With the first the ink is the best guess, word or not. The second, plus any margin lacking, makes a word sure."""
_FAVOUR = 3.0
"""The log chance that a fully favoured word gains."""
_OFFERED = 6


@dataclass(frozen=True)
class Spelling:
    scores: dict[str, float]
    """Each reading's log chance, from the ink and the vocabulary together, best first."""
    literal: str
    """The best reading on the ink alone."""
    lead: float
    """How far the literal reading leads the next, in log chance."""
    known: bool
    """The literal reading is a word."""
    sure: bool

    @property
    def clear(self) -> bool:
        return self.lead >= _CLEAR_LEAD

    @property
    def score(self) -> float:
        return max(self.scores.values())

    @property
    def seems_misspelled(self) -> bool:
        """The literal reading is a letter or two from the likeliest, and so is more than a failure to read."""
        return SequenceMatcher(None, self.literal, next(iter(self.scores))).ratio() >= 0.75

    def readings(self, favour: Callable[[str], float] | None = None) -> list[str]:
        """Best first. What seems to be a misspelling is among the first three, so that it can be chosen."""
        order = list(self.scores)[: 2 * _OFFERED]
        if favour and not self.sure:
            order.sort(key=lambda text: self.scores[text] + _FAVOUR * favour(text), reverse=True)
        if self.literal in self.scores and (self.clear or (self.seems_misspelled and self.literal not in order[:3])):
            place = 0 if self.clear else 2
            order = list(dict.fromkeys([*order[:place], self.literal, *order[place:]]))
        return order[:_OFFERED]


class View:
    """One look at a word: its letter chances, taken strictly and leniently, and the readings that they suggest."""

    def __init__(self, chances: Floats, vocabulary: Vocabulary) -> None:
        meant = chances @ _slips()
        self.strict, self.lenient = Speller(chances), Speller(meant / meant.sum(axis=1, keepdims=True))
        self.texts = self.strict.likeliest(5, 6) + self.lenient.likeliest(10, 40, vocabulary)


def spell(views: Sequence[View], vocabulary: Vocabulary, *, capitals: bool = False) -> Spelling:
    """Weigh the readings of one word."""
    texts = list(dict.fromkeys(text for view in views for text in view.texts))
    on_ink = np.mean([view.strict.log_chances(texts) for view in views], axis=0)
    as_meant = np.mean([view.lenient.log_chances(texts) for view in views], axis=0)
    scores = _TRUST * as_meant + vocabulary.log_priors(texts)
    first, second = np.argsort(-on_ink)[:2]
    literal, lead = texts[first], float(on_ink[first] - on_ink[second])
    margin = float(scores[first] - np.delete(scores, first).max())
    plain = lead >= _lead_needed(margin, capitals)
    offered = {
        texts[index]: float(scores[index])
        for index in np.argsort(-scores)
        if vocabulary.may_suggest(texts[index]) or (index == first and plain)
    }
    known = vocabulary.knows(literal)
    return Spelling(offered, literal, lead, known, sure=known and plain)


def _lead_needed(margin: float, capitals: bool) -> float:
    """The more that the vocabulary prefers another word, the plainer the ink must be: LIRE is usually LIVE."""
    if margin < _SURE_MARGIN:
        return _UNMISTAKABLE_LEAD + _SURE_MARGIN - margin
    return _SURE_LEAD_IN_CAPITALS if capitals else _SURE_LEAD


@cache
def _slips() -> Floats:
    """From what the recogniser saw to what the writer may have meant."""
    slips = np.eye(NO_LETTER + 1)
    slips[NO_LETTER, NO_LETTER] = 1 / _MISSED
    for one, other in letter_codes(_TWINS.split(), 2):
        slips[one, other] = slips[other, one] = _MISTAKEN
    return slips
