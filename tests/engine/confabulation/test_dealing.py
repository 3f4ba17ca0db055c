"""Ruling C19: with no deck, the device deals from ours."""

from random import Random

import pytest

from engine.confabulation import game as confabulation
from engine.confabulation.dealing import deal, hand_size, likely_words, wants_a_hand
from engine.confabulation.deck import word_cards
from engine.confabulation.events import apply
from engine.confabulation.layouts import find_layout
from engine.confabulation.referee import Referee
from engine.confabulation.rulebook import CONFABULATION
from engine.confabulation.scoring import counted, points_for
from engine.confabulation.state import Category, Confabulation, Rules, Sheet, Source
from engine.errors import RuleError
from engine.words.lexicon import Lexicon

ANIMALS = Category("animals", Source.TYPED)
CAT, DOG = ("CATXXXXXX", "ZZZZZZZZZ"), ("DOGXXXXXX", "YYYYYYYYY")


def dealt(players, cards, category="animals", seed=0, kept=None):
    words = likely_words(Lexicon(), category)
    return deal(range(players), cards, words, Random(seed), overlap=True, kept=kept or {})


def worth(hand, category):
    return sum(points_for(len(word)) for word in likely_words(Lexicon(), category) if find_layout(hand, word).spellable)


def scoring(hands, players=("Ann", "Bob", "Cara")):
    game = Confabulation(players, Rules())
    game = apply(game, confabulation.begin_round(game, ANIMALS, hands))
    return apply(game, confabulation.call_time(game))


def hand_in(game, player, hand, *words):
    referee = Referee(Lexicon(), "animals", hand, dealt=bool(game.rounds[0].dealt_to(player)))
    return apply(game, confabulation.hand_in(game, 0, player, Sheet(tuple(map(referee.judge, words)), hand)))


@pytest.mark.parametrize(("players", "asked", "given"), [(1, 2, 2), (3, 6, 6), (6, 10, 10), (8, 10, 7)])
def test_no_card_is_in_two_hands_even_when_the_deck_runs_short(players, asked, given):
    hands = dealt(players, hand_size(asked, players))
    cards = [card for hand in hands.values() for card in hand]
    assert [len(hand) for hand in hands.values()] == [given] * players
    assert len(cards) == len(set(cards) & set(word_cards()))


def test_more_cards_than_the_deck_has_are_refused():
    with pytest.raises(RuleError, match="too few cards"):
        dealt(8, 10)


@pytest.mark.parametrize(("players", "cards", "category"), [(8, 2, "birds"), (4, 3, "fruit"), (3, 6, "countries")])
def test_hands_can_spell_about_equally_much(players, cards, category, trials):
    for seed in range(trials(1, soak=8)):
        worths = [worth(hand, category) for hand in dealt(players, cards, category, seed).values()]
        assert min(worths) >= 0.75 * max(worths) > 0


@pytest.mark.parametrize("category", ["", "zxqv wvvk"])
def test_everyday_words_stand_in_for_a_category_with_no_known_answers(category):
    assert min(worth(hand, category) for hand in dealt(2, 2, category).values()) > 0


def test_each_deal_is_new_but_a_kept_hand_stays_and_its_cards_go_to_nobody_else():
    first = dealt(3, 6)
    second = dealt(3, 6, seed=1, kept={1: first[1]})
    assert second[1] == first[1]
    assert second[0] != first[0]
    assert not set(first[1]) & {*second[0], *second[2]}
    assert dealt(3, 6, seed=2, kept=first) == first


def test_a_round_refuses_a_card_in_two_hands():
    with pytest.raises(RuleError, match="two hands"):
        scoring({0: CAT, 1: CAT})


def test_a_players_own_choice_comes_before_the_tables_and_follows_a_change_of_name():
    rules = CONFABULATION.renamed(Rules(deals=True, deals_to=(("Guest 1", False),)), "Guest 1", "Bob")
    game = Confabulation(("Ann", "Bob"), rules)
    assert [wants_a_hand(game, player, by_default=False) for player in (0, 1)] == [True, False]


def test_a_word_that_a_dealt_hand_cannot_spell_falls_whoever_hides_their_cards():
    game = hand_in(scoring({0: CAT}), 0, CAT, "CAT", "DOG")
    game = hand_in(game, 1, DOG, "DOG", "CAT")
    assert hand_in(game, 2, (), "HEN").rounds[0].gains == (1, 2, 1)


def test_a_dealt_hand_counts_as_shown_so_real_cards_are_held_to_their_letters_once_all_are_shown():
    game = hand_in(scoring({0: CAT}, ("Ann", "Bob")), 0, CAT, "CAT")
    assert hand_in(game, 1, DOG, "DOG", "CAT").rounds[0].gains == (1, 1)


@pytest.mark.parametrize("sheet", [Sheet(), Sheet(hand=DOG), Sheet((counted(9),), CAT)])
def test_a_dealt_player_cannot_change_their_cards_or_have_words_merely_counted(sheet):
    with pytest.raises(RuleError, match="dealt"):
        confabulation.hand_in_all(scoring({0: CAT}), 0, {0: sheet})


def test_hands_stay_with_their_players_as_people_come_and_go():
    game = hand_in(hand_in(hand_in(scoring({1: CAT}), 0, ()), 1, CAT, "CAT"), 2, ())
    game = apply(game, confabulation.close_round(game))
    game = apply(game, confabulation.remove(game, 0))
    game = apply(game, confabulation.join(game, "Dev"))
    assert [game.rounds[0].dealt_to(player) for player in range(3)] == [CAT, (), ()]
