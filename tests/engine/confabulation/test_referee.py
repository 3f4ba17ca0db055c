import pytest

from engine.confabulation.marks import marks
from engine.confabulation.referee import Referee
from engine.confabulation.scoring import score_entries
from engine.confabulation.state import Category, Round, Rules, Sheet, Source
from engine.words.lexicon import Lexicon
from engine.words.text import clean_answer

LEXICON = Lexicon()


def listed(lines, category="animals", **referee):
    """Each answer's label, points and stake, for lines that are parted by commas."""
    judge = Referee(LEXICON, category, **referee).judge_line
    entries = tuple(entry for line in lines.split(",") for entry in judge(clean_answer(line)))
    round_ = Round(Category(category, Source.TYPED), Rules(), (Sheet(entries), None))
    stakes = {mark.entry: mark.stake for mark in marks(round_, 0)}
    return [(line.entry.label, line.points, stakes.get(at, 0)) for at, line in enumerate(round_.scored[0])]


def points(lines, category="animals", **referee):
    return [points for _, points, _ in listed(lines, category, **referee)]


def test_c12_an_article_adds_nothing_unless_it_belongs_to_a_name():
    assert listed("the cat, an elephant") == [("THE CAT", 1, 0), ("AN ELEPHANT", 5, 0)]
    assert points("cat, the cat, elephants, an elephant") == [1, 0, 5, 0]
    assert listed("the hague", "cities") == [("THE HAGUE", 5, 0)]
    assert points("the birds") == points("a corn", "") == [1]


@pytest.mark.parametrize(
    ("line", "category", "expected"),
    [
        ("BIG BROWN DOG", "animals", (1, 7)),
        ("BIG BROWN DOG", "", (1, 7)),
        ("CARBURETTOR BREAD", "foods", (2, 11)),
        ("LION CARBURETTOR", "animals", (1, 11)),
        ("REALLY REALLY HAPPY", "feelings", (2, 12)),
        ("FRANCE COUNTRY", "countries", (3, 7)),
        ("FAMOUS ADELE", "famous people", (2, 6)),
        ("A VERY LARGE POLAR BEAR", "animals", (6, 9)),
    ],
)
def test_c12_a_padded_phrase_scores_for_its_part_that_fits_and_is_marked(line, category, expected):
    assert listed(line, category) == [(line, *expected)]


@pytest.mark.parametrize(
    ("line", "category"), [("CHOCOLATE CAKE", "desserts"), ("FIRE TRUCK", "vehicles"), ("SEA HORSE", "animals")]
)
def test_c12_a_name_for_one_thing_counts_whole(line, category):
    assert listed(line, category) == [(line, len(line) - 4, 0)]


@pytest.mark.parametrize("category", ["animals", ""])
def test_c12_words_that_merely_share_a_line_are_separate_answers(category):
    assert listed("lion tiger bear", category) == [("LION", 1, 0), ("TIGER", 2, 0), ("BEAR", 1, 0)]
    assert points("dog dog dog dog", category) == [1, 0, 0, 0]
    assert [label for label, _, _ in listed("lion polar bear and tiger", category)] == ["LION", "POLAR BEAR", "TIGER"]


def test_c12_a_wrong_answer_among_right_ones_is_still_an_answer():
    assert listed("lion table elefant") == [("LION", 1, 0), ("TABLE", 0, 2), ("ELEFANT", 0, 4)]


def test_c12_a_line_may_be_longer_than_any_word():
    assert len(listed("elephant giraffe crocodile hippopotamus rhinoceros kangaroo")) == 6


def test_c12_the_table_can_count_a_phrase_whole_or_join_two_answers():
    referee = Referee(LEXICON, "animals")
    whole = referee.judge("THE BIG BROWN DOGS").counted_whole()
    joined = referee.join(*referee.judge_line("LION TIGER"))
    assert [(line.entry.label, line.points) for line in score_entries([whole, joined])] == [
        ("THE BIG BROWN DOGS", 8),
        ("LION TIGER", 6),
    ]
    assert (whole.whole, whole.doubt) == (None, None)


def test_c12_the_hand_need_only_spell_the_part_that_counts():
    referee = Referee(LEXICON, "animals", ("C...A...T",), dealt=True)
    for entry in (referee.judge("HAPPY CATS"), referee.check_against_cards(Referee(LEXICON).judge("HAPPY CATS"))):
        assert entry.stands
        assert not entry.counted_whole().stands


def test_c18_kind_spelling_scores_the_word_meant_for_no_more_letters_than_were_written():
    assert listed("elefant, girraffe", kind_spelling=True) == [("ELEFANT", 4, 0), ("GIRRAFFE", 4, 0)]
    assert points("elefant, elephant, brocoli", kind_spelling=True) == [0, 5, 0]
    assert Referee(LEXICON, kind_spelling=True).judge("RABIT").note == "good try: it is spelled RABBIT"


