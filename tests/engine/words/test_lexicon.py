from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.words.lexicon import Lexicon, Spelling
from engine.words.spelling.family import FamilyWords
from engine.words.store import data_file

FAMILY = Lexicon(FamilyWords(added=frozenset({"ZORBLE"}), banned=frozenset({"ANT"})))


@pytest.mark.parametrize(
    "word", ["GENES", "NITE", "COLOR", "COLOUR", "REALISE", "CAFE", "AA", "AB", "ED", "QI", "SHIT"]
)
def test_the_glossary_has_us_and_uk_words_rude_or_not(lexicon, word):
    assert lexicon.in_glossary(word)


@pytest.mark.parametrize("word", ["RHEBAIT", "ULRYTE", "NYTE", "LONDON", "EGYPT", "DNA", "BS", "KW", "A", ""])
def test_the_glossary_has_no_werds_names_or_abbreviations(lexicon, word):
    assert not lexicon.in_glossary(word)


@pytest.mark.parametrize(
    ("word", "spelling"),
    [
        ("MOUNTAIN", Spelling.COMMON),
        ("MATHS", Spelling.COMMON),
        ("WYVERN", Spelling.RARE),
        ("YOYO", Spelling.RARE),
        ("EINSTEIN", Spelling.PROPER),
        ("NEWYORK", Spelling.PROPER),
        ("RECIEVE", Spelling.UNKNOWN),
        ("\ud800", Spelling.UNKNOWN),
    ],
    ids=ascii,
)
def test_spelling(lexicon, word, spelling):
    assert lexicon.spelling(word) is spelling
    assert lexicon.is_known(word) is (spelling is not Spelling.UNKNOWN)


@pytest.mark.parametrize("word", ["MOJITO", "VLOG", "VLOGS", "PICKLEBALL", "PHIL", "ICECREAM", "POLAR BEAR"])
def test_newer_words_names_and_phrases_are_known_but_not_in_the_glossary(lexicon, word):
    assert (lexicon.is_known(word), lexicon.in_glossary(word)) == (True, False)


@pytest.mark.parametrize("word", ["BROCOLI", "BRASIL", "RAW BROCOLI", "POLAR BAER", "POLARBEARES", "Q X"])
def test_a_misspelling_is_unknown_even_if_a_source_has_it(lexicon, word):
    assert not lexicon.is_known(word)


@pytest.mark.parametrize("phrase", ["POLAR BEAR", "POLAR BEARS", "BIRDS OF PREY", "NEW YORK", "CARPET", "ZORBLE"])
def test_a_known_phrase_gets_its_spaces_back(lexicon, phrase):
    assert lexicon.spaced(phrase.replace(" ", "")) == lexicon.spaced(phrase) == phrase


def test_a_ban_covers_a_phrase_with_the_word_in_it():
    assert FAMILY.spelling("FIRE ANTS") is FAMILY.spelling("FIREANT") is Spelling.BANNED


def test_an_added_word_and_its_plural_count_in_both_games():
    assert FAMILY.spelling("ZORBLE") is FAMILY.spelling("ZORBLES") is Spelling.COMMON
    assert FAMILY.in_glossary("ZORBLE")


def test_a_banned_word_and_its_plural_count_in_neither():
    assert FAMILY.spelling("ANT") is FAMILY.spelling("ANTS") is Spelling.BANNED
    assert not FAMILY.is_known("ANT")
    assert not FAMILY.in_glossary("ANTS")


@pytest.mark.parametrize("word", ["SHIT", "BITCHES", "FUCKING", "PHUKK"])
def test_rude_words_and_werds(lexicon, word):
    assert lexicon.is_rude(word)


@pytest.mark.parametrize("word", ["CLASS", "ASSESS", "COCKTAIL", "SCUNTHORPE", "GRAPE", "SPICES", "TITLE", "KUNTRY"])
def test_innocent_words_are_not_rude(lexicon, word):
    assert not lexicon.is_rude(word)


def test_frequency_is_on_the_zipf_scale(lexicon):
    assert lexicon.frequency("THE") > 7 > lexicon.frequency("CAT") > lexicon.frequency("OCELOT") > 1
    assert lexicon.frequency("ZORBLE") == 0


def test_everyday_words_are_commonest_first_and_follow_the_family():
    words = FAMILY.everyday_words(20_000)
    assert len(set(words)) == 20_000
    assert words[0] == "THE"
    assert {"CATS", "RUNNING", "LONDON", "ZORBLE"} <= set(words)
    assert not {"ANT", "ANTS", "SHIT"} & set(words)


def test_threads_can_share_a_lexicon(lexicon):
    words = lexicon.everyday_words(6000)
    with ThreadPoolExecutor(2) as pool:
        assert all(pool.map(lexicon.is_known, words))


def test_the_data_stays_under_30_mb():
    assert sum(path.stat().st_size for path in data_file("").rglob("*")) < 30e6
