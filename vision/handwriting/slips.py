"""How people misspell, as against how ink is misread: by ear and by haste, not by the shapes of letters."""

import re
from enum import Enum, auto
from functools import lru_cache

_VOWELS, _ROUND_VOWELS = frozenset("AEIOUY"), frozenset("AEOU")
_SAME_SOUND = [{"C", "S"}, {"C", "K"}, {"S", "Z"}, {"G", "J"}, {"F", "PH"}, {"K", "CK"}, {"X", "KS"}, {"T", "D"}]
_ALIKE_CONSONANTS = str.maketrans("KQZJ", "CCSG")


class Slip(Enum):
    DOUBLED = auto()
    UNDOUBLED = auto()
    SWAPPED = auto()
    DROPPED = auto()
    ROUND_VOWEL = auto()
    """One of A, E, O and U for another, or U for I. A quick hand also makes these alike."""
    BY_EAR = auto()
    RESPELLED = auto()
    """Other vowels, or in other places, among consonants that sound the same: TROWSERS, SANDLE."""
    ODD = auto()

    @property
    def share(self) -> float:
        """What one slip of this kind has of all the misspellings of a word."""
        return _SHARES.get(self, 1 / 20)


_SHARES = {Slip.UNDOUBLED: 1 / 10, Slip.DROPPED: 1 / 60, Slip.RESPELLED: 1 / 300, Slip.ODD: 1 / 600}


def slip_between(written: str, meant: str) -> Slip | None:
    """The one slip that turns `meant` into `written`, if one does."""
    slip = _one_edit(written, meant)
    if slip in (None, Slip.ODD) and written != meant and abs(len(written) - len(meant)) < 3:
        sounds = _consonants(meant)
        return Slip.RESPELLED if len(sounds) > 2 and _consonants(written) == sounds else slip
    return slip


@lru_cache(maxsize=256)
def _consonants(word: str) -> str:
    """As they sound, and none twice running."""
    sounds = word.replace("PH", "F").replace("TCH", "CH").replace("DG", "G").translate(_ALIKE_CONSONANTS)
    return re.sub(r"(.)\1+", r"\1", re.sub("[AEIOU]W|[AEIOUY]", "", sounds))


def _one_edit(written: str, meant: str) -> Slip | None:
    shares_an_end = written[0] == meant[0] or written[-1] == meant[-1]
    if written == meant or abs(len(written) - len(meant)) > 1 or not shares_an_end:
        return None
    start = _shared_start(written, meant)
    end = _shared_start(written[start:][::-1], meant[start:][::-1])
    wrong, right = written[start : len(written) - end], meant[start : len(meant) - end]
    if {wrong, right} in _SAME_SOUND:
        return Slip.BY_EAR
    if len(wrong) == 2 and wrong == right[::-1]:
        return Slip.SWAPPED
    if max(len(wrong), len(right)) > 1:
        return Slip.BY_EAR if start and set(wrong + right) <= _VOWELS else None
    return _one_letter(wrong, right, written[start - 1], is_last=not end) if start else Slip.ODD


def _one_letter(wrong: str, right: str, before: str, *, is_last: bool) -> Slip:
    """`wrong` stands for `right`, and either may be no letter."""
    if wrong + right == before:
        return Slip.DOUBLED if wrong else Slip.UNDOUBLED
    if wrong and right and ({wrong, right} <= _ROUND_VOWELS or (wrong, right) == ("U", "I")):
        return Slip.ROUND_VOWEL
    if set(wrong + right) <= _VOWELS:
        return Slip.BY_EAR
    return Slip.ODD if wrong or is_last else Slip.DROPPED


def _shared_start(one: str, other: str) -> int:
    differing = (place for place, (left, right) in enumerate(zip(one, other, strict=False)) if left != right)
    return next(differing, min(len(one), len(other)))
