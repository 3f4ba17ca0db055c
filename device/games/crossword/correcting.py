"""Correcting the tiles of a play that has been recorded."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from string import ascii_uppercase

from device.flow import moves
from device.flow.moves import Move, closed
from device.flow.page import Page
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.tiles import check_on_board, review
from engine.crossword.board import Tile, Tiles
from engine.errors import RuleError


class Retile(moves.Square):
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


def correct_move(
    players: Sequence[str], turns: Sequence[Tiles], correction: Callable[[int], ProposedPlay], latest_word: str
) -> Move:
    """Given the tiles of each turn that a screen may show, and the way to correct a turn.

    A phone taps any tile. The menu offers the latest turn's, if that turn made `latest_word`.
    """
    plays = [index for index, tiles in enumerate(turns) if tiles]
    if not (plays or latest_word):
        return closed("retile", "There is no play to correct yet.")

    def correct(_: str, retile: Retile) -> Page:
        """The square's own play or, for an empty square, the latest."""
        check_on_board(square := (retile.row, retile.col))
        index = next((index for index in plays if square in turns[index]), max(plays, default=len(turns) - 1))
        return correction(index).with_tile(square, retile.replacing(turns[index].get(square))).submit()

    in_menu = (lambda: replace(review(correction(len(turns) - 1)), on_the_clock=False)) if latest_word else None
    return Move("retile", "Correct the tiles", players, correct, takes=Retile, in_menu=in_menu, detail=latest_word)
