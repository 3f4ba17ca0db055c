"""The whole deck: word cards, category cards, word sheets, and a page on how to play."""

from collections.abc import Sequence
from io import BytesIO

from device.deck.cards import category_card_pages, word_card_pages
from device.deck.guide import guide_page
from device.deck.pen import PALE, SOFT, Pen
from device.deck.sheet_text import ADVICE, CATEGORY, NAME

_MARGIN = 14.0
_GUTTER = 16.0
"""Of the word sheet: wide enough that words in its two columns are never taken for one entry."""
_LINES = 10


def deck_pdf(word_cards: Sequence[str], category_cards: Sequence[Sequence[str]], paper: str) -> bytes:
    out = BytesIO()
    pen = Pen(out, paper, "Confabulation")
    word_card_pages(pen, word_cards)
    category_card_pages(pen, category_cards)
    _word_sheet_page(pen)
    guide_page(pen)
    pen.finish()
    return out.getvalue()


def _word_sheet_page(pen: Pen) -> None:
    """Two sheets to a page, with pale lines that the list reader ignores."""
    pen.bookmark("Word sheets")
    half = pen.height / 2
    _sheet(pen, 0, half)
    _sheet(pen, half, half)
    pen.line((7, half), (12, half), 0.2, SOFT)
    pen.line((pen.width - 12, half), (pen.width - 7, half), 0.2, SOFT)
    pen.end_page()


def _sheet(pen: Pen, top: float, height: float) -> None:
    width = (pen.width - 2 * _MARGIN - _GUTTER) / 2
    heading, last = top + 17, top + height - 13
    pitch = (last - heading - 4) / _LINES
    for label, left in ((NAME, _MARGIN), (CATEGORY, _MARGIN + width + _GUTTER)):
        pen.text(left, heading, label, 4.2, "bold", SOFT)
        pen.line((left + pen.measure(label, 4.2, "bold") + 4, heading + 1), (left + width, heading + 1), 0.45, PALE)
        for line in range(_LINES):
            pen.line((left, last - line * pitch), (left + width, last - line * pitch), 0.2, PALE)
    pen.text(_MARGIN, last + 5.5, ADVICE, 3, ink=SOFT)
