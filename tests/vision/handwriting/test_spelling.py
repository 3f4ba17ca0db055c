import itertools
import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vision.handwriting.ctc import NO_LETTER, Speller
from vision.handwriting.spelling import View, spell
from vision.handwriting.vocabulary import LETTERS, Vocabulary

WORDS = ["CAT", "COT", "CAST", "COAT", "CART", "HORSE", "HOUSE", "MOUSE", "MOOSE", "CHOICE", "DUCK"]
VOCABULARY = Vocabulary(WORDS, {"OKAPI", "MUCK"}.__contains__, lambda text: text != "MUCK")


def frames(*slots):
    """A frame for each slot, which is a letter or the chances of several, with an empty frame after it."""
    rows = np.full((2 * len(slots), NO_LETTER + 1), 1e-5)
    rows[1::2, NO_LETTER] = 1
    for row, slot in zip(rows[::2], slots, strict=True):
        for letter, chance in ({slot: 1} if isinstance(slot, str) else slot).items():
            row[LETTERS.index(letter)] = chance
    return rows / rows.sum(axis=1, keepdims=True)


def spelled(*slots, **options):
    return spell([View(frames(*slots), VOCABULARY)], VOCABULARY, **options)


@given(st.integers(0, 10_000), st.integers(1, 5))
def test_chances_match_a_count_of_every_path(seed, length):
    symbols = [0, 1, NO_LETTER]
    rows = np.zeros((length, NO_LETTER + 1))
    rows[:, symbols] = np.random.default_rng(seed).dirichlet([2, 2, 2], length)
    totals = Counter()
    for path in itertools.product(symbols, repeat=length):
        text = "".join(LETTERS[symbol] for symbol, _ in itertools.groupby(path) if symbol != NO_LETTER)
        totals[text] += math.prod(row[symbol] for row, symbol in zip(rows, path, strict=True))
    del totals[""]
    speller = Speller(rows)
    assert np.exp(speller.log_chances(list(totals))) == pytest.approx(list(totals.values()))
    assert speller.likeliest(2, 8) == [text for text, _ in totals.most_common(2)]


def test_a_search_within_the_vocabulary_finds_only_its_words():
    found = Speller(frames(*"COST")).likeliest(3, 20, VOCABULARY)
    assert set(found) == {"COT", "CAST", "COAT"}


@pytest.mark.parametrize("word", ["CAT", "MOOSE", "OKAPI"])
def test_a_clear_word_is_sure_however_rare(word):
    spelling = spelled(*word)
    assert (spelling.readings()[0], spelling.sure) == (word, True)


def test_a_rare_word_that_looks_like_a_common_one_needs_plainer_ink():
    vocabulary = Vocabulary(["LIVE", "FIRE"], {"LIRE"}.__contains__)

    def sure(*slots):
        return spell([View(frames(*slots), vocabulary)], vocabulary).sure

    assert sure(*"FI", {"R": 0.998, "V": 0.002}, "E")
    assert not sure(*"LI", {"R": 0.998, "V": 0.002}, "E")
    assert sure(*"LIRE")


def test_a_clear_misspelling_stands_as_written():
    spelling = spelled(*"CHOISE")
    assert spelling.readings()[:2] == ["CHOISE", "CHOICE"]
    assert not spelling.sure


def test_a_likely_misspelling_is_offered_but_not_passed():
    spelling = spelled(*"CHOI", {"S": 0.7, "C": 0.3}, "E")
    assert spelling.readings()[0] == "CHOICE"
    assert "CHOISE" in spelling.readings()[:3]
    assert not spelling.sure


def test_a_word_that_barely_leads_a_misspelling_is_sure_only_in_capitals():
    slots = *"CHOI", {"S": 0.3, "C": 0.7}, "E"
    assert not spelled(*slots).sure
    assert spelled(*slots, capitals=True).sure


def test_favour_orders_doubtful_readings_and_nothing_else():
    doubtful = spelled("C", {"A": 0.6, "O": 0.4}, "T")
    assert doubtful.readings()[:2] == ["CAT", "COT"]
    assert doubtful.readings(lambda text: float(text == "COT"))[:2] == ["COT", "CAT"]
    assert not doubtful.sure
    assert spelled(*"CAT").readings(lambda text: float(text == "COT"))[0] == "CAT"


def test_a_refused_word_is_given_only_when_plainly_written():
    assert "MUCK" not in spelled({"M": 0.6, "D": 0.4}, *"UCK").readings()
    assert spelled(*"MUCK").readings()[0] == "MUCK"


@pytest.mark.parametrize("words", [[], ["CAFÉ", "", "YO-YO", "X" * 80]])
def test_a_vocabulary_with_nothing_usable_still_reads(words):
    vocabulary = Vocabulary(words, lambda text: False)
    assert spell([View(frames(*"CAT"), vocabulary)], vocabulary).readings()[0] == "CAT"
