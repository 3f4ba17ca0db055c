"""How a game of Skrabbil is pictured."""

from collections.abc import Iterable

from device.flow.views import Board, Row, Werds
from device.games.crossword.proposal import board_with
from engine.crossword.scoring import Werd
from engine.skrabbil.state import Skrabbil


def board_of(game: Skrabbil, turn: int = -1) -> Board:
    """The whole board, with one turn's tiles picked out."""
    return board_with(game.board, dict(game.turns[turn].tiles) if game.turns else {})


def werds_panel(werds: Iterable[Werd], prompt: str) -> Werds:
    return Werds(tuple(Row(werd.text, points=werd.points) for werd in werds), prompt)
