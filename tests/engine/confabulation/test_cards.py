import re

import pytest

from engine.confabulation.cards import parse_hand, turned
from engine.errors import WordError


def test_a_card_turns_clockwise():
    assert [turned("ABCDEFGHI", turns) for turns in (0, 1, 2, -1, 4)] == [
        "ABCDEFGHI",
        "GDAHEBIFC",
        "IHGFEDCBA",
        "CFIBEHADG",
        "ABCDEFGHI",
    ]


@pytest.mark.parametrize("text", ["CAT......,ABCDEFGHI", " cat ... ... , abc def ghi\r\n", "CAT......,ABCDEFGHI,"])
def test_a_hand_is_read_as_people_type_it(text):
    assert parse_hand(text) == ("CAT......", "ABCDEFGHI")


def test_qu_is_one_face_only_when_the_card_would_be_too_long():
    assert parse_hand("QuABCDEFGH,QUABCDEFG") == ("QABCDEFGH", "QUABCDEFG")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" , ", "the hand has no cards"),
        ("ABCDEFGHI,CAT", "card 2 ('CAT') needs nine letters, row by row, and has 3"),
        ("ABCDEFGH1", "card 1 ('ABCDEFGH1') has '1'"),
        ("ABCDEFGß", "has 'ß'"),
        ("ABCDEFGH\x1b", r"has '\x1b'"),
        ("ABCDEFGHI," * 11, "at most 10 cards, and this one has 11"),
        ("A" * 10_000, "card 1 ('AAAAAAAAAAAAAAAAAAAA'...) needs nine letters"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_hand_names_its_fault(text, message):
    with pytest.raises(WordError, match=re.escape(message)):
        parse_hand(text)
