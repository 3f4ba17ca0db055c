"""A hand of cards as a page shows it, and how they slide and turn to spell a word.

Letters stay upright as a card turns, since a turned N looks like Z. A band marks each card's top edge.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from device.flow.views import Json
from device.screens import shapes
from device.screens.canvas import Canvas
from device.screens.theme import BLACK, Theme, mix
from engine.confabulation.cards import Hand, Layout, turned

PAUSE_SECONDS = 0.25
SLIDE_SECONDS = 0.9
STEP_SECONDS = 0.14
"""For each letter of the path."""
LETTER = 0.68
"""The type size, as a part of a cell."""


@dataclass(frozen=True)
class Cards:
    """A hand side by side or, given a layout, sliding into it with the path drawn through."""

    hand: Hand
    layout: Layout | None = None
    marked: tuple[int, int, int] | None = None
    """Card, row and column of the letter being asked about."""

    aspect = 1.6

    def draw(self, canvas: Canvas, box: Rect) -> None:
        if not self.hand:
            return
        dealt = _side_by_side(canvas, self.hand, box)
        if self.layout:
            _draw_layout(canvas, dealt, self.layout, box)
            return
        draw_at_rest(canvas, dealt)
        if self.marked:
            card, row, col = self.marked
            letter, place = list(dealt[card].cells())[3 * row + col]
            line = max(2, place.w // 10)
            shapes.rounded(canvas.surface, place.inflate(2 * line, 2 * line), canvas.theme.tile_ink, 3 * line)
            shapes.rounded(canvas.surface, place, canvas.theme.accent, 2 * line)
            canvas.symbol(letter, place, "display", round(place.w * LETTER), canvas.theme.tile_ink)

    def for_phone(self) -> Json:
        if not self.layout:
            return {"kind": "hand", "cards": self.hand, "marked": self.marked}
        cards = []
        uppermost: dict[tuple[int, int], str] = {}
        for placed in self.layout.cards:
            letters = turned(self.hand[placed.card], placed.turns)
            cards.append({"letters": letters, "row": placed.row, "col": placed.col})
            uppermost |= {(placed.row + at // 3, placed.col + at % 3): letter for at, letter in enumerate(letters)}
        path = [{"row": row, "col": col, "letter": uppermost[row, col]} for row, col in self.layout.path]
        return {"kind": "layout", "cards": cards, "path": path}


@dataclass(frozen=True)
class Card:
    letters: str
    centre: Vector2
    cell: int
    degrees: float = 0
    """Clockwise."""

    def cells(self) -> Iterator[tuple[str, Rect]]:
        for index, letter in enumerate(self.letters):
            middle = self.centre + Vector2(index % 3 - 1, index // 3 - 1).rotate(self.degrees) * self.cell
            yield letter, _square(middle, self.cell)

    def towards(self, other: "Card", part: float) -> "Card":
        cell = round(self.cell + (other.cell - self.cell) * part)
        return Card(self.letters, self.centre.lerp(other.centre, part), cell, other.degrees * part)


def _square(centre: Vector2, side: int) -> Rect:
    return Rect(math.floor(centre.x - side / 2 + 0.25), math.floor(centre.y - side / 2 + 0.25), side, side)


def _side_by_side(canvas: Canvas, hand: Hand, box: Rect) -> list[Card]:
    def pitch_for(columns: int) -> int:
        return min(box.w // columns, box.h // math.ceil(len(hand) / columns), canvas.px(190))

    columns = max(range(len(hand), 0, -1), key=pitch_for)
    pitch, rows = pitch_for(columns), math.ceil(len(hand) / columns)
    cards = []
    for index, letters in enumerate(hand):
        row, col = divmod(index, columns)
        in_row = min(columns, len(hand) - row * columns)
        centre = Vector2(box.center) + Vector2(col - (in_row - 1) / 2, row - (rows - 1) / 2) * pitch
        cards.append(Card(letters, Vector2(round(centre.x), round(centre.y)), max(2, int(pitch / 3.25))))
    return cards


def _draw_layout(canvas: Canvas, dealt: list[Card], layout: Layout, box: Rect) -> None:
    rows, cols = [card.row for card in layout.cards], [card.col for card in layout.cards]
    span = Vector2(max(cols) - min(cols) + 3, max(rows) - min(rows) + 3)
    cell = max(2, int(min(box.w / (span.x + 0.2), box.h / (span.y + 0.2), canvas.px(76))))
    # Checked before the cards arrive, so that the screen is arranged alike throughout.
    canvas.require(round(cell * LETTER) >= canvas.smallest_letter)
    corner = shapes.centred(box, int(span.x) * cell, int(span.y) * cell).topleft

    def middle(row: int, col: int) -> Vector2:
        return Vector2(corner) + Vector2(col - min(cols) + 0.5, row - min(rows) + 0.5) * cell

    laid = {
        p.card: Card(dealt[p.card].letters, middle(p.row + 1, p.col + 1), cell, (90 * p.turns + 90) % 360 - 90)
        for p in layout.cards
    }
    slid = canvas.eased(PAUSE_SECONDS, SLIDE_SECONDS)
    if slid == 1:
        letters = draw_at_rest(canvas, list(laid.values()))
        path = [middle(*square) for square in layout.path]
        steps = [(letters.get(_square(point, cell).topleft, ""), point) for point in path]
        draw_path(canvas, steps, cell, canvas.progress(PAUSE_SECONDS + SLIDE_SECONDS, STEP_SECONDS * len(steps)))
        return
    for index, card in enumerate(dealt):
        if index not in laid and slid < 0.4:
            draw_card(canvas, card.towards(Card(card.letters, card.centre, 2), slid / 0.4))
    for index, card in laid.items():
        draw_card(canvas, dealt[index].towards(card, slid))


def draw_at_rest(canvas: Canvas, cards: list[Card]) -> dict[tuple[int, int], str]:
    """Returns the letters that can be seen, by the corner of their cell."""
    showing: dict[tuple[int, int], tuple[str, Rect, Rect]] = {}
    for card in cards:
        showing |= {place.topleft: (letter, ink, place) for letter, ink, place in draw_card(canvas, card)}
    for letter, ink, place in showing.values():
        canvas.record(letter, ink, place, round(place.w * LETTER))
    return {corner: letter for corner, (letter, _, _) in showing.items()}


def draw_card(canvas: Canvas, card: Card) -> list[tuple[str, Rect, Rect]]:
    """Returns each letter, with its ink and its cell."""
    image = _blank_card(card.cell, canvas.theme)
    if card.degrees % 90:
        image = pygame.transform.rotozoom(image, -card.degrees, 1)
    else:
        image = pygame.transform.rotate(image, -card.degrees)
    canvas.surface.blit(image, _square(card.centre, image.get_width()))
    size = max(1, round(card.cell * LETTER))
    return [
        (letter, canvas.symbol(letter, place, "display", size, canvas.theme.tile_ink), place)
        for letter, place in card.cells()
    ]


@lru_cache(maxsize=8)
def _blank_card(cell: int, theme: Theme) -> Surface:
    """With a dark rim, which shows where one card lies on another."""
    rim, radius = max(1, cell // 22), cell // 5
    image = shapes.clear_surface((3 * cell + 2 * rim, 3 * cell + 2 * rim), BLACK)
    shapes.rounded(image, image.get_rect(), theme.well, radius + rim)
    face = image.get_rect().inflate(-4 * rim, -4 * rim)
    shapes.rounded(image, face, theme.tile, radius)
    for step in (rim + cell, rim + 2 * cell):
        for line in (Rect(step, face.y, 1, face.h), Rect(face.x, step, face.w, 1)):
            image.fill(mix(theme.tile, theme.tile_ink, 0.16), line)
    band = Rect(face.centerx - cell, face.y, 2 * cell, max(2, cell // 11))
    image.fill(theme.thread, band)
    return image


def draw_path(canvas: Canvas, steps: list[tuple[str, Vector2]], cell: int, part: float = 1) -> None:
    """Beads on a thread, this part of the way along. The first bead is square."""
    theme, surface = canvas.theme, canvas.surface
    if not steps:
        return
    reached = part * (len(steps) - 1)
    for index, ((_, start), (_, end)) in enumerate(pairwise(steps)):
        if reached > index:
            tip = start.lerp(end, min(1.0, reached - index))
            shapes.stroke(surface, [(start.x, start.y), (tip.x, tip.y)], theme.thread, cell * 0.16)
    for index, (letter, point) in enumerate(steps[: int(reached) + 1]):
        bead = _square(point, round(cell * 0.78))
        shapes.rounded(surface, bead, theme.thread if index else theme.tile_ink, cell if index else cell // 8)
        canvas.symbol(letter, bead, "display", round(cell * LETTER * 0.84), theme.ink if index else theme.accent)
