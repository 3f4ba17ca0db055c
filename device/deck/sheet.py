"""The word sheet: two to a page, each as wide as a camera's view, with pale lines that the list reader ignores."""

from device.deck.pen import PALE, SOFT, Pen
from device.deck.sheet_text import ADVICE, CATEGORY, NAME

_MARGIN = 14.0
_GUTTER = 16.0
"""Wide enough that words in the two columns are never taken for one entry."""
_LINES = 10


def word_sheet_page(pen: Pen) -> None:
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
    pen.text(_MARGIN, last + 5.5, ADVICE, 3, colour=SOFT)
