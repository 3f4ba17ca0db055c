"""Where a game of Skrabbil has got to between moves."""

from dataclasses import dataclass, field

from device.flow.match import Match
from engine.crossword.board import Tiles
from engine.skrabbil.state import Skrabbil


@dataclass
class Scratch:
    second_play: Tiles = field(default_factory=dict)
    """Tiles that were in the last photo, and may be the next player's."""
    playing_on_after: int = -1
    """The turn after which the table said that the game is not over."""
    guesses: dict[str, list[str]] = field(default_factory=dict)
    """What the latest werds may mean."""
    record: int | None = None
    """The most that a werd has scored in the family's other games, once it has been looked up."""


SkrabbilMatch = Match[Skrabbil, Scratch]
