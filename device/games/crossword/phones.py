"""The board, as a phone sees and corrects it."""

from collections.abc import Callable, Iterable, Sequence
from string import ascii_uppercase

from device.flow.kit import Json
from device.flow.moves import Move, closed
from device.flow.page import Page
from device.flow.phones import requests
from device.flow.phones.seats import Seat
from device.flow.phones.showing import PREMIUMS
from device.games.crossword.proposal import ProposedPlay
from engine.crossword.board import Square, Tile, Tiles, as_rows
from engine.errors import RuleError

__all__ = ["PREMIUMS", "Retile", "board_view", "retile_move"]


class Retile(requests.Square):
    letter: str
    """Empty to take the tile off."""
    blank: bool | None = None
    """Left out, the tile stays the kind that it is."""

    def replacing(self, old: Tile | None) -> Tile | None:
        letter = self.letter.strip().upper()
        if letter not in ("", *ascii_uppercase):
            raise RuleError("A tile is one letter, from A to Z.")
        blank = bool(old and old.blank) if self.blank is None else self.blank
        return Tile(letter, blank) if letter else None


def retile_move(players: Sequence[str], turns: Sequence[Tiles], correction: Callable[[int], ProposedPlay]) -> Move:
    """Given the tiles that each turn left on the board, and the way to correct a turn."""
    plays = [index for index, tiles in enumerate(turns) if tiles]
    if not plays:
        return closed("retile", "There is no play to correct yet.")

    def correct(_: Seat, retile: Retile) -> Page:
        """The square's own play or, for an empty square, the latest."""
        square = retile.on_board
        index = next((index for index in plays if square in turns[index]), plays[-1])
        return correction(index).with_tile(square, retile.replacing(turns[index].get(square))).submit()

    return Move("retile", "Correct a tile", players, correct, takes=Retile)


def board_view(board: Tiles, fresh: Iterable[Square]) -> Json:
    return {"rows": as_rows(board), "premiums": PREMIUMS, "fresh": list(fresh)}
