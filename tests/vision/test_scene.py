from functools import cache

import cv2
import numpy as np
import pytest

from tests.vision.board.tabletop import across, bumped, drawn_board, rows_of
from vision.scene import REST_SECONDS, Preview, SceneWatcher


@cache
def table(word):
    """As under the stand: the board spans the short side of a 640 by 360 preview."""
    photo = drawn_board(rows_of(across(7, 5, word)), seed=1)
    return cv2.resize(photo, None, fx=360 / len(photo), fy=360 / len(photo), interpolation=cv2.INTER_AREA)


def frame(picture, seed, light=1.0, noise=3):
    grain = np.random.default_rng(seed).normal(0, noise, picture.shape)
    return np.clip(picture * light + grain, 0, 255).astype(np.uint8)


@pytest.mark.parametrize(("light", "noise"), [(1, 3), (0.9, 3), (1, 10)])
def test_noise_and_flicker_are_no_movement(light, noise):
    first = Preview(frame(table("WERD"), 0, noise=noise))
    assert not any(Preview(frame(table("WERD"), seed, light, noise)).differs_from(first) for seed in range(1, 6))


@pytest.mark.parametrize("light", [1, 0.4])
@pytest.mark.parametrize("other", ["WFRD", "WEPD", "WERO", "WERD?", "WER"])
def test_the_least_change_of_tile_is_movement(other, light):
    assert Preview(frame(table(other), 1, light)).differs_from(Preview(frame(table("WERD"), 0, light)))


def test_a_lamp_going_out_or_another_camera_is_movement():
    first = Preview(table("WERD"))
    assert Preview(table("WERD") // 3).differs_from(first)
    assert Preview(table("WERD")[:200]).differs_from(first)


def test_the_table_comes_to_rest_a_moment_after_the_last_movement():
    watcher = SceneWatcher()
    assert not watcher.at_rest(99)
    assert [watcher.moved(Preview(table(word)), now) for now, word in enumerate(["WER", "WER", "WERD"])] == [
        True,
        False,
        True,
    ]
    assert not watcher.at_rest(2 + REST_SECONDS / 2)
    assert watcher.at_rest(2 + REST_SECONDS)


def test_slow_creeping_adds_up():
    watcher = SceneWatcher()
    moves = [watcher.moved(Preview(bumped(table("WERD"), 0, (step / 20, 0))), step) for step in range(20)]
    assert not moves[1]
    assert any(moves[2:])
