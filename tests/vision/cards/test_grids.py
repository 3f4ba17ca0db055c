import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tools.training.cards.scenes import camera, turning
from vision.cards.grids import MISSING, propose_grids
from vision.cards.spots import Spots
from vision.lattice import centres, project


def spots_at(points, height=25):
    points = np.reshape(points, (-1, 2))
    return Spots(points, np.full(len(points), height), np.ones(len(points)))


@given(size=st.integers(2, 7), degrees=st.floats(0, 360), tilt=st.floats(0, 45))
def test_a_grid_is_found_at_any_angle_and_tilt_and_never_mirrored(size, degrees, tilt):
    points = project(camera((1600, 900), 1, tilt) @ turning(degrees), (centres(size, size) - size / 2) * 60)
    (grid,) = propose_grids(spots_at(points), size, fullness=1)
    numbers = np.arange(size * size).reshape(size, size)
    assert any((np.rot90(numbers, turns) == grid.spots).all() for turns in range(4))
    assert grid.misfit < 0.02


def test_a_grid_may_lack_its_middle():
    (grid,) = propose_grids(spots_at(centres(3, 3) * 50).without([4]), 3, fullness=0.7)
    assert grid.spots.tolist() == [[0, 1, 2], [3, MISSING, 4], [5, 6, 7]]


def test_grids_that_straddle_the_margin_between_cards_fit_worse():
    left = centres(3, 3) * 50
    grids = propose_grids(spots_at([left, left + np.array([160, 0])]), 3, fullness=1)
    assert len(grids) == 4
    assert {grid.members for grid in grids if grid.misfit < 0.02} == {frozenset(range(9)), frozenset(range(9, 18))}


def test_letters_as_close_as_those_of_a_word_make_no_grid():
    assert not propose_grids(spots_at(centres(3, 3) * (22, 50)), 3, fullness=0.7)
