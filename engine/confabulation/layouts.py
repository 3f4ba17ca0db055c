"""Can this hand spell it? Ruling C1: a layout to show, or the reason that there is none."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from engine.confabulation.arranging import Effort, OutOfEffortError
from engine.confabulation.cards import ANY_OTHER, Hand, Layout
from engine.confabulation.search import search
from engine.errors import WordError

EFFORT = 600_000
"""Steps allowed for deciding one word."""
_POLISH = 8_000
"""Further steps for each nicety: no overlap, fewer cards, a more telling reason."""
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True)
class Search:
    spellable: bool | None
    """None when the search ran out of effort, and the player has to show the table."""
    layout: Layout | None = None
    reason: str = ""
    """For a player, when there is no layout."""


def find_layout(hand: Hand, word: str, *, overlap: bool = True, effort: int = EFFORT) -> Search:
    """Search every way of turning and stacking the cards, and prefer a layout that is easy to copy."""
    word = word.strip().upper()
    if not word:
        raise WordError("there is no word to spell")
    if shortage := _shortage(hand, word):
        return Search(False, reason=shortage)
    try:
        layout = search(hand, word, Effort(effort), overlap=overlap, most_cards=len(hand))
    except OutOfEffortError:
        reason = _bad_join(hand, word, overlap, Effort(min(effort, _POLISH)))
        return Search(False, reason=reason) if reason else Search(None, reason="show us")
    if layout is None:
        return Search(False, reason=_obstacle(hand, word, overlap))
    return Search(True, tidied(hand, word, layout, overlap=overlap))


def tidied(hand: Hand, word: str, layout: Layout, *, overlap: bool) -> Layout:
    """The word without overlap if a short search finds a way, and then on as few cards as it finds."""
    with suppress(OutOfEffortError):
        if overlap and (flat := search(hand, word, Effort(_POLISH), overlap=False, most_cards=len(hand))):
            layout, overlap = flat, False
    effort = Effort(_POLISH)
    with suppress(OutOfEffortError):
        while len(layout.cards) > 1 and (
            smaller := search(hand, word, effort, overlap=overlap, most_cards=len(layout.cards) - 1)
        ):
            layout = smaller
    return layout


def _shortage(hand: Hand, word: str) -> str:
    """The first letter that the hand has too few of, in words."""
    held = Counter("".join(hand).replace(ANY_OTHER, ""))
    for letter, needed in Counter(word).items():
        have = held[letter]
        if have < needed:
            number = _NUMBERS[have] if have < len(_NUMBERS) else str(have)
            amount = f"{'only ' if have else ''}{number} {letter}{'s' if have > 1 else ''}"
            note = " (a Qu face is only a Q)" if letter == "U" and "QU" in word and held["Q"] else ""
            return f"your cards have {amount}{note}"
    return ""


def _obstacle(hand: Hand, word: str, overlap: bool) -> str:
    """Why a hand with all the letters fails: the house rule, or letters that will not meet."""
    with suppress(OutOfEffortError):
        if not overlap and search(hand, word, Effort(_POLISH), overlap=True, most_cards=len(hand)):
            return "your cards would have to overlap"
    return _bad_join(hand, word, overlap, Effort(_POLISH)) or "your cards have the letters, but cannot join them up"


def _bad_join(hand: Hand, word: str, overlap: bool, effort: Effort) -> str:
    """The shortest run of two to four letters that cannot be laid even on its own, in words."""
    with suppress(OutOfEffortError):
        for length in range(2, min(len(word), 5)):
            for part in (word[start : start + length] for start in range(len(word) - length + 1)):
                if not search(hand, part, effort, overlap=overlap, most_cards=len(hand)):
                    return f"your cards cannot join {'-'.join(part)}"
    return ""
