import pytest

from engine import log
from engine.errors import RuleError
from engine.players import leaders
from engine.skrabbil.game import (
    challenge,
    correct_outcome,
    end,
    explain,
    guess_all,
    miss,
    overrule,
    skip,
    start,
    steal,
    swap,
)
from engine.skrabbil.state import Mode, Outcome, Rules
from tests.engine.skrabbil.plays import Game, across, down

RHEBAIT = across("RHEBAIT", "D8")
GENES = across("GENES", "H8")
ANN, BOB, CARA, DEV = range(4)


def after_ulryte():
    """Ann has played ULRYTE for 18 and RHEBAITL for 13, and nobody has any points yet."""
    return Game().do(skip).do(skip).play(RHEBAIT).do(miss).do(steal, stolen=False).play(down("ULRYTE", "K7"))


def test_k12_placer_and_guesser_both_score():
    assert after_ulryte().do(guess_all).state.totals == (31, 31, 0)


@pytest.mark.parametrize(
    ("got", "stolen", "totals"), [([0], True, (0, 0, 13)), ([], True, (0, 0, 31)), ([0], False, (0, 0, 0))]
)
def test_k13_the_thief_alone_gets_the_unguessed_werds(got, stolen, totals):
    assert after_ulryte().do(miss, got).do(steal, stolen=stolen).state.totals == totals


def test_a_miss_must_leave_a_werd_unguessed():
    with pytest.raises(RuleError, match="must have been missed"):
        after_ulryte().do(miss, [0, 1])


def test_klassic_partners_sit_opposite_and_score_once_or_not_at_all():
    game = Game(4).guessed(RHEBAIT).play(down("ULRYTE", "K7"))
    assert game.state.guesser(game.state.open_turn) == DEV
    game.do(miss, [0])
    assert game.state.sides == (("Ann", "Cara"), ("Bob", "Dev"))
    assert game.state.totals == (26, 0)
    assert len(game.state.board) == 13
    with pytest.raises(RuleError, match="Nobody is stealing"):
        game.do(steal, stolen=True)


@pytest.mark.parametrize("players", [1, 2])
def test_with_one_or_two_players_the_device_guesses(players):
    game = Game(players).guessed(RHEBAIT).state
    assert game.mode is Mode.DEVICE_GUESSES
    assert game.totals == (26, 0)[:players]


def test_k9_a_wrong_challenge_costs_20_and_guessing_goes_on():
    assert after_ulryte().do(challenge, CARA).do(guess_all).state.totals == (31, 31, -20)


def test_k9_in_klassic_the_team_pays_and_a_partner_cannot_challenge():
    assert Game(4).play(RHEBAIT).do(challenge, DEV).state.totals == (0, -20)
    with pytest.raises(RuleError, match="opponent"):
        Game(4).play(RHEBAIT).do(challenge, CARA)


def test_k9_a_real_word_ends_the_turn_with_nothing_and_its_tiles_stay():
    game = Game().play(GENES).do(challenge, BOB).state
    assert (game.totals, game.open_turn, game.next_placer, len(game.board)) == ((0, 0, 0), None, BOB, 5)


def test_k9_one_challenge_a_turn():
    with pytest.raises(RuleError, match="once a turn"):
        Game().play(RHEBAIT).do(challenge, BOB).do(challenge, CARA)


def test_k8_a_challenge_cancels_a_steal_until_the_next_turn_is_taken():
    game = Game().play(GENES).do(miss).do(steal, stolen=True)
    assert game.state.totals == (0, 0, 14)
    assert game.do(challenge, BOB).state.totals == (0, 0, 0)
    with pytest.raises(RuleError):
        Game().guessed(GENES).do(skip).do(challenge, CARA)


def test_k3_a_named_blank_counts_towards_a_real_word():
    assert Game().play(across("GENeS", "H8")).do(challenge, BOB).state.turns[0].void


@pytest.mark.parametrize("allowed", [True, False])
def test_k4_a_two_letter_cross_werd_can_be_challenged_unless_the_house_says_not(allowed):
    game = Game(challenge_two_letter_werds=allowed).guessed(RHEBAIT).play(across("TQQ", "H9")).do(challenge, CARA)
    assert "AT" in [werd.text for werd in game.state.turns[1].werds]
    assert game.state.turns[1].void is allowed


def test_k10_a_real_word_scores_unless_the_house_has_the_device_call_it():
    assert Game().guessed(GENES).state.totals == (14, 14, 0)
    called = Game(call_real_words=True).play(GENES)
    assert called.state.turns[0].void
    assert called.do(overrule, 0).do(guess_all).state.totals == (14, 14, 0)


