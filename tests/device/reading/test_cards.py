import pytest

from device.reading.cards import correct_from_deck
from engine.confabulation.cards import turned
from engine.confabulation.deck import word_cards
from vision.reading import CardReading, CardsReading, Glyph

OUTLINE = ((0, 0), (9, 0), (9, 9), (0, 9))


def unsure_reading(letters, size=3):
    rows = [letters[at : at + size] for at in range(0, len(letters), size)]
    glyphs = tuple(tuple(Glyph(letter, 0.5, sure=False) for letter in row) for row in rows)
    return CardsReading((CardReading(glyphs, OUTLINE),), covered=(OUTLINE,))


@pytest.mark.parametrize("turns", range(4))
def test_one_misread_letter_on_our_card_is_as_printed_as_the_card_lies(turns):
    printed = turned(word_cards()[0], turns)
    mended = correct_from_deck(unsure_reading(("X" if printed[0] != "X" else "Q") + printed[1:]))
    (card,) = mended.cards
    assert "".join(card.rows) == printed
    assert all(glyph.sure for row in card.glyphs for glyph in row)
    assert (card.outline, mended.covered) == (OUTLINE, (OUTLINE,))


@pytest.mark.parametrize("reading", [unsure_reading("QQQXXXZZZ"), unsure_reading("ABCDEFGHIJKLMNOP", 4)])
def test_other_cards_and_grids_stay_as_they_were_read(reading):
    assert correct_from_deck(reading) == reading
