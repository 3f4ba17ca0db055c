from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.games.confabulation.practice import HANDS
from engine.confabulation import game as moves
from engine.confabulation.choosing import draw, next_category
from engine.confabulation.marks import marks
from engine.confabulation.referee import FAMILIAR, Referee
from engine.confabulation.scoring import Check, Reading, counted, points_for, score_entries
from engine.confabulation.state import Category, Rules, Sheet, Source
from engine.errors import RuleError
from engine.players import leaders
from engine.summary import rulings_in
from engine.words.categories.judge import category_cards, category_key
from engine.words.lexicon import Lexicon
from tests.engine.logged import LoggedGame

LEXICON = Lexicon()


def scored(*words, **referee):
    entries = [Referee(LEXICON, **referee).judge(word).held_to_the_cards() for word in words]
    return [(line.points, line.reason) for line in score_entries(entries)]


def points(*words, **referee):
    return [points for points, _ in scored(*words, **referee)]


class Game(LoggedGame):
    def __init__(self, **rules):
        super().__init__(moves.start(("Ann", "Bob"), Rules(**rules)))

    def round(self, *lists, category="", hands=((), ())):
        self.do(moves.begin_round, Category(category or "anything", Source.TYPED)).do(moves.call_time)
        for player, words in enumerate(lists):
            self.hand_in(player, words, category, hands[player])
        return self

    def hand_in(self, player, words, category="", hand=()):
        referee = Referee(LEXICON, category, hand, checks_spelling=self.state.rules.check_spelling)
        sheet = Sheet(tuple(map(referee.judge, words.split())), hand)
        return self.do(moves.hand_in, len(self.state.rounds) - 1, player, sheet)

    def marked(self, player=0):
        round_ = self.state.rounds[-1]
        return [(round_.entries[player][mark.entry].word, mark.stake) for mark in marks(round_, player)]

    @property
    def gains(self):
        return self.state.rounds[-1].gains

    def closed(self, *lists):
        return self.round(*lists).do(moves.close_round)


def test_c2_points_by_length():
    assert [points_for(length) for length in range(1, 10)] == [0, 0, 1, 1, 2, 3, 4, 5, 6]


def test_c3_a_plural_scores_as_its_singular_and_never_for_more_than_was_spelled():
    assert scored("MOUNTAINS") == [(5, "counts as MOUNTAIN")]
    assert points("MICE", "ADS") == [1, 0]


def test_c3_a_word_and_its_plural_are_one_and_the_kinder_counts():
    assert scored("ANT", "ANTS") == [(1, ""), (0, "repeats ANT")]
    assert points("MICE", "MOUSE") == [0, 2]


def test_c3_the_hand_may_spell_the_word_or_its_singular():
    assert points("CATS", hand=("C...A...T",)) == [1]
    assert points("MICE", hand=("MIC..E...",)) == [1]
    assert scored("KIT", hand=("C...I...T",)) == [(0, "your cards have no K")]


@pytest.mark.parametrize("word", ["PANTS", "SCISSORS", "NEWS", "PHYSICS", "SPECIES", "LENS", "PARIS", "BEGINS"])
def test_c4_these_keep_their_length(word):
    assert points(word) == [points_for(len(word))]


def test_c1_the_house_can_forbid_overlap():
    hand = ("....C....", "AT.......")
    assert (points("CAT", hand=hand), points("CAT", hand=hand, overlap=False)) == ([1], [0])


def test_c5_shared_words_score_for_both_unless_the_house_cancels_them():
    assert Game().closed("HORSE HORSE CAT", "HORSES").state.totals == (3, 2)
    assert Game(shared_words_cancel=True).closed("HORSE CAT", "HORSES").state.totals == (1, 0)


def test_c6_both_spellings_and_names_are_right():
    assert points("COLOR", "FLAVOUR", "EINSTEIN") == [2, 4, 5]
    assert points("EINSTEIN", category="science terms") == [5]


def test_c6_a_clear_misspelling_is_proposed_as_nothing_and_any_other_unknown_word_counts_marked():
    assert scored("ELEFANT", "ZORBLAX") == [(0, "should be ELEPHANT"), (4, "not in the dictionary")]
    game = Game().round("CAT ELEFANT ZORBLAXES", "")
    assert game.marked() == [("ZORBLAXES", 6), ("ELEFANT", 4)]
    assert game.do(moves.close_round).state.totals == (7, 0)


