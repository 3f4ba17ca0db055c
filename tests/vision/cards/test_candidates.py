from string import ascii_uppercase

import numpy as np

from vision.cards.candidates import Candidate
from vision.cards.grids import Grid


def card_of(*cells):
    """Each cell lists its equally likely readings, as letter and quarter turns."""
    chances = np.zeros((9, 26, 4))
    for cell, readings in enumerate(cells):
        for letter, turns in readings.split():
            chances[cell, ascii_uppercase.index(letter), int(turns)] = 1 / len(readings.split())
    return Candidate(Grid(np.eye(3), np.arange(9).reshape(3, 3), 0), np.zeros((9, 3, 2)), chances)


def belief(card, cell, letter):
    return card.beliefs[cell, ascii_uppercase.index(letter)].sum()


def test_the_turn_that_a_card_shares_settles_m_from_w_and_n_from_z():
    card = card_of("M0 W2", "N0 N2 Z1 Z3", *["A2"] * 7)
    assert card.shared_turn == 2
    assert belief(card, 0, "W") > 0.99
    assert belief(card, 1, "N") > 0.99


def test_letters_that_face_every_way_leave_m_and_w_in_doubt():
    card = card_of("M0 W2", *["A0", "B1", "C2", "D3"] * 2)
    assert card.shared_turn is None
    assert 0.45 < belief(card, 0, "M") < 0.55


def test_a_grid_across_two_cards_that_face_differently_scores_less():
    assert card_of(*["A0", "B0", "C1"] * 3).score < card_of(*["A0", "B0", "C0"] * 3).score - 5
