"""The board, as a page shows it."""

from dataclasses import dataclass

from pygame import Rect

from device.flow.views import Json
from device.games.crossword.drawing import draw_board
from device.screens.canvas import Canvas
from engine.crossword.board import SIZE, Premium, Square, premium_at

_PREMIUM_NAMES = {
    Premium(): "",
    Premium(letter=2): "2L",
    Premium(letter=3): "3L",
    Premium(word=2): "2W",
    Premium(word=3): "3W",
}
PREMIUMS = [[_PREMIUM_NAMES[premium_at((row, col))] for col in range(SIZE)] for row in range(SIZE)]


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]
    """15 strings: "." is empty, a small letter is a named blank, and "?" a blank not yet named."""
    fresh: frozenset[Square] = frozenset()
    marked: frozenset[Square] = frozenset()
    """The squares being asked about or pointed at."""

    aspect = 1.0

    def draw(self, canvas: Canvas, box: Rect) -> None:
        draw_board(canvas, box, self.rows, self.fresh, self.marked)

    def for_phone(self) -> Json:
        squares = {"fresh": sorted(self.fresh), "marked": sorted(self.marked)}
        return {"kind": "board", "rows": self.rows, "premiums": PREMIUMS, **squares}