def test_c6_the_table_overrules_the_dictionary_either_way():
    game = Game().round("ELEFANT COLOR", "").do(moves.allow, 0, 0, 0)
    game.do(moves.object_to, 0, 1, Check.SPELLING, "Bob")
    with pytest.raises(RuleError, match="still to rule"):
        game.do(moves.close_round)
    assert game.do(moves.rule, 0, 0, 1, Check.SPELLING, passed=False).do(moves.close_round).state.totals == (4, 0)


def test_c6_an_objection_cannot_bring_back_a_word_that_was_struck():
    game = Game().round("COLOR", "").do(moves.rule, 0, 0, 0, Check.SPELLING, passed=False)
    with pytest.raises(RuleError, match="does not count"):
        game.do(moves.challenge, 0, 0, Referee(LEXICON).check_spelling)
    with pytest.raises(RuleError, match="does not count"):
        game.do(moves.object_to, 0, 0, Check.SPELLING, "Bob")


def test_c7_a_ruling_is_made_once_and_holds_for_every_list_before_or_after_it():
    game = Game().round("CHAIR CHAIRS", category="birds").do(moves.allow, 0, 0, 1)
    game.hand_in(1, "CHAIR", "birds").hand_in(0, "CHAIR ROBIN", "birds")
    assert (game.gains, game.marked(0), game.marked(1)) == ((4, 2), [], [])
    assert rulings_in(game.state) == {(category_key("birds"), "CHAIR"): True}
    with pytest.raises(RuleError, match="already ruled"):
        game.do(moves.object_to, 1, 0, Check.CATEGORY, "Ann")


def test_c3_the_table_can_count_any_plural_as_written_and_take_that_back():
    game = Game().round("GLASSES", "GLASSES").do(moves.rule_on_plural, 0, 0, 0, natural=True)
    assert game.gains == (4, 4)
    assert game.do(moves.rule_on_plural, 0, 1, 0, natural=False).gains == (2, 2)


def test_c12_a_phrase_is_one_answer_unless_the_house_wants_single_words():
    assert points("NEW ZEALAND", "NEWZEALAND", category="countries") == [7, 0]
    assert Referee(LEXICON).judge("NEWZEALAND").label == "NEW ZEALAND"
    assert scored("NEWZEALAND", phrases=False) == [(0, "single words only")]


def test_c13_showing_your_cards_costs_nothing_unless_challenged_or_everyone_shows():
    hand = ("C...A...T",)
    game = Game().round("CAT HORSE", "HORSE", hands=(hand, ()))
    assert (game.gains, game.marked()) == ((3, 2), [("HORSE", 2)])
    assert game.do(moves.object_to, 0, 1, Check.CARDS, "Bob").gains == (1, 2)
    assert Game().round("CAT HORSE", "HORSE", hands=(hand, hand)).gains == (1, 0)
    assert Game().round("CAT HORSE", "", hands=(hand, ())).gains == (1, 0)


def test_a_doubt_that_cannot_change_the_points_has_no_mark():
    def read(word, rival, chance=0.6):
        judge = Referee(LEXICON).judge
        reading = Reading("ink", sure=False, rivals=(replace(judge(rival), chance=0.35),))
        return replace(judge(word), reading=reading, chance=chance)

    entries = (read("CAT", "BAT"), read("HORSE", "HOSE"), read("DOG", "DIG", chance=0.2), read("IF", "ELF"))
    game = Game().round("", "").do(moves.hand_in, 0, 0, Sheet(entries))
    assert game.marked() == [("DOG", 1), ("HORSE", 1), ("IF", 1)]
    assert Game().round("ZQ", "").marked() == []
    assert Game(longest_word_wins=True).round("ELEPHANT ZORBLAX", "").marked() == []
    assert Game(shared_words_cancel=True).round("ZORBLAX", "ZORBLAX").marked() == []


