"""Decides what a word's ink says: each reading's chance, from the ink and from what people write."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache

import numpy as np

from vision.handwriting.ctc import NO_LETTER, Decoder
from vision.handwriting.prior import Prior
from vision.handwriting.slips import slip_share
from vision.handwriting.vocabulary import Floats, Vocabulary, letter_codes

_TWINS = "AE AO AU BH BL CE CI DL EI EL EO FT GP GQ GY HK HL IL JS LT MN MW NR NU NV RS RV SZ UV UW"
"""Letters that a quick hand makes alike."""
_MISTAKEN, _MISSED = 0.02, 8
"""How readily a letter is taken for its twin, and how many times too seldom the recogniser sees one in a scrawl."""
_ANYTHING = 0.0004
"""How readily a letter is taken for any other, or seen where there is none."""
_REPEATED = 0.1
"""A factor on an answer that the list has already."""
_MISSPELLED, _UNHEARD_OF = 0.04, 0.02
"""The shares of written words that are misspelled, and that are in no word list."""
_NEAT = 0.7, 0.9
"""A page's mean clarity at which its hand starts to count as neat, and at which it is wholly so."""
_PLAIN_LEAD = 2.0, 5.0
"""As its literal reading's lead over the next grows so, in log chance, a word on any page counts as half neat."""
_STRICT_IF_NEAT = 0.9
"""Added to the strict weight. The recogniser seldom errs in a neat hand, so there a misspelling is the writer's."""
_CLEAR, _FEW_WORDS = 0.5, 10
_POOR_SPELLER, _MOST_MISSPELLING = (0.15, 0.3), 10
"""As the share of a page's clear words that are unknown grows so, misspellings grow up to this many times likelier."""
_SOFTNESS = 0.3
"""Looks are averaged with their chances raised to this power."""
_FITTED, _IN_THE_RUNNING = 5, 0.003
"""The prior's `fit` may be slow, so only so many words are put to it, each with this share of the best's chance."""
_ALIKE = 0.75
_OFFERED = 6


@dataclass(frozen=True)
class Calibration:
    """How far to trust the recogniser. `python -m tools.handwriting.calibrate` fits these to real ink."""

    lenient: float = 0.7
    strict: float = 0.0
    strict_if_clear: float = 0.12
    """The weights of a reading's log chances on the ink. The last is scaled by the ink's clarity."""
    unproposed: float = -8.1
    unproposed_by_best: float = 0.7
    unproposed_by_clarity: float = -0.32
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
        neatness = float(np.interp(self.page_clarity, _NEAT, (0, 1)))
        neatness = max(neatness, float(np.interp(self.lead, _PLAIN_LEAD, (0, 0.5))))
        strictness = calibration.strict + (calibration.strict_if_clear + _STRICT_IF_NEAT * neatness) * self.clarity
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
class Ranking:
    chances: dict[str, float]
    """Of each reading, best first."""
    literal: str
    """The best reading on the ink alone."""
    lead: float
    """How far the literal reading leads the next on the ink alone, in log chance."""
    known: bool
    """The best reading is a word, or an expected answer."""
    score: float
    """The best reading's log chance together with its ink, for comparing ways of parting the same ink into words."""
    clarity: float = 0
    word: str = ""
    """The best reading that is known."""
    in_neat_hand: bool = False

    @property
    def text(self) -> str:
        return next(iter(self.chances))

    @property
    def chance(self) -> float:
        return self.chances[self.text]

    def readings(self) -> list[str]:
        """Best first. But a word and what may be its misspelling are both near the top, so that either is at hand."""
        order = list(self.chances)
        for place, text in ((2, self.literal), (1, self.word)):
            if text in order[place + 1 :] and SequenceMatcher(None, text, self.text).ratio() >= _ALIKE:
                order.remove(text)
                order.insert(place, text)
        return order[:_OFFERED]


