from engine.confabulation.best_words import best_words
from tests.engine.confabulation.tabletop import spells

HAND = ("CAT..S...", "....H....", "DOG......")


def words(*candidates, **options):
    return [word for word, _ in best_words(HAND, candidates, **options)]


def test_the_longest_come_first_and_earlier_candidates_win_ties():
    assert words("DOG", "CAT", "ZEBRA", "CATS", "GOD") == ["CATS", "DOG", "CAT"]
    assert words("GOD", "DOG", count=1) == ["GOD"]


def test_each_word_comes_once_as_it_was_given_with_its_layout():
    [(word, layout)] = best_words(HAND, ["cat", "CAT", ""])
    assert word == "cat"
    assert spells(HAND, "CAT", layout)


def test_the_house_rule_against_overlap_applies():
    assert words("HOG") == ["HOG"]
    assert words("HOG", overlap=False) == []