def test_c6_the_house_can_leave_spelling_to_challenges_which_are_free_until_the_round_closes():
    look_up = Referee(LEXICON).check_spelling
    assert Game(check_spelling=False).closed("RABIT", "CAT").state.totals == (2, 1)
    game = Game(check_spelling=False).round("RABIT", "CAT").do(moves.challenge, 1, 0, look_up)
    game.do(moves.challenge, 0, 0, look_up)
    assert game.do(moves.close_round).state.totals == (0, 1)
    with pytest.raises(RuleError):
        game.do(moves.challenge, 1, 0, look_up)


def test_c7_the_device_proposes_and_only_a_ruling_is_remembered():
    game = Game().round("ROBIN CHAIRS", "", category="birds")
    assert (game.gains, game.marked(), rulings_in(game.state)) == ((2, 0), [("CHAIRS", 2)], {})
    game.do(moves.rule, 0, 0, 1, Check.CATEGORY, passed=True)
    assert rulings_in(game.state) == {(category_key("birds"), "CHAIR"): True}
    assert points("CHAIR", "ROBIN", category="birds", rulings={"CHAIR": True, "ROBIN": False}) == [2, 0]


def test_c8_categories_come_in_order_by_die_or_from_the_players_own_card():
    card, chance = category_cards()[3], Random(1)
    game = Game().do(moves.begin_round, Category(card[0], Source.IN_ORDER)).state
    assert next_category(game, chance).text == card[1]
    assert any(draw(Source.DIE, chance).text in card for _ in range(300))
    rolls = {draw(Source.OWN_CARD, chance) for _ in range(100)}
    assert (len(rolls), {roll.judged_as for roll in rolls}) == (6, {""})


def test_c9_totals_carry_and_an_earlier_list_can_be_corrected():
    game = Game().closed("HORSE", "CAT").closed("DOG", "RABBIT")
    assert game.state.totals == (3, 4)
    assert game.do(moves.hand_in, 0, 0, Sheet((counted(9), counted(9)))).state.totals == (13, 4)


def test_c9_extra_time_is_per_player():
    game = Game(extra_seconds=(("Bob", 30),)).state
    assert [game.seconds_for(player) for player in (0, 1)] == [180, 210]


@pytest.mark.parametrize("rules", [{"cards": 1}, {"cards": 11}, {"seconds": 29}, {"seconds": 601}])
def test_c9_hands_and_times_have_limits(rules):
    with pytest.raises(RuleError):
        Game(**rules)


def test_c10_c11_the_longest_singular_wins_each_round_and_ties_are_shared():
    game = Game(longest_word_wins=True).closed("HORSES CAT DOG COW", "RABBIT").closed("TIGER", "ZEBRA").closed("", "")
    assert game.state.totals == (1, 2)
    assert leaders(Game().closed("CAT", "DOG").state.totals) == (0, 1)


def test_no_list_is_taken_before_the_buzzer_and_no_round_closes_without_them_all():
    game = Game().do(moves.begin_round, Category("birds", Source.TYPED))
    with pytest.raises(RuleError, match="buzzer"):
        game.do(moves.hand_in, 0, 0, Sheet())
    with pytest.raises(RuleError, match="Ann has not handed in"):
        game.do(moves.call_time).do(moves.close_round)


def test_judging_again_with_the_cards_keeps_the_tables_rulings():
    ruled = Referee(LEXICON).judge("CATT").with_findings(moves.table_finding(Check.SPELLING, passed=True))
    assert Referee(LEXICON, hand=("CAT..T...",)).check_against_cards(ruled).stands


def test_the_best_missed_word_is_a_familiar_one():
    assert LEXICON.frequency(Referee(LEXICON, "animals", HANDS[0]).best_missed([])) >= FAMILIAR


def test_the_best_missed_word_is_one_that_was_not_written():
    referee = Referee(LEXICON, "animals", ("HORCESTA.",))
    assert referee.best_missed([]) == "HORSE"
    assert referee.best_missed([referee.judge("HORSES")]) != "HORSE"


@given(st.lists(st.sampled_from(["ANT", "ANTS", "MICE", "MOUSE", "GEESE", "GOOSE", "OX", "PANTS"])), st.randoms())
def test_neither_order_nor_repeats_change_a_lists_total(words, chance):
    assert sum(points(*words)) == sum(points(*chance.sample(words * 2, 2 * len(words))))
