import csv
from string import ascii_uppercase

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.words.guessing.guesser import guess
from engine.words.lexicon import Lexicon
from engine.words.sounds import sounds_same
from engine.words.spelling.family import FamilyWords


def is_guessed(lexicon, werd, word):
    return any(sounds_same(lexicon, word, each) for each in guess(lexicon, werd))


@pytest.mark.parametrize(
    "pair",
    [
        *("RHEBAIT REBATE", "ULRITE ALRIGHT", "ULRYTE ALRIGHT", "RHEBAITL REBUTTAL", "RHAAWYUK ROCK", "RAWK ROCK"),
        *("ZUIERROO ZERO", "ZERRO ZERO", "REIIYHZ RAYS"),
    ],
)
def test_the_rulebooks_examples(lexicon, pair):
    assert is_guessed(lexicon, *pair.split())


def test_the_rulebooks_headings(lexicon, shared):
    with (shared / "words/rulebook_werds.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert sum(is_guessed(lexicon, row["werd"].upper(), row["word"].upper()) for row in rows) >= 29


@pytest.mark.parametrize(
    "pair", ["RECIEVE RECEIVE", "ELEFUNT ELEPHANT", "WENSDAY WEDNESDAY", "TIGRE TIGER", "BLOX BLOCKS", "KWEEN QUEEN"]
)
def test_a_plain_misspelling_is_guessed_first(lexicon, pair):
    werd, word = pair.split()
    assert guess(lexicon, werd)[0] == word


@pytest.mark.parametrize("pair", ["JOOSE JUICE", "WROKK ROCK", "KAIK CAKE", "FITE FIGHT", "SNAIK SNAKE"])
def test_a_werd_is_guessed_by_its_sound_before_its_look(lexicon, pair):
    werd, word = pair.split()
    assert guess(lexicon, werd)[0] == word


def test_a_real_word_is_not_given_away(lexicon):
    assert "GENES" not in guess(lexicon, "GENES")
    assert "JEANS" in guess(lexicon, "GENES")


@pytest.mark.parametrize("werd", ["SHYT", "FUK", "BYTCH"])
def test_no_guess_is_rude(lexicon, werd):
    assert not any(map(lexicon.is_rude, guess(lexicon, werd, 20)))


def test_no_guess_is_banned():
    lexicon = Lexicon(FamilyWords(banned=frozenset({"ROCK"})))
    assert not {"ROCK", "ROCKS"} & set(guess(lexicon, "RAWK", 10))


@settings(max_examples=15)
@given(st.text(ascii_uppercase, min_size=1, max_size=15), st.integers(1, 8))
@example("QXZJ" * 11, 5)
@example("A", 60)
@example("", 5)
def test_any_letters_get_a_full_list_of_different_words(werd, count):
    lexicon = Lexicon()
    guesses = guess(lexicon, werd, count)
    assert len(set(guesses)) == len(guesses) == count
    assert all(map(lexicon.is_known, guesses))