@dataclass(frozen=True)
class WordLook:
    """One look at a word: its letter chances, taken strictly and leniently, and the readings that they suggest."""

    chances: Floats
    strict: Decoder
    lenient: Decoder
    texts: list[str]


@dataclass(frozen=True)
class Ranker:
    vocabulary: Vocabulary
    prior: Prior | None = None
    page_clarity: float = 0
    """The mean clarity of the page's words, once each has had its first look."""
    misspelling: float = 1
    """How many times more than most people this writer seems to misspell."""
    taken: frozenset[str] = frozenset()
    """The answers that other ink on the page has a better claim to."""

    def for_writer(self, first_looks: Sequence[Ranking]) -> "Ranker":
        """Suited to the hand and the spelling of one page. A word or two say little about either."""
        clear = [each.literal for each in first_looks if each.clarity > _CLEAR and len(each.literal) > 3]
        unknown = sum(not self.knows(text) for text in clear) / (len(clear) + _FEW_WORDS)
        return replace(
            self,
            page_clarity=sum(each.clarity for each in first_looks) / (len(first_looks) + 0.5),
            misspelling=float(np.interp(unknown, _POOR_SPELLER, (1, _MOST_MISSPELLING))),
        )

    def look(self, chances: Floats) -> WordLook:
        meant = chances @ _mistakes()
        strict, lenient = Decoder(chances), Decoder(meant / meant.sum(axis=1, keepdims=True))
        texts = strict.likeliest(5, 6) + lenient.likeliest(12, 40, self.vocabulary.tree)
        if self.prior and self.prior.shares:
            texts += lenient.likeliest(5, 24, self.prior.tree)
        return WordLook(chances, strict, lenient, texts)

    def rank(self, looks: Sequence[WordLook]) -> Ranking:
        evidence, calibration = gather(looks, self.page_clarity), Calibration()
        texts, on_ink = evidence.texts, evidence.on_ink(calibration)
        log_priors = np.log(self.priors(texts, on_ink))
        chances = evidence.chances(log_priors, calibration)
        first, lead = int(evidence.strict.argmax()), evidence.lead
        plain = lead > 1 and chances[first] == chances.max()
        order = [
            index
            for index in np.argsort(-chances)
            if self.vocabulary.may_suggest(texts[index]) or (index == first and plain)
        ]
        best = order[0]
        offered = {texts[index]: float(chances[index]) for index in order}
        score = float(evidence.lenient[best] + log_priors[best])
        word, is_neat = next(filter(self.knows, offered), ""), self.page_clarity > np.mean(_NEAT)
        return Ranking(offered, texts[first], lead, word == texts[best], score, evidence.clarity, word, bool(is_neat))

    def knows(self, text: str) -> bool:
        return self.vocabulary.knows(text) or (self.prior is not None and text in self.prior.shares)

    def priors(self, texts: Sequence[str], on_ink: Floats) -> Floats:
        """Each text's chance of being written: as a word, as a misspelling of another of them, or as something new."""
        words = self.vocabulary.as_words(texts)
        if prior := self.prior:
            listed = np.array([prior.shares.get(text, 0) for text in texts])
            scores = (listed + prior.unlisted_share * words) * np.exp(on_ink)
            for index in np.argsort(-scores)[:_FITTED]:
                if scores[index] > _IN_THE_RUNNING * scores.max() and not listed[index]:
                    words[index] *= prior.fit(texts[index])
            words = listed + prior.unlisted_share * words
        meant = [(text, share) for text, share in zip(texts, words, strict=True) if share]
        misspelled = [
            0 if share else sum(chance * slip_share(text, word) for word, chance in meant)
            for text, share in zip(texts, words, strict=True)
        ]
        no_words = _MISSPELLED * np.array(misspelled) + _UNHEARD_OF * self.vocabulary.as_letters(texts)
        priors: Floats = words + self.misspelling * no_words
        if prior:
            priors *= [prior.possible(text) * (_REPEATED if text in self.taken else 1) for text in texts]
        return priors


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
