"""The screen of someone playing a dealt hand alone: the mat, with the clock and their words beside it."""

import math
from dataclasses import dataclass

from pygame import Rect, Vector2

from device.flow.inputs import Pick
from device.flow.narration import spelled
from device.flow.phrases import minutes
from device.flow.views import Clock, Json
from device.games.confabulation.figure import Card, draw_at_rest, draw_card, draw_path
from device.games.confabulation.mat import Mat
from device.screens import shapes
from device.screens.canvas import FINGER, Canvas, Grid
from device.screens.panels.timing import LAST_SECONDS
from device.screens.shapes import cut_bottom, cut_right, cut_top

HOW_TO = "Drag a card to move it. Tap a word's first letter, and slide through the rest. Or type it."
KEYS = ("Spread out", "Rub out")
"""A touch on one is a `Pick` of the page's row in the same place."""
MAT_SHARE = 0.7
"""The most of the screen's longer side that the mat may take."""
WORDS_SHOWN = 30


@dataclass(frozen=True)
class MatFigure:
    mat: Mat
    clock: Clock
    word: str
    """The one being traced or typed."""
    words: tuple[str, ...]

    aspect = math.inf

    def draw(self, canvas: Canvas, box: Rect) -> None:
        mat, rest, gap = self.mat, box.copy(), canvas.px(12)
        if box.w > box.h:
            cell = int(min(box.w * MAT_SHARE / mat.cols, box.h / mat.rows))
            place = cut_right(rest, cell * mat.cols, gap)
        else:
            cell = int(min(box.w / mat.cols, box.h * MAT_SHARE / mat.rows))
            place = cut_bottom(rest, cell * mat.rows, gap)
        self._draw_side(canvas, rest)
        _draw_mat(canvas, mat, shapes.centred(place, cell * mat.cols, cell * mat.rows), cell)

    def in_words(self) -> list[str]:
        cards = (". ".join(spelled(card[at : at + 3]) for at in (0, 3, 6)) for card in self.mat.hand)
        return [
            *(f"Card {number}: {rows}" for number, rows in enumerate(cards, start=1)),
            *(f"Added: {word}" for word in self.words),
            f"So far: {spelled(self.word)}" if self.word else "",
        ]

    def for_phone(self) -> Json:
        """Nothing, since the hand is secret. Its owner's phone has a mat of its own."""
        return {"kind": "hand", "cards": ()}

    def _draw_side(self, canvas: Canvas, rest: Rect) -> None:
        theme, clock, gap = canvas.theme, self.clock, canvas.px(6)
        ink = theme.bad if clock.seconds <= LAST_SECONDS else theme.ink
        category = canvas.fit(clock.category, "display", canvas.size(26), rest.w, rest.h // 5)
        canvas.write(category, cut_top(rest, category.height), theme.accent, "centre")
        canvas.text(minutes(clock.seconds), cut_top(rest, canvas.px(52), gap), "display", canvas.px(44), ink, "centre")
        slot = cut_top(rest, canvas.px(46), gap)
        canvas.well(slot)
        canvas.text(self.word, slot.inflate(-2 * gap, -2), "display", canvas.size(28), theme.accent, "centre")
        keys = shapes.grid(cut_bottom(rest, max(FINGER, canvas.px(44)), gap), len(KEYS), 1, gap)
        for index, (label, key) in enumerate(zip(KEYS, keys, strict=True)):
            canvas.target(key, Pick(index))
            face = canvas.slab(key, theme.tile).inflate(-gap, 0)
            canvas.text(label, face, "display", canvas.size(19), theme.tile_ink, "centre")
        _draw_words(canvas, self.words, rest)


def _draw_words(canvas: Canvas, words: tuple[str, ...], box: Rect) -> None:
    """The latest first, and as many as fit. Until there is one, the gestures are explained."""
    if not words:
        canvas.text(HOW_TO, box, "regular", canvas.size(19), canvas.theme.quiet_ink, "centre")
        return
    for shown in range(min(len(words), WORDS_SHOWN), 0, -1):
        text = ", ".join(words[::-1][:shown]) + (f" and {len(words) - shown} more" if shown < len(words) else "")
        block = canvas.fit(text, "bold", canvas.size(21), *box.size)
        if block.size >= canvas.size(15):
            break
    canvas.write(block, cut_top(box, block.height), canvas.theme.ink, "centre")


def _draw_mat(canvas: Canvas, mat: Mat, box: Rect, cell: int) -> None:
    theme, surface = canvas.theme, canvas.surface

    def middle(row: float, col: float) -> Vector2:
        return Vector2(box.x + round((col + 0.5) * cell), box.y + round((row + 0.5) * cell))

    def card_at(card: int, row: float, col: float) -> Card:
        return Card(mat.hand[card], middle(row + 1, col + 1), cell, 90 * mat.placement(card).turns)

    def outline(row: int, col: int) -> None:
        left, top, side = box.x + col * cell, box.y + row * cell, 3 * cell
        corners = [(left, top), (left + side, top), (left + side, top + side), (left, top + side), (left, top)]
        shapes.stroke(surface, corners, theme.accent, canvas.px(3))

    canvas.well(box)
    canvas.target(box, Grid(mat.rows, mat.cols))
    carried_to, chosen = mat.carried_to, mat.placement(mat.chosen)
    resting = [each for each in mat.cards if not (carried_to and each is chosen)]
    draw_at_rest(canvas, [card_at(each.card, each.row, each.col) for each in resting])
    if carried_to:
        outline(*mat.landing(carried_to))
        draw_card(canvas, card_at(mat.chosen, *carried_to))
        return
    if len(mat.path) <= 1:
        outline(chosen.row, chosen.col)
    steps = [(letter, middle(*mat.square_of(source))) for letter, source in zip(mat.word, mat.path, strict=True)]
    draw_path(canvas, steps, cell)
