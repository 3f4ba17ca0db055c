from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.crossword.board import TILE_VALUES, Premium, check_play, premium_at, split_plays
from engine.crossword.scoring import score_play
from engine.errors import RuleError
from tests.engine.skrabbil.plays import across, down

RHEBAIT = across("RHEBAIT", "D8")


def scores(board, placed, **options):
    return [(werd.text, werd.points) for werd in score_play(board, placed, **options)]


def test_k1_the_board_and_values_are_the_standard_ones():
    premiums = Counter(map(premium_at, product(range(15), repeat=2)))
    assert premiums == {
        Premium(): 164,
        Premium(letter=2): 24,
        Premium(letter=3): 12,
        Premium(word=2): 17,
        Premium(word=3): 8,
    }
    assert (len(TILE_VALUES), sum(TILE_VALUES.values())) == (26, 87)


@pytest.mark.parametrize(
    ("start", "opening", "ulrite_at", "ulrite", "ulryte_at", "ulryte", "rhebaitl"),
    [
        ("C8", 32, "H5", 6, "J7", 17, 13),
        ("D8", 26, "I5", 8, "K7", 18, 13),
        ("E8", 24, "J5", 10, "L7", 20, 14),
        ("H8", 26, "M5", 8, "O7", 30, 39),
    ],
)
def test_the_rulebooks_plays_score_as_worked_out(start, opening, ulrite_at, ulrite, ulryte_at, ulryte, rhebaitl):
    board = across("RHEBAIT", start)
    assert scores({}, board) == [("RHEBAIT", opening)]
    assert scores(board, down("ULR.TE", ulrite_at)) == [("ULRITE", ulrite)]
    assert scores(board, down("ULRYTE", ulryte_at)) == [("ULRYTE", ulryte), ("RHEBAITL", rhebaitl)]


@pytest.mark.parametrize(("wilder", "tamer"), [("RHAAWYUK", "RAWK"), ("ZUIERROO", "ZERRO")])
def test_spelling_wronger_scores_more(wilder, tamer):
    assert scores({}, across(wilder, "H8"))[0][1] > scores({}, across(tamer, "H8"))[0][1]


def test_k1_word_premiums_multiply():
    assert scores(across("A", "D1"), across("AAA.AAAA", "A1")) == [("AAAAAAAA", 72)]


def test_k2_seven_tiles_earn_50_only_by_house_rule():
    assert scores({}, RHEBAIT, bonus=True) == [("RHEBAIT", 76)]
    assert scores({}, across("RHEBAI", "D8"), bonus=True) == [("RHEBAI", 24)]


def test_k3_a_blank_is_worth_nothing_but_takes_the_word_premium():
    assert scores({}, across("zOO", "H8")) == [("ZOO", 4)]


@pytest.mark.parametrize(
    ("board", "placed", "fault"),
    [
        ({}, {}, "No tiles"),
        ({}, across("AB", "A1"), "centre, H8"),
        ({}, across("A", "H8"), "two letters"),
        ({}, across("AB.CDE", "D8"), "gap at F8"),
        ({}, across("AB", "H8") | across("C", "H9"), "single row or column"),
        (RHEBAIT, across("AB", "A1"), "must connect"),
        (RHEBAIT, across("AB", "K9"), "must connect"),
        (RHEBAIT, across("AB", "J8"), "J8 already holds"),
        (RHEBAIT, across("ABCDEF", "K8"), "off the board"),
    ],
)
def test_an_illegal_play_is_named(board, placed, fault):
    with pytest.raises(RuleError, match=fault):
        check_play(board, placed)


def test_two_plays_in_one_photo_are_split_in_the_only_legal_order():
    assert split_plays({}, RHEBAIT | down("ULR.TE", "I5")) == [(RHEBAIT, down("ULR.TE", "I5"))]
    assert split_plays({}, RHEBAIT | across("AB", "A1")) == []


@given(st.text("ABQZx", min_size=2, max_size=7), st.integers(1, 15), st.sampled_from("ABCDEFGHI"))
def test_a_play_scores_the_same_mirrored_about_the_diagonal(text, row, col):
    placed = {square: tile for square, tile in across(text, f"{col}{row}").items() if square not in RHEBAIT}

    def mirrored(tiles):
        return {(c, r): tile for (r, c), tile in tiles.items()}

    assert sorted(scores(RHEBAIT, placed)) == sorted(scores(mirrored(RHEBAIT), mirrored(placed)))
