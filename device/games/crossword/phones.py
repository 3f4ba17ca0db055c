"""The board, as a phone sees and corrects it."""

from collections.abc import Iterable
from string import ascii_uppercase

from device.flow.kit import Json
from device.flow.phones import requests
from engine.crossword.board import SIZE, Premium, Square, Tile, Tiles, as_rows, premium_at
from engine.errors import RuleError

_PREMIUM_NAMES = {
    Premium(): "",
    Premium(letter=2): "2L",
    Premium(letter=3): "3L",
    Premium(word=2): "2W",
    Premium(word=3): "3W",
}
PREMIUMS = [[_PREMIUM_NAMES[premium_at((row, col))] for col in range(SIZE)] for row in range(SIZE)]


class Retile(requests.Square):
    letter: str
    """Empty to take the tile off."""
    blank: bool = False

    @property
    def tile(self) -> Tile | None:
        letter = self.letter.strip().upper()
        if letter not in ("", *ascii_uppercase):
            raise RuleError("A tile is one letter, from A to Z.")
        return Tile(letter, self.blank) if letter else None


def board_view(board: Tiles, fresh: Iterable[Square]) -> Json:
    return {"rows": as_rows(board), "premiums": PREMIUMS, "fresh": list(fresh)}
