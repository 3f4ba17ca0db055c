"""What a hand could have made."""

from collections import Counter
from collections.abc import Sequence

from engine.confabulation.arranging import Effort, OutOfEffortError
from engine.confabulation.cards import ANY_OTHER, Hand, Layout
from engine.confabulation.layouts import tidied
from engine.confabulation.search import search

_EFFORT = 2_000_000
"""Steps for the whole list."""
_SHARE = 20
"""One word gets at most this fraction of the steps left, so that hard long words cannot starve the rest."""
_LEAST = 2_000


def best_words(
    hand: Hand, candidates: Sequence[str], *, overlap: bool = True, count: int = 3
) -> list[tuple[str, Layout]]:
    """The longest candidates that the hand can spell, as they were given, with earlier ones winning ties."""
    held = Counter("".join(hand).replace(ANY_OTHER, ""))
    letters = set(held)
    best: dict[str, tuple[str, Layout]] = {}
    left = _EFFORT
    for candidate in sorted(candidates, key=len, reverse=True):
        if len(best) >= count or left <= 0:
            break
        word = candidate.upper()
        if not word or word in best or not letters.issuperset(word) or not Counter(word) <= held:
            continue
        allowance = max(left // _SHARE, _LEAST)
        effort = Effort(allowance)
        try:
            layout = search(hand, word, effort, overlap=overlap, most_cards=len(hand))
        except OutOfEffortError:
            layout = None
        left -= allowance - effort.left
        if layout:
            best[word] = candidate, tidied(hand, word, layout, overlap=overlap)
    return list(best.values())
