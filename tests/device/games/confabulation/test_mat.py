"""Moving, turning, stacking and tracing never get in each other's way."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.flow.inputs import Contact, Drag
from device.flow.views import Clock, View
from device.games.confabulation.mat import Mat, spread
from device.games.confabulation.mat_figure import MatFigure
from device.screens import draw
from engine.confabulation.cards import Placement
from engine.confabulation.deck import word_cards
from tests.device.screens.faults import text_faults
from tests.journeys.fingers import middle, stroked

MAT = Mat(("CATBEDFGH", "SIJKLMNOP"), 8, 11, True, (Placement(0, 0, 0, 0), Placement(1, 0, 6, 0)))


def after(*strokes, mat=MAT):
    """Each stroke is a list of squares."""
    return stroked(mat, *([middle(square) for square in stroke] for stroke in strokes))


def row_of(mat, row):
    cells = (mat.showing.get((row, col)) for col in range(mat.cols))
    return "".join(mat.hand[each[0]][each[1]] if each else "." for each in cells)


def apart(cards):
    return all(max(abs(a.row - b.row), abs(a.col - b.col)) >= 3 for a, b in combinations(cards, 2))


def test_a_drag_moves_a_card_on_top_and_snaps_it_to_the_squares():
    mat, words = stroked(MAT, [(0.5, 0.5), (0.8, 4.9)])
    assert (row_of(mat, 0), words, mat.word) == ("....CATIJ..", [], "")


def test_a_card_cannot_leave_the_mat():
    assert after([(0, 0), (40, -9)])[0].placement(0) == Placement(0, 5, 0, 0)


def test_a_card_lands_beside_another_if_cards_may_not_overlap():
    assert row_of(after([(0, 0), (0, 4)], mat=replace(MAT, overlap=False))[0], 0) == "...CATSIJ.."


def test_a_second_tap_turns_the_card_and_leaves_it_free_to_drag():
    assert row_of(after([(1, 1)], [(1, 1)], [(1, 1), (1, 2)])[0], 0) == ".FBC..SIJ.."


def test_a_tap_and_a_quick_slide_write_a_word_and_move_nothing():
    mat, words = after([(0, 0)], [(0, 0), (0, 2)])
    assert (words, mat.word, mat.cards) == (["CAT"], "", MAT.cards)


def test_a_slide_may_start_from_the_second_letter():
    assert after([(0, 0)], [(0, 1), (0, 2)])[1] == ["CAT"]


def test_a_diagonal_slips_between_letters_and_sliding_back_takes_one_off():
    assert after([(0, 0)], [(0, 0), (1, 1), (2, 2), (1, 1), (1, 2)])[1] == ["CED"]


def test_a_trace_neither_jumps_a_gap_nor_uses_a_letter_twice():
    assert after([(0, 0)], [(0, 0), (0, 8)])[1] == ["CAT"]
    assert after([(0, 0)], [(0, 0), (0, 1), (1, 1), (0, 0)])[1] == ["CAE"]


def test_a_word_is_built_up_as_cards_are_brought_and_cut_short_when_they_are_covered():
    spelled = after([(0, 0)], [(0, 1)], [(0, 2)])[0]
    assert after([(0, 6), (0, 3)], [(0, 3)], mat=spelled)[0].word == "CATS"
    assert after([(0, 6), (0, 2)], mat=spelled)[0].word == "CA"
    assert after([(0, 1)], mat=spelled)[0].word == "C"
    assert after([(7, 7)], mat=spelled)[0].word == ""


@pytest.mark.parametrize(("rows", "cols", "most"), [(9, 9, 3), (11, 11, 6), (12, 12, 10), (8, 11, 6), (10, 15, 10)])
def test_spread_out_cards_all_show(rows, cols, most):
    for count in range(2, most + 1):
        cards = spread(count, rows, cols)
        assert apart(cards)
        assert all(0 <= each.row <= rows - 3 and 0 <= each.col <= cols - 3 for each in cards)


@given(st.lists(st.builds(Drag, st.sampled_from(Contact), st.floats(-1, 5), st.floats(-1, 10))), st.booleans())
def test_whatever_a_finger_does_the_lit_letters_show_and_no_card_is_lost(drags, overlap):
    mat = replace(MAT, overlap=overlap)
    for drag in drags:
        mat = mat.dragged(drag)[0]
        assert len(set(mat.path) & set(mat.showing.values())) == len(mat.path)
        assert sorted(each.card for each in mat.cards) == [0, 1]
        assert overlap or apart(mat.cards)


@pytest.mark.parametrize("size", [(480, 320), (800, 480), (480, 800)])
@pytest.mark.parametrize("words", [(), ("HIPPOPOTAMUS",) * 40])
def test_the_fullest_screen_can_be_read(size, words):
    clock = Clock(600, 600, "Things that you might find at the back of a kitchen cupboard")
    figure = MatFigure(Mat(word_cards()[:10], 10, 15, True, spread(10, 10, 15)), clock, "WOOLLY MAMMOTH", words)
    view = View("Round 1", clock, ("Time is up", "Pause", "Add the word"), figure, caption="One minute left.")
    assert text_faults(draw(pygame.Surface(size), view), size) == []