def test_k11_the_table_can_overrule_the_glossary_either_way():
    assert Game().guessed(GENES).do(challenge, CARA).do(overrule, 0).state.totals == (14, 14, -20)
    assert Game().guessed(RHEBAIT).do(challenge, CARA).do(overrule, 0).state.totals == (0, 0, 0)


def test_k5_k6_running_out_only_prompts_and_costs_nothing():
    game = Game(1).guessed(across("Q" * 15, "A8"))
    for row in range(9, 14):
        game.guessed(across("Q" * 15, f"A{row}"))
    assert not game.guessed(across("Q" * 9, "A14")).state.just_ran_out
    assert game.guessed(across("Q", "J14")).state.just_ran_out
    assert not game.state.over
    assert not game.guessed(across("Q", "K14")).state.just_ran_out
    totals = game.state.totals
    assert (game.do(end).state.over, game.state.totals) == (True, totals)


def test_k6_the_game_cannot_end_before_the_guess():
    with pytest.raises(RuleError, match="guessing first"):
        Game().play(RHEBAIT).do(end)


def test_k7_everyone_skipping_ends_the_game_and_a_play_of_nothing_is_no_skip():
    game = Game().do(skip).do(skip).play(GENES).do(challenge, ANN).do(skip).do(skip)
    assert not game.state.over
    assert game.do(skip).state.over
    with pytest.raises(RuleError, match="over"):
        game.do(skip)


def test_k15_a_tie_is_shared():
    assert leaders(Game().guessed(RHEBAIT).state.totals) == (ANN, BOB)


def test_correcting_an_early_tile_rescores_the_later_turns():
    game = after_ulryte().do(miss, [0]).do(steal, stolen=True).correct(2, across("RHEZAIT", "D8"))
    assert [(werd.text, werd.points) for werd in game.state.turns[3].werds] == [("ULRYTE", 18), ("RHEZAITL", 20)]
    assert game.state.totals == (0, 0, 20)


def test_a_correction_that_strands_a_later_turn_is_refused():
    with pytest.raises(RuleError, match="spoil turn 4"):
        after_ulryte().correct(2, across("RHEBA", "D8"))


def test_correcting_the_letters_reopens_the_verdict_on_a_challenge():
    game = Game().guessed(GENES).do(challenge, CARA).correct(0, across("GENEZ", "H8"))
    assert game.state.totals == (50, 50, -20)


def test_an_earlier_verdict_can_be_corrected():
    game = Game().guessed(RHEBAIT).do(skip).do(correct_outcome, 0, Outcome.STOLEN)
    assert game.state.totals == (0, 0, 26)


def test_a_meaning_is_secret_until_the_guessing_is_over():
    with pytest.raises(RuleError, match="secret"):
        Game().play(RHEBAIT).do(explain, 0, 0, "REBATE")


def test_undo_takes_back_one_move_at_a_time_but_not_the_start():
    game = Game()
    states = [game.state, game.play(RHEBAIT).state, game.do(guess_all).state]
    game.do(challenge, CARA)
    for state in reversed(states):
        game.log.append(log.undo(game.log))
        assert game.state == state
    with pytest.raises(RuleError, match="nothing to undo"):
        log.undo(game.log)


@pytest.mark.parametrize("players", [(), ("A", "a"), tuple("ABCDE"), ("A\x00",), ("A" * 21,)])
def test_a_bad_table_is_refused(players):
    with pytest.raises(RuleError):
        start(players, Rules())


def test_k5_tiles_are_swapped_only_under_the_house_rule():
    with pytest.raises(RuleError, match="house rule"):
        Game().do(swap)
    game = Game(2, swap_tiles=True).do(swap).do(swap).state
    assert (game.over, game.totals, game.next_placer) == (False, (0, 0), 0)


@pytest.mark.parametrize("stolen", [None, False, True])
def test_k12_a_play_is_guessed_if_a_correction_leaves_only_werds_that_the_guesser_got(stolen):
    game = Game().guessed(across("KWAK", "H8")).play(down("SO", "L8")).do(miss, [1])
    if stolen is not None:
        game.do(steal, stolen=stolen)
    game.correct(1, down("S", "L8"))
    assert [werd.text for werd in game.state.turns[1].werds] == ["KWAKS"]
    assert (game.state.open_turn, game.state.steps[1]) == (None, (0, 17, 17))
