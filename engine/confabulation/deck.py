"""Our own word cards, which tools/deck chose and the `deck` command prints."""

from functools import cache
from importlib.resources import files

from engine.confabulation.cards import turned


@cache
def word_cards() -> tuple[str, ...]:
    return tuple((files(__package__) / "data" / "word_cards.txt").read_text(encoding="ascii").split())


def recognise(card: str) -> str | None:
    """Our card, in the quarter turn that it was read in, if at most one letter of the reading differs from it."""
    if len(card) != 9:
        return None
    read = card.upper()
    every_turn = (turned(ours, turns) for ours in word_cards() for turns in range(4))
    return next((ours for ours in every_turn if differences(read, ours) <= 1), None)


def differences(first: str, second: str) -> int:
    """How many cells of two cards differ, as they lie."""
    return sum(a != b for a, b in zip(first, second, strict=True))
