import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import WordError
from engine.words.text import clean_answer, clean_word, letters_of


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("Mountain", "MOUNTAIN"),
        ("  cat\t\r\n", "CAT"),
        ("c a t", "CAT"),
        ("café", "CAFE"),
        ("cafe\u0301", "CAFE"),
        ("Æsop", "AESOP"),
        ("straße", "STRASSE"),
        ("\ufb01sh", "FISH"),
        ("yo-yo", "YOYO"),
        ("yo\u2013yo", "YOYO"),
        ("o\u2019clock", "OCLOCK"),
        ("St. Louis", "STLOUIS"),
        ("\ufeffcat\u200b\xa0", "CAT"),
        (" " * 10_000 + "cat", "CAT"),
    ],
)
def test_typing_becomes_plain_capitals(typed, word):
    assert clean_word(typed) == word


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no word"),
        (" - ", "no word"),
        ("r2d2", "digits"),
        ("cat!", "'!'"),
        ("猫", "A to Z"),
        ("ca\x1bt", r"'\\x1b'"),
        ("a" * 46, "too long"),
        ("a" * 10_000, "too long"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(WordError, match=cause):
        clean_word(typed)


@given(st.text() | st.text("abcé -'", min_size=1))
def test_any_text_is_refused_or_becomes_a_word_that_stays_as_it_is(text):
    try:
        word = clean_word(text)
    except WordError:
        return
    assert re.fullmatch("[A-Z]+", word)
    assert clean_word(word) == word


@pytest.mark.parametrize(
    ("typed", "answer"), [("  polar \xa0 bear ", "POLAR BEAR"), ("rock 'n' roll", "ROCK N ROLL"), ("yo - yo", "YO YO")]
)
def test_an_answer_keeps_single_spaces(typed, answer):
    assert clean_answer(typed) == answer
    assert letters_of(answer) == clean_word(typed)
