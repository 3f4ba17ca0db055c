"""What one player hands in."""

from dataclasses import dataclass

from engine.confabulation.cards import Hand
from engine.confabulation.scoring import Entry


@dataclass(frozen=True)
class Sheet:
    """One player's round."""

    entries: tuple[Entry, ...] = ()
    hand: Hand = ()
    """Empty when the cards were not shown."""
    pages: tuple[str, ...] = ()
    """The names of the pictures of any paper that it was read from."""
    typed: tuple[str, ...] = ()
    """The lines of the player's notepad that it has taken in, whatever has been made of them since."""
