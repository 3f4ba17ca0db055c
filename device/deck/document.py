"""The whole deck: word cards, category cards, word sheets, and a page on how to play."""

from collections.abc import Sequence
from io import BytesIO

from device.deck.cards import category_card_pages, word_card_pages
from device.deck.guide import guide_page
from device.deck.pen import Pen
from device.deck.sheet import word_sheet_page


def deck_pdf(word_cards: Sequence[str], category_cards: Sequence[Sequence[str]], paper: str) -> bytes:
    out = BytesIO()
    pen = Pen(out, paper, "Confabulation")
    word_card_pages(pen, word_cards)
    category_card_pages(pen, category_cards)
    word_sheet_page(pen)
    guide_page(pen)
    pen.finish()
    return out.getvalue()