def test_c19_a_word_that_a_dealt_hand_cannot_spell_scores_nothing_at_once():
    assert points("cat, dog", hand=("C...A...T",)) == [1, 1]
    assert points("cat, dog", hand=("C...A...T",), dealt=True) == [1, 0]


@pytest.mark.parametrize(("text", "stands"), [("TIGERS", True), ("POLAR BEAR", True), ("ZORVALINK", False)])
def test_unclear_ink_counts_only_if_it_spells_something_known(text, stands):
    referee = Referee(LEXICON)
    assert referee.judge(text).stands
    assert referee.in_unclear_ink(referee.judge(text)).stands is stands


@pytest.mark.parametrize(
    ("line", "category"),
    [
        ("CAT DOG", "animals"),
        ("CAT DOG", ""),
        ("CAT FISH", "animals"),
        ("APPLE PEAR", "fruit"),
        ("RED BROWN", "colours"),
    ],
)
def test_c12_two_answers_stay_two_although_some_dictionary_has_them_as_a_phrase(line, category):
    assert [label for label, _, _ in listed(line, category)] == line.split()


@pytest.mark.parametrize(
    ("lines", "category"),
    [
        ("gray wolf, grey wolves", "animals"),
        ("colour, color", ""),
        ("doughnuts, donut", "foods"),
        ("aeroplane, airplane", "vehicles"),
        ("centimetre, centimeters", ""),
    ],
)
def test_c5_a_repeat_scores_once_in_whatever_spelling(lines, category):
    first, second = points(lines, category)
    assert (first > 0, second) == (True, 0)


def test_c5_words_that_only_look_like_two_spellings_both_score():
    assert points("four, for, tour, tor, fillet, filed", "").count(0) == 0


@pytest.mark.parametrize("letters", ["XQZRTPLMNB", "ASDFGHJKL", "AAAAAAAA", "DOGDOGDOGDOG", "QWERTYUIOP"])
def test_c6_letters_that_could_not_be_a_word_score_nothing_and_are_marked(letters):
    assert listed(letters) == [(letters, 0, len(letters) - 3)]


@pytest.mark.parametrize("word", ["ZORBLAX", "XOCHITL", "QUETZALCOATLITE"])
def test_c6_an_unknown_word_that_could_be_one_counts_and_is_marked(word):
    assert listed(word) == [(word, len(word) - 3, len(word) - 3)]


@pytest.mark.parametrize(
    ("written", "category", "right"),
    [
        ("SPATCHULA", "in the kitchen", "SPATULA"),
        ("SPATCHULA", "", "SPATULA"),
        ("RABBITT", "animals", "RABBIT"),
        ("HELLICOPTOR", "vehicles", "HELICOPTER"),
        ("CALCULATER", "things that an accountant owns", "CALCULATOR"),
    ],
)
def test_c6_a_misspelling_scores_nothing_beside_the_right_spelling(written, category, right):
    [line] = score_entries(Referee(LEXICON, category).judge_line(written))
    assert (line.points, line.reason) == (0, f"should be {right}")


def test_c6_a_place_may_go_by_its_own_or_its_newer_name():
    assert listed("Türkiye, Czechia, Côte d'Ivoire", "countries") == [
        ("TURKIYE", 4, 0),
        ("CZECHIA", 4, 0),
        ("COTE DIVOIRE", 8, 0),
    ]


@pytest.mark.parametrize(
    ("category", "words"),
    [
        ("sport", "referee, stadium, racket"),
        ("Sports", "referee, stadium"),
        ("music", "guitar, concert, singer"),
        ("weather", "umbrella, forecast"),
        ("dance", "tutu, ballerina"),
        ("crime", "detective, prison"),
    ],
)
def test_c7_where_a_name_may_mean_its_subject_a_word_of_the_subject_counts(category, words):
    assert 0 not in points(words, category)
    assert points("broccoli", category) == [0]


@pytest.mark.parametrize(
    ("category", "fitting", "stretched"),
    [
        ("things at a bus stop", "BENCH", "LOCOMOTIVE"),
        ("things in a glove box", "MAP", "ENGINE"),
        ("things you take to the beach", "TOWEL", "CLIFF"),
        ("things in a first aid kit", "BANDAGE", "TOOTHPASTE"),
    ],
)
def test_c7_a_near_heading_lends_its_list_only_as_far_as_it_fits(category, fitting, stretched):
    (_, scored, _), (_, _, stake) = listed(f"{fitting}, {stretched}", category)
    assert scored > 0
    assert stake > 0


@pytest.mark.parametrize(("text", "part"), [("FEMALE DEER", "DEER"), ("THE HAPPY MICE", "MOUSE")])
def test_c12_a_trimmed_phrase_says_which_part_counts(text, part):
    assert Referee(LEXICON, "animals").judge(text).note == f"counts as {part}"
