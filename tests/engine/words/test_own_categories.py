import pytest

from engine.words.categories.gist import gist
from engine.words.categories.judge import category_cards, category_words
from engine.words.categories.letter_rules import split_letter_rule
from engine.words.categories.list_index import list_index
from engine.words.categories.matching import list_for
from engine.words.lists import CategoryList, all_lists, every_answer

TITLES = [title for card in category_cards() for title in card]


def test_there_are_at_least_120_categories_in_sixes():
    assert {len(card) for card in category_cards()} == {6}
    assert len(set(TITLES)) == len(TITLES) >= 120


def test_each_card_category_has_plenty_of_words(lexicon):
    assert [title for title in TITLES if len(category_words(lexicon, title)) < 50] == []


def test_every_wording_leads_to_its_own_category():
    for category in all_lists():
        for name in category.names:
            assert list_for(name) is category, name
            assert split_letter_rule(name) == (None, name)


@pytest.mark.parametrize(
    "text", ["kitchen", "Things you find in a kitchen", "kitchen items", "Name something found in the kitchen"]
)
def test_other_words_with_the_same_gist_find_the_list(text):
    assert list_for(text) is list_for("In the kitchen")


@pytest.mark.parametrize(
    "texts", [("trees", "things in a tree", "parts of a tree"), ("things that bite", "things you bite")]
)
def test_different_questions_have_different_gists(texts):
    assert len(set(map(gist, texts))) == len(texts)


def test_the_list_format():
    category = CategoryList("Ours", "\nzorble* polar_bear glasses=*\n@Birds\n/ owl moth\n")
    assert category.words[:3] == ("ZORBLE", "POLAR BEAR", "GLASSES")
    assert category.common == {"ZORBLE", "GLASSES"}
    assert all(map(category.lists, ["POLARBEAR", "POLAR BEAR", "ROBIN"]))
    assert category.near_misses == ("MOTH",)


def test_listed_answers_are_plain_letters():
    assert [word for word in every_answer() if not (word.isascii() and word.isalpha())] == []


def test_the_built_index_has_kept_up_with_the_lists():
    assert list_index().titles == [category.names[0] for category in all_lists()]


def test_every_included_list_exists():
    assert all(category.words and not set(category.near_misses) & set(category.words) for category in all_lists())
