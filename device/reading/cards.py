"""Where the card reader meets our own deck, on which one misread letter does no harm."""

from dataclasses import replace

from engine.confabulation.cards import Hand
from engine.confabulation.deck import recognise
from vision.reading import CardReading, CardsReading, Glyph, Image


def cards_in(photo: Image) -> CardsReading:
    from vision.cards import read_cards

    return correct_from_deck(read_cards(photo))


def hand_of(reading: CardsReading) -> Hand:
    return tuple("".join(card.rows) for card in reading.cards)


def correct_from_deck(reading: CardsReading) -> CardsReading:
    """Give each card of our deck its printed letters, all sure. Other cards stay as they were read."""
    return replace(reading, cards=tuple(_as_printed(card) for card in reading.cards))


def _as_printed(card: CardReading) -> CardReading:
    printed = recognise("".join(card.rows)) if len(card.rows) == 3 else None
    if printed is None:
        return card
    glyphs = tuple(tuple(Glyph(letter, 1.0, sure=True) for letter in printed[at : at + 3]) for at in (0, 3, 6))
    return replace(card, glyphs=glyphs)
