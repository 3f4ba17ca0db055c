"""How a game of Skrabbil is pictured."""

from device.games.crossword.figure import Board
from device.games.crossword.proposal import board_with
from engine.skrabbil.state import Skrabbil


def board_of(game: Skrabbil, turn: int = -1) -> Board:
    """The whole board, with one turn's tiles picked out."""
    return board_with(game.board, dict(game.turns[turn].tiles) if game.turns else {})
