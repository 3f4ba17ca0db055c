"""What a game leaves behind, besides its scores."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class ScoredWord:
    player: str
    text: str
    length: int
    """The letters that counted."""
    points: int = 0


@dataclass(frozen=True)
class Coinage:
    """A made-up spelling, for the family's dictionary."""

    werd: str
    author: str
    points: int
    meaning: str
    guessed: bool


@dataclass(frozen=True)
class Award:
    title: str
    winner: str
    """Those who share it are joined by an ampersand."""
    words: tuple[str, ...]
    note: str = ""


def best_of(claims: Iterable[tuple[int, Award]]) -> Iterator[Award]:
    """The claim with the highest measure, if there is any claim. Ties share the award."""
    measured = list(claims)
    best = max((measure for measure, _ in measured), default=0)
    return shared(award for measure, award in measured if measure == best)


def shared(claims: Iterable[Award]) -> Iterator[Award]:
    """One award for all these winners and their words, if there are any."""
    if tied := list(claims):
        words = tuple(dict.fromkeys(word for award in tied for word in award.words))
        notes = {award.note for award in tied}
        winners = " & ".join(dict.fromkeys(award.winner for award in tied))
        yield Award(tied[0].title, winners, words, notes.pop() if len(notes) == 1 else "")
