"""Where a game of Skrabbil has got to between moves."""

from dataclasses import dataclass, field

from device.flow.match import Match
from engine.crossword.board import Tiles
from engine.skrabbil.state import Skrabbil
from engine.summary import Side


@dataclass
class Scratch:
    best_alone: Side | None = None
    """In a game for one: the best that anyone has finished such a game with."""
    second_play: Tiles = field(default_factory=dict)
    """Tiles that were in the last photo, and may be the next player's."""
    playing_on_after: int = -1
    """The turn after which the table said that the game is not over."""
    guesses: dict[str, list[str]] = field(default_factory=dict)
    """What the latest werds may mean."""
    record: int | None = None
    """The most that a werd has scored in the family's other games, once it has been looked up."""


SkrabbilMatch = Match[Skrabbil, Scratch]


def new_scratch(match: SkrabbilMatch) -> Scratch:
    if len(match.game.players) > 1:
        return Scratch()
    others = (saved.summary for saved in match.store.games() if saved.id != match.id)
    alone = (each.sides[0] for each in others if each.finished and each.title == match.title and len(each.sides) == 1)
    return Scratch(max(alone, key=lambda side: side.points, default=None))
