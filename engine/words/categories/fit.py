"""A verdict on whether a word fits a category, and the chances at which one verdict turns into the next."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.words.lexicon import Lexicon


class Verdict(StrEnum):
    YES = auto()
    NO = auto()
    ASK = auto()


@dataclass(frozen=True)
class Fit:
    verdict: Verdict
    reason: str  # short, and never repeats the word, which may be rude


@dataclass(frozen=True)
class Limits:
    """Between these chances that a word fits, the table is asked."""

    no_below: float
    yes_from: float


MIGHT_FIT = Fit(Verdict.ASK, "it might fit")
NO_LINK = Fit(Verdict.NO, "I see no link to the category")
UNKNOWN_MEANING = Fit(Verdict.ASK, "I don't know what it means")


def much_like(lexicon: Lexicon, companion: str) -> Fit:
    may_be_named = companion and lexicon.may_suggest(companion)
    return Fit(Verdict.YES, f"much like {lexicon.spaced(companion)}" if may_be_named else "it fits")
