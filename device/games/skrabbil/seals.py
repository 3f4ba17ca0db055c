"""The words that a placer has sealed on their phone. They enter the game only with the final verdict."""

from dataclasses import dataclass

from device.games.skrabbil.scratch import SkrabbilMatch
from engine.crossword.scoring import Werd
from engine.log import latest_stage
from engine.skrabbil.state import Turn

_NOTE = "seals"


@dataclass(frozen=True)
class _Seals:
    play: tuple[int, int]
    """The turn's number, and which try at it this is: a play that replaces an undone one starts with no seals."""
    words: dict[str, str]
    """By the werd's row or column, which no two werds of a play share, so that a seal outlasts a corrected letter."""


def seal(match: SkrabbilMatch, werd: str, meant: str) -> None:
    """A play may spell the same werd both ways, and one seal does for both."""
    added = {_line_of(each): meant for each in match.game.turns[-1].werds if each.text == werd}
    match.set_note(_NOTE, _Seals(latest_stage(match.log), _sealed(match) | added))


def sealed_words(match: SkrabbilMatch, turn: Turn) -> list[str]:
    """One for each werd, or "". Format 1 saved a seal under the werd's letters."""
    sealed = _sealed(match)
    return [sealed.get(_line_of(werd)) or sealed.get(werd.text, "") for werd in turn.werds]


def _sealed(match: SkrabbilMatch) -> dict[str, str]:
    seals = match.note(_NOTE, _Seals)
    return seals.words if seals and seals.play == latest_stage(match.log) else {}


def _line_of(werd: Werd) -> str:
    (row, col), (next_row, _) = werd.squares[:2]
    return f"row {row}" if row == next_row else f"column {col}"
