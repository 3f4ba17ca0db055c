"""The words that a placer has sealed on their phone.

A seal is kept under its werd's row or column, which no two werds of a play share, so it outlasts a corrected letter.
"""

from device.flow.phones.seats import Seat
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.crossword.scoring import Werd
from engine.skrabbil.state import Turn


def seal(match: SkrabbilMatch, seat: Seat, werd: Werd, meant: str) -> None:
    seat.sealed, seat.sealed_for = {**seat.sealed_at(match.moment), _line_of(werd): meant}, match.moment


def sealed_words(match: SkrabbilMatch, turn: Turn) -> list[str]:
    """One for each werd, or "". They enter the game only with the final verdict."""
    sealed = match.evening.phones.seat(match.game.players[turn.placer]).sealed_at(match.moment)
    # The first release saved a seal under the werd's letters.
    return [sealed.get(_line_of(werd)) or sealed.get(werd.text, "") for werd in turn.werds]


def _line_of(werd: Werd) -> str:
    (row, col), (next_row, _) = werd.squares[:2]
    return f"row {row}" if row == next_row else f"column {col}"
