import pytest

from engine.classic import game as classic
from engine.classic.racks import propose_racks
from engine.classic.rulebook import awards
from engine.classic.state import Kind, Rules, WrongChallenge
from engine.crossword.bag import FULL_SET, count_tiles, rack_value, unplayed
from engine.errors import RuleError
from tests.engine.classic.games import Game, is_word
from tests.engine.skrabbil.plays import across, down

CAT, KAT = across("CAT", "H8"), across("KAT", "H8")


@pytest.mark.parametrize("players", [1, 5])
def test_s1_it_is_for_two_to_four(players):
    with pytest.raises(RuleError, match="2 to 4 players"):
        classic.start(list("ABCDE")[:players], Rules())


def test_s1_seven_tiles_add_50_and_a_blank_scores_nothing():
    assert Game().play(across("RETAINs", "H8")).state.totals == (64, 0)


def test_s1_the_set_has_100_tiles_worth_187():
    assert (FULL_SET.total(), rack_value(unplayed({}))) == (100, 187)


def test_s2_a_turn_is_a_play_a_swap_or_a_pass():
    game = Game(3).play(CAT).do(classic.swap, 3).passes().state
    assert ([turn.kind for turn in game.turns], game.next_player) == ([Kind.PLAY, Kind.SWAP, Kind.PASS], 0)
    with pytest.raises(RuleError, match="1 to 7"):
        classic.swap(game, 8)


def test_s2_counts_refuse_nothing():
    assert Game().play(across("ZZZZZZZZ", "H8")).state.totals[0] > 0


def test_s3_a_phony_scores_until_it_is_challenged_and_then_comes_off():
    game = Game().play(KAT)
    assert game.state.totals == (14, 0)
    after = game.challenge(1).state
    assert (after.totals, after.board, after.next_player, after.tile_count.bag) == ((0, 0), {}, 1, 86)


def test_s3_one_bad_cross_word_is_enough():
    game = Game().play(CAT).play(across("SO", "H9")).challenge(0).state
    assert (game.turns[-1].phonies, game.board) == (("CS", "AO"), CAT)


def test_s3_only_an_opponent_challenges_once_and_until_the_next_turn():
    assert Game(3).play(CAT).state.challengers == (1, 2)
    for game in (Game(3).play(CAT).challenge(1), Game(3).play(CAT).passes(), Game(3)):
        with pytest.raises(RuleError, match="Only an opponent"):
            game.challenge(2)


def test_s3_a_wrong_challenger_loses_their_next_turn_and_only_that():
    game = Game(3).play(CAT).challenge(2)
    assert game.state.next_player == 1
    assert [turn.player for turn in game.passes(4).state.turns if turn.kind is not Kind.LOST] == [0, 1, 0, 1, 2]


def test_s3_a_second_wrong_challenge_costs_a_second_turn():
    game = Game(3).play(CAT).challenge(2).play(across("S", "K8")).challenge(2).passes(3).state
    assert [turn.kind for turn in game.turns if turn.player == 2] == [Kind.LOST, Kind.LOST]


@pytest.mark.parametrize(("rule", "score"), [(WrongChallenge.FREE, 10), (WrongChallenge.GIVES_BONUS, 15)])
def test_s3_house_rules_for_a_wrong_challenge(rule, score):
    game = Game(wrong_challenge=rule).play(CAT).challenge(1).state
    assert (game.totals, game.next_player) == ((score, 0), 1)


def test_s3_the_device_can_call_a_phony_at_once_and_overruling_it_costs_nobody():
    game = Game(call_phonies=True).play(KAT)
    assert (game.state.totals, game.state.board) == ((0, 0), {})
    assert (game.overrule(0).state.totals, game.state.next_player) == ((14, 0), 1)


