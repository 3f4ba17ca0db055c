"""Where the card reader meets our own deck, on which one misread letter does no harm."""

from dataclasses import replace

from engine.confabulation.deck import recognise
from vision.reading import CardReading, CardsReading, Glyph


def mend(reading: CardsReading) -> CardsReading:
    """Give each card of our deck its printed letters, all sure. Other cards stay as they were read."""
    return replace(reading, cards=tuple(_mended(card) for card in reading.cards))


def _mended(card: CardReading) -> CardReading:
    printed = recognise("".join(card.rows)) if len(card.rows) == 3 else None
    if printed is None:
        return card
    glyphs = tuple(tuple(Glyph(letter, 1.0, sure=True) for letter in printed[at : at + 3]) for at in (0, 3, 6))
    return replace(card, glyphs=glyphs)
