"""The last page: how to make the deck, and how to play with it."""

from device.deck.cards import word_card
from device.deck.pen import ACCENT, PALE, SOFT, Pen

_MARGIN = 20.0
_BODY = 4.2
_LEADING = 5.8
_PITCH = 11.0

_MAKING = (
    "Print on one side at actual size, on card if you have it. Cut between the marks. Print the word sheet again "
    "whenever you need more, though any paper will do.",
)
_PLAYING = (
    "Pick a category: take a card's six in order, or roll a die. Deal everyone six word cards and start three minutes.",
    "Spell words in the category from your own cards. Each letter must touch the one before it, at an edge or a "
    "corner, and no square may be used twice in a word. Write the word down, then move your cards for the next.",
    "Turn, join and overlap the cards as you like, with their squares lined up. A covered letter is out of play. "
    "A turned letter stays itself: the bar shows the foot of M, W, N and Z.",
)
_SCORING = (
    "A plural scores as its singular, unless it has none (PANTS). Names count if they suit the category. "
    "A misspelled word scores nothing.",
)
_POINTS = (("Letters", "3 or 4", "5", "6", "7", "8", "each extra"), ("Points", "1", "2", "3", "4", "5", "+1"))

_Square = tuple[int, int]
EXAMPLES: tuple[tuple[str, tuple[tuple[str, _Square], ...], tuple[_Square, ...]], ...] = (
    ("TIGER, side by side", (("ONSLTIUAD", (0, 0)), ("CHRGEPMOY", (0, 3))), ((1, 1), (1, 2), (1, 3), (1, 4), (0, 5))),
    ("OTTER, overlapping", (("LOSATNUID", (0, 0)), ("TCHERPMAY", (1, 2))), ((0, 1), (1, 1), (1, 2), (2, 2), (2, 3))),
)
"""A caption, the cards (bottom first) with their top left squares, and the path."""


def guide_page(pen: Pen) -> None:
    pen.bookmark("How to play")
    pen.text(_MARGIN, 29, "Confabulation", 12, "bold", ACCENT)
    pen.text(_MARGIN, 37, "A print-and-play deck from Wordwarden, for 1 to 8 players", 4.4, ink=SOFT)
    y = _section(pen, 51, "Make the deck", _MAKING)
    y = _section(pen, y, "Play a round", _PLAYING)
    y = _examples(pen, y - 3)
    y = _section(pen, y, "Score", _SCORING)
    _points(pen, y - 3)
    pen.end_page()


def _section(pen: Pen, y: float, heading: str, paragraphs: tuple[str, ...]) -> float:
    pen.text(_MARGIN, y, heading, 5.2, "bold", ACCENT)
    y += 7
    for paragraph in paragraphs:
        for line in pen.wrap(paragraph, _BODY, pen.width - 2 * _MARGIN):
            pen.text(_MARGIN, y, line, _BODY)
            y += _LEADING
        y += 2
    return y + 5


def _examples(pen: Pen, top: float) -> float:
    for (caption, cards, path), left in zip(EXAMPLES, (_MARGIN + 5, pen.width / 2 + 15), strict=True):
        for card, (row, col) in cards:
            word_card(pen, left + col * _PITCH, top + row * _PITCH, card, 3 * _PITCH)
        centres = [(left + (col + 0.5) * _PITCH, top + (row + 0.5) * _PITCH) for row, col in path]
        pen.highlight(centres, 0.75 * _PITCH)
        pen.text(left + 1, top + 4 * _PITCH + 5, caption, _BODY, ink=SOFT)
    return top + 4 * _PITCH + 18


def _points(pen: Pen, y: float) -> None:
    step = (pen.width - 2 * _MARGIN) / len(_POINTS[0])
    pen.line((_MARGIN, y + 2.6), (pen.width - _MARGIN, y + 2.6), 0.25, PALE)
    for row, (label, *figures) in enumerate(_POINTS):
        pen.text(_MARGIN, y + 8 * row, label, 4.2, "bold")
        for col, figure in enumerate(figures, start=1):
            pen.text(_MARGIN + (col + 0.5) * step, y + 8 * row, figure, 4.2, align=0.5)
