"""The faces of the cards, and pages of them with cut marks."""

from collections.abc import Iterator, Sequence
from itertools import product

from device.deck.pen import ACCENT, CAP_HEIGHT, INK, PALE, SOFT, Pen

WORD_CARD = 60.0
CATEGORY_CARD = (90.0, 60.0)
_BLOCK = (180.0, 240.0)
"""What the cards may fill. It leaves room for cut marks, and a printer's margins, on both A4 and Letter."""
_MARKED = "MWNZ"
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def word_card_pages(pen: Pen, cards: Sequence[str]) -> None:
    for number, x, y in _slots(pen, len(cards), (WORD_CARD, WORD_CARD), "Word cards"):
        word_card(pen, x, y, cards[number], WORD_CARD)


def category_card_pages(pen: Pen, cards: Sequence[Sequence[str]]) -> None:
    for number, x, y in _slots(pen, len(cards), CATEGORY_CARD, "Category cards"):
        _category_card(pen, x, y, number + 1, cards[number])


def word_card(pen: Pen, x: float, y: float, card: str, side: float) -> None:
    """The cells run to the card's very edge, so that they line up whether cards touch or overlap."""
    pitch, inset = side / 3, side / 40
    pen.box(x + inset, y + inset, (side - 2 * inset, side - 2 * inset), side / 16, side / 130, ACCENT)
    for along in (pitch, 2 * pitch):
        pen.line((x + along, y + 3 * inset), (x + along, y + side - 3 * inset), side / 300, PALE)
        pen.line((x + 3 * inset, y + along), (x + side - 3 * inset, y + along), side / 300, PALE)
    for cell, letter in enumerate(card):
        _letter(pen, x + (cell % 3 + 0.5) * pitch, y + (cell // 3 + 0.5) * pitch, letter, pitch)


def _letter(pen: Pen, x: float, y: float, letter: str, pitch: float) -> None:
    height = 0.45 * pitch
    baseline = y + height / 2
    pen.text(x, baseline, letter, height / CAP_HEIGHT, "bold", ACCENT if letter in "AEIOU" else INK, align=0.5)
    if letter in _MARKED:
        bar = baseline + 0.09 * pitch
        pen.line((x - 0.16 * pitch, bar), (x + 0.16 * pitch, bar), 0.04 * pitch, INK)


def _category_card(pen: Pen, x: float, y: float, number: int, categories: Sequence[str]) -> None:
    width, height = CATEGORY_CARD
    pen.box(x + 1.5, y + 1.5, (width - 3, height - 3), 3.75, 0.45, ACCENT)
    pen.text(x + 7, y + 9, "CATEGORIES", 3, "bold", ACCENT)
    pen.text(x + width - 7, y + 9, f"Card {number}", 3, ink=SOFT, align=1)
    pen.line((x + 7, y + 11), (x + width - 7, y + 11), 0.2, PALE)
    for row, (category, pips) in enumerate(zip(categories, _PIPS, strict=True)):
        middle = y + 16.2 + 7.3 * row
        _die(pen, x + 9.6, middle, pips)
        name = category[:1].upper() + category[1:]
        size = min(4.6, (width - 22) / pen.measure(name, 1))
        pen.text(x + 15.5, middle + size * CAP_HEIGHT / 2, name, size)


def _die(pen: Pen, x: float, y: float, pips: Sequence[int]) -> None:
    pen.box(x - 2.6, y - 2.6, (5.2, 5.2), 1, 0.25, ACCENT)
    for pip in pips:
        pen.disc(x + 1.35 * (pip % 3 - 1), y + 1.35 * (pip // 3 - 1), 0.48, ACCENT)


def _slots(pen: Pen, count: int, size: tuple[float, float], title: str) -> Iterator[tuple[int, float, float]]:
    """Each card's number and top left corner, turning pages on the way. Cards share their cuts."""
    width, height = size
    across, down = int(_BLOCK[0] // width), int(_BLOCK[1] // height)
    left, top = (pen.width - _BLOCK[0]) / 2, (pen.height - _BLOCK[1]) / 2
    starts = range(0, count, across * down)
    pen.bookmark(title)
    for page, start in enumerate(starts, start=1):
        places = list(zip(range(start, count), product(range(down), range(across)), strict=False))
        for number, (row, col) in places:
            yield number, left + col * width, top + row * height
        rows = -(-len(places) // across)
        _cut_marks(
            pen, [left + col * width for col in range(across + 1)], [top + row * height for row in range(rows + 1)]
        )
        pen.text(left + 3, top - 4, f"{title}, page {page} of {len(starts)}", 3, ink=SOFT)
        pen.end_page()


def _cut_marks(pen: Pen, xs: Sequence[float], ys: Sequence[float]) -> None:
    """Ticks in the margins, and a small cross at each corner for when the margins have been cut off."""
    for x in xs:
        pen.line((x, ys[0] - 7), (x, ys[0] - 2), 0.2, INK)
        pen.line((x, ys[-1] + 2), (x, ys[-1] + 7), 0.2, INK)
    for y in ys:
        pen.line((xs[0] - 7, y), (xs[0] - 2, y), 0.2, INK)
        pen.line((xs[-1] + 2, y), (xs[-1] + 7, y), 0.2, INK)
    for x, y in product(xs, ys):
        pen.line((x - 1.2, y), (x + 1.2, y), 0.15, SOFT)
        pen.line((x, y - 1.2), (x, y + 1.2), 0.15, SOFT)
