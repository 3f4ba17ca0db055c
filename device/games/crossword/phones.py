"""The board, as a phone sees and corrects it."""

from collections.abc import Iterable
from string import ascii_uppercase

from device.flow.kit import Json
from device.flow.phones import requests
from device.flow.phones.showing import PREMIUMS
from engine.crossword.board import Square, Tile, Tiles, as_rows
from engine.errors import RuleError

__all__ = ["PREMIUMS", "Retile", "board_view"]


class Retile(requests.Square):
    letter: str
    """Empty to take the tile off."""
    blank: bool | None = None
    """Left out, the tile stays the kind that it is."""

    @property
    def tile(self) -> Tile | None:
        return self.replacing(None)

    def replacing(self, old: Tile | None) -> Tile | None:
        letter = self.letter.strip().upper()
        if letter not in ("", *ascii_uppercase):
            raise RuleError("A tile is one letter, from A to Z.")
        blank = bool(old and old.blank) if self.blank is None else self.blank
        return Tile(letter, blank) if letter else None


def board_view(board: Tiles, fresh: Iterable[Square]) -> Json:
    return {"rows": as_rows(board), "premiums": PREMIUMS, "fresh": list(fresh)}
