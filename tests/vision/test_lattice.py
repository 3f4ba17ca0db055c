import numpy as np
import pytest

from vision.glyphs import flatten, to_glyph
from vision.lattice import centres, fit, grow, placement, project, turned

SLANTED = np.array([[30, 4, 100], [-2, 22, 80], [0.001, -0.015, 1]])


def test_a_lattice_grows_from_one_cell_past_gaps_and_clutter():
    rng = np.random.default_rng(0)
    true = project(SLANTED, centres(12, 12)).reshape(-1, 2)
    points = np.vstack([true[rng.random(144) < 0.85] + rng.normal(0, 0.3, 2), rng.uniform(0, 600, (10, 2))])
    cells = centres(2, 2).reshape(-1, 2)
    guess = fit(cells, project(SLANTED, cells + 5), perspective=False)
    homography, on_lattice = grow(guess, points, reach=8)
    assert np.abs(project(homography, centres(12, 12) - 5).reshape(-1, 2) - true).max() < 3
    assert on_lattice[:-10].all()


def test_points_in_one_line_fix_no_lattice():
    cells = centres(1, 9)[0]
    assert fit(cells, project(SLANTED, cells)) is None


@pytest.mark.parametrize("turns", range(4))
def test_turning_the_grid_turns_its_picture(turns):
    photo = np.random.default_rng(0).integers(0, 255, (30, 30, 3), np.uint8)
    grid = placement(-0.5, -0.5, 10)
    assert (flatten(photo, turned(grid, 3, turns), (0, 0, 3, 3), 10) == np.rot90(photo, turns)).all()


def test_a_large_cell_is_averaged_down_in_place():
    photo = np.zeros((960, 960, 3), np.uint8)
    photo[320:640:2, 640:960] = 200
    crop = flatten(photo, placement(-0.5, -0.5, 320), (2, 1, 1, 1), 20)
    assert np.abs(crop[1:-1, 1:-1].astype(int) - 100).max() <= 2


def test_a_doubtful_glyph_names_its_rivals_best_first():
    glyph = to_glyph(np.array([0.1, 0.6, 0.3]), "DOQ", sure_from=0.9)
    assert (glyph.letter, glyph.sure, glyph.rivals) == ("O", False, ("Q", "D"))
