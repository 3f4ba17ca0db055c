import pytest

from engine.words.misspellings import intended


@pytest.mark.parametrize(
    "pair", ["ISREAL ISRAEL", "SEIVE SIEVE", "ELEFANT ELEPHANT", "RABIT RABBIT", "BROCOLI BROCCOLI"]
)
def test_a_clear_misspelling_gives_its_word(lexicon, pair):
    written, right = pair.split()
    assert intended(lexicon, written) == right


@pytest.mark.parametrize(
    "word", ["RABBIT", "COLOUR", "EGYPT", "ZORBLE", "ZAHARA", "THORNE", "GORILLAZ", "POLAR BEAR", "QXZ"]
)
def test_a_known_word_or_a_strange_one_is_no_misspelling(lexicon, word):
    assert intended(lexicon, word) == ""


def test_a_phrase_is_corrected_word_by_word(lexicon):
    assert intended(lexicon, "AFRICAN ELEFANT") == "AFRICAN ELEPHANT"


@pytest.mark.parametrize(
    ("category", "written", "right"),
    [
        ("Animals", "GIRAFE", "GIRAFFE"),
        ("Animals", "POLLAR BEAR", "POLAR BEAR"),
        ("Vegetables", "CAROTS", "CARROTS"),
        ("Countries", "CANNADA", "CANADA"),
        ("First names", "MELISSAH", ""),
        ("bands", "RABIT", ""),
    ],
)
def test_the_category_says_what_may_have_been_meant(lexicon, category, written, right):
    assert intended(lexicon, written, category) == right