def test_s4_the_table_overrules_either_way_and_the_lost_turn_follows():
    allowed = Game().play(KAT).challenge(1).overrule(0).state
    assert (allowed.totals, allowed.next_player) == ((14, 0), 0)
    refused = Game().play(CAT).challenge(1).overrule(0).state
    assert (refused.totals, refused.next_player) == ((0, 0), 1)


def test_s4_tiles_cannot_come_back_to_squares_that_have_been_taken():
    with pytest.raises(RuleError, match="spoil turn 2"):
        Game().play(KAT).challenge(1).play(CAT).overrule(0)


def test_s5_whoever_goes_out_gains_the_other_racks():
    game = Game(3).play(CAT).do(classic.end, ["", "q ?", "ea"], 0).state
    assert (game.over, game.totals, game.settlements[1].rack) == (True, (22, -10, -2), "Q?")
    with pytest.raises(RuleError, match="over"):
        classic.pass_turn(game)


def test_s5_two_scoreless_turns_each_end_it_and_nobody_gains():
    game = Game().play(CAT).challenge(1).do(classic.swap, 2).play(down("X", "H9")).challenge(0)
    assert not game.state.stalled
    assert game.passes().state.stalled
    assert game.do(classic.end, ["Z", "A"]).state.totals == (0, -1)


def test_s5_running_out_needs_an_empty_bag():
    turns = [(turn % 2, 7) for turn in range(14)]
    assert not count_tiles(2, turns[:13]).just_ran_out
    assert (count_tiles(2, turns).racks, count_tiles(2, turns).just_ran_out) == ((2, 0), True)


def test_s5_no_rack_is_proposed_while_the_bag_hides_it():
    assert propose_racks(Game().play(CAT).state, None, {0: "AB"}) == {0: "AB"}


@pytest.mark.parametrize(("racks", "problem"), [(["A", "B"], "went out"), (["", "3"], "A to Z"), ([""], "each")])
def test_s5_impossible_racks_are_refused(racks, problem):
    with pytest.raises(RuleError, match=problem):
        classic.end(Game().state, racks, 0)


@pytest.mark.parametrize(("minutes", "used", "lost"), [(10, 600, 0), (10, 601, 10), (10, 660, 10), (10, 661, 20)])
def test_s6_each_minute_begun_costs_10(minutes, used, lost):
    assert Game(minutes=minutes).do(classic.end, ["", ""], None, [used, 5]).state.totals == (-lost, 0)
    assert Game().do(classic.end, ["", ""], None, [used, 5]).state.totals == (0, 0)


def test_a_correction_scores_later_plays_again():
    game = Game().play(KAT).play(across("S", "K8"))
    assert (game.state.totals, game.correct(0, CAT).state.totals) == ((14, 8), (10, 6))


def test_correcting_a_misread_tile_changes_its_challenge():
    game = Game().play(KAT).challenge(1).correct(0, CAT).state
    assert (game.totals, game.board) == ((10, 0), CAT)


def test_a_correction_does_not_put_back_a_later_play_that_came_off():
    game = Game().play(KAT).play(across("S", "K8")).challenge(0).correct(0, CAT).state
    assert (game.totals, game.board) == ((10, 0), CAT)


def test_a_pass_can_become_a_play_and_a_play_a_swap():
    game = Game().passes(2).correct(0, CAT)
    assert game.state.totals == (10, 0)
    turn = game.do(classic.correct_to_no_play, 0, 4, is_word).state.turns[0]
    assert (turn.kind, turn.swapped, game.state.board) == (Kind.SWAP, 4, {})


def test_awards_name_the_best_play_the_sevens_and_the_bluffs():
    game = Game().play(across("RETAINS", "H8")).play(down("Z", "H9")).do(classic.end, ["", ""]).state
    assert [(award.title, award.winner, award.words) for award in awards([game], None)] == [
        ("Best play", "Ann", ("RETAINS",)),
        ("All seven tiles", "Ann", ("RETAINS",)),
        ("Bluffs that nobody called", "Bob", ("RZ",)),
    ]
