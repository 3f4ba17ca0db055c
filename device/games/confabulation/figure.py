"""A hand of cards, as a page shows it."""

from dataclasses import dataclass

from pygame import Rect

from device.flow.views import Json
from device.games.confabulation.drawing import draw_cards
from device.screens.canvas import Canvas
from engine.confabulation.cards import Hand, Layout, turned


@dataclass(frozen=True)
class Cards:
    """A hand side by side or, given a layout, sliding into it with the path drawn through."""

    hand: Hand
    layout: Layout | None = None
    marked: tuple[int, int, int] | None = None
    """Card, row and column of the letter being asked about."""

    aspect = 1.6

    def draw(self, canvas: Canvas, box: Rect) -> None:
        draw_cards(canvas, box, self.hand, self.layout, self.marked)

    def for_phone(self) -> Json:
        if self.layout and self.layout.cards:
            return _layout(self.hand, self.layout)
        return {"kind": "hand", "cards": self.hand, "marked": self.marked}


def _layout(hand: Hand, layout: Layout) -> Json:
    cards = []
    uppermost: dict[tuple[int, int], str] = {}
    for placed in layout.cards:
        letters = turned(hand[placed.card], placed.turns)
        cards.append({"letters": letters, "row": placed.row, "col": placed.col})
        uppermost |= {(placed.row + at // 3, placed.col + at % 3): letter for at, letter in enumerate(letters)}
    path = [{"row": row, "col": col, "letter": uppermost[row, col]} for row, col in layout.path]
    return {"kind": "layout", "cards": cards, "path": path}
