from engine.words.categories import category_cards, category_key, category_words
from engine.words.category_neighbours import portraits
from engine.words.letter_rules import split_letter_rule
from engine.words.own_categories import all_categories, own_category
from engine.words.plurals import singular_of

TITLES = [title for card in category_cards() for title in card]


def test_there_are_at_least_120_categories_in_sixes():
    assert {len(card) for card in category_cards()} == {6}
    assert len(set(TITLES)) == len(TITLES) >= 120


def test_each_card_category_has_plenty_of_words(lexicon):
    assert [title for title in TITLES if len(category_words(lexicon, title)) < 50] == []


def test_every_name_leads_to_its_own_category():
    for category in all_categories():
        for name in category.names:
            assert own_category(name) is category, category_key(name)
            assert split_letter_rule(name) == (None, name)


def test_listed_words_are_known_singular_and_polite(lexicon):
    words = {word for category in all_categories() for word in category.words}
    assert {word for word in words if not lexicon.is_known(word) or lexicon.is_rude(word)} == set()
    assert {word for word in words if singular_of(lexicon, word).scores_as != word} == set()


def test_the_built_data_has_kept_up_with_the_lists():
    assert list(portraits()) == [category.names[0] for category in all_categories()]
