"""Decides what a word's ink says: each reading's chance, from the ink and from what people write."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

import numpy as np

from vision.handwriting.evidence import NEAT, Calibration, Evidence, WordLook, gather, look_at
from vision.handwriting.objections import objections
from vision.handwriting.prior import Prior
from vision.handwriting.slips import slip_between
from vision.handwriting.vocabulary import Floats, Vocabulary

_REPEATED = 0.1
"""A factor on an answer that the list has already."""
_MISSPELLED, _UNHEARD_OF = 0.04, 0.02
"""The shares of written words that are misspelled, and that are in no word list."""
_MEANT = 4
"""Only the misspellings of so many of the likeliest words are counted."""
_SECOND_SLIP = 0.3
"""The share of misspellings that have another slip too."""
_CLEAR, _FEW_WORDS = 0.5, 10
_POOR_SPELLER, _MOST_MISSPELLING = (0.15, 0.3), 10
"""As the share of a page's clear words that are unknown grows so, misspellings grow up to this many times likelier."""
_FITTED, _IN_THE_RUNNING = 5, 0.003
"""The prior's `fit` may be slow, so only so many words are put to it, each with this share of the best's chance."""
_LIKENESS, _GUESS = (0.2, 0.3, 0.5, 0.52), (0.99, 0.7, 0.7, 0.3)
"""For a reading so like the letters that were seen, the chance below which it is a guess. Hardly any is then right."""
_LONG, _LONG_GUESS = 7, 0.5
"""A reading of so many letters is worth more points, and needs this chance however like them it is."""
_ALIKE = 0.75
_OFFERED = 6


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
    objection: float = 0
    """The log weight of the ink's strongest objection to the reading that was expected."""

    @property
    def text(self) -> str:
        return next(iter(self.chances))

    @property
    def chance(self) -> float:
        return self.chances[self.text]

    @property
    def is_guess(self) -> bool:
        """The best reading owes more to the word lists than to the ink. A search finds some word in any scrawl."""
        likeness = SequenceMatcher(None, self.text, self.literal).ratio()
        needed = max(float(np.interp(likeness, _LIKENESS, _GUESS)), _LONG_GUESS if len(self.text) >= _LONG else 0)
        return self.chance < needed

    def without_guessing(self) -> "Ranking":
        """In place of a guess, the letters as they were seen. The guess is then their first rival."""
        if not self.is_guess or self.literal not in self.chances:
            return self
        chances = {self.literal: self.chances[self.literal]} | self.chances
        return replace(self, chances=chances, known=False)

    def readings(self) -> list[str]:
        """Best first. But a word and what may be its misspelling are both near the top, so that either is at hand."""
        order = list(self.chances)
        for place, text in ((2, self.literal), (1, self.word)):
            if text in order[place + 1 :] and SequenceMatcher(None, text, self.text).ratio() >= _ALIKE:
                order.remove(text)
                order.insert(place, text)
        return order[:_OFFERED]


@dataclass(frozen=True)
class Ranker:
    vocabulary: Vocabulary
    prior: Prior | None = None
    page_clarity: float = 0
    """The mean clarity of the page's words, once each has had its first look."""
    misspelling: float = 1
    """How many times more than most people this writer seems to misspell."""
    taken: frozenset[str] = frozenset()
    """The answers that other ink on the page has a claim to."""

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
        return look_at(chances, self.vocabulary.tree, self.prior.tree if self.prior and self.prior.shares else None)

    def rank(self, looks: Sequence[WordLook]) -> Ranking:
        evidence = gather(looks, self.page_clarity)
        texts, (log_priors, objected) = evidence.texts, self.weigh(evidence)
        chances = evidence.chances(log_priors + objected, Calibration())
        first = int(evidence.strict.argmax())
        is_plain = evidence.lead > 1 and chances[first] == chances.max()
        order = [
            index
            for index in np.argsort(-chances)
            if self.vocabulary.may_suggest(texts[index]) or (index == first and is_plain)
        ]
        best, offered = order[0], {texts[index]: float(chances[index]) for index in order}
        word = next(filter(self.knows, offered), "")
        return Ranking(
            offered,
            literal=texts[first],
            lead=evidence.lead,
            known=word == texts[best],
            score=float(evidence.lenient[best] + log_priors[best]),
            clarity=evidence.clarity,
            word=word,
            in_neat_hand=self.page_clarity > sum(NEAT) / 2,
            objection=float(objected.max()),
        )

    def knows(self, text: str) -> bool:
        return self.vocabulary.knows(text) or (self.prior is not None and text in self.prior.shares)

    def weigh(self, evidence: Evidence) -> tuple[Floats, Floats]:
        """Each text's log chance of being written, and the log weight of its objection to the likeliest word."""
        on_ink = evidence.on_ink(Calibration())
        log_priors = np.log(self._priors(evidence.texts, on_ink))
        likeliest = int((on_ink + log_priors).argmax())
        if not self.knows(evidence.texts[likeliest]):
            return log_priors, np.zeros_like(log_priors)
        return log_priors, objections(evidence, likeliest, self.vocabulary.is_common)

    def _priors(self, texts: Sequence[str], on_ink: Floats) -> Floats:
        """As a word, as a misspelling of another of the texts, or as something new."""
        words = self._as_words(texts, on_ink)
        misspelled = _MISSPELLED * _as_misspellings(texts, words, on_ink)
        priors: Floats = words + self.misspelling * (misspelled + _UNHEARD_OF * self.vocabulary.as_letters(texts))
        if prior := self.prior:
            priors *= [prior.possible(text) * (_REPEATED if text in self.taken else 1) for text in texts]
        return priors

    def _as_words(self, texts: Sequence[str], on_ink: Floats) -> Floats:
        words = self.vocabulary.as_words(texts)
        if not (prior := self.prior):
            return words
        listed = np.array([prior.shares.get(text, 0) for text in texts])
        scores = (listed + prior.unlisted_share * words) * np.exp(on_ink)
        for index in np.argsort(-scores)[:_FITTED]:
            if scores[index] > _IN_THE_RUNNING * scores.max() and not listed[index]:
                words[index] *= prior.fit(texts[index])
        shares: Floats = listed + prior.unlisted_share * words
        return shares


def _as_misspellings(texts: Sequence[str], words: Floats, on_ink: Floats) -> Floats:
    """Each text's share of the misspellings of the likeliest words. The ink's own best may be two slips from one."""

    def slipped(text: str, shares: Floats, sources: Iterable[int]) -> float:
        slips = ((shares[each], slip_between(text, texts[each])) for each in sources if shares[each])
        return float(sum(share * slip.share for share, slip in slips if slip))

    meant = np.argsort(-words * np.exp(on_ink))[:_MEANT].tolist()
    shares = np.array([0.0 if share else slipped(text, words, meant) for text, share in zip(texts, words, strict=True)])
    first = int(on_ink.argmax())
    if not words[first] and not shares[first]:
        shares[first] = _SECOND_SLIP * slipped(texts[first], shares, range(len(texts)))
    return shares
