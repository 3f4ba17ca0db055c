"""Reading ahead, through the real loop and readers, with a live camera that plays a scripted scene."""

import time
from functools import cache

import numpy as np
import pytest

from device.hardware.camera import shrink
from device.practice.pictures import list_photo
from device.reading import ahead
from device.reading.camera import CameraError
from tests.vision.board import tabletop
from tests.vision.board.tabletop import across, down, drawn_board, rows_of
from vision import scene
from vision.board import read_board

DEADLINE = 60


class Stage:
    """A live camera. Each preview is the next of `passing`, and after those whatever lies on the table."""

    live, problem = True, ""

    def __init__(self, table):
        self.table, self.passing = table, []
        self.previews = self.captures = 0
        self.during_capture = None
        self._noise = np.random.default_rng(0)

    def preview(self):
        self.previews += 1
        if self.table is None:
            raise CameraError("The camera is unplugged.")
        frame = shrink(self.passing.pop(0) if self.passing else self.table)
        return np.maximum(frame, 4) - self._noise.integers(0, 4, frame.shape, np.uint8)

    def capture(self, fine=True):
        self.captures += 1
        photo = self.table
        if self.during_capture is not None:
            self.table, self.during_capture = self.during_capture, None
        return photo

    def close(self):
        pass


def board(first, second=""):
    return drawn_board(rows_of(across(7, 7, first) | down(8, 7, second)))


@cache
def hand(row, column):
    photo = board("WERD")
    return tabletop.with_hand(tabletop.Shot(photo, {}, tabletop.grid_through(read_board(photo).outline)), row, column)


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(ahead, "BUSY_PAUSE", 0.02)
    monkeypatch.setattr(ahead, "STILL_PAUSES", (0.02, 0.02))
    monkeypatch.setattr(scene, "REST_SECONDS", 0.01)


def until(condition):
    deadline = time.monotonic() + DEADLINE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def watching(switch_on, table):
    device = switch_on()
    device.evening.readers.camera = stage = Stage(table)
    return device, stage


def let_it_read(device, stage):
    """Until the table, as it is now, has been read."""
    until(lambda: not stage.passing)
    seen = stage.previews
    until(lambda: stage.previews > seen + 1 and device.evening.readers.ahead.ready)


def swap_unseen(monkeypatch, stage, table):
    """Change the table between the watcher's last look and the press."""
    monkeypatch.setattr(ahead, "STILL_PAUSES", (DEADLINE, DEADLINE))
    time.sleep(0.1)
    stage.table = table


def test_yes_takes_no_photo_once_the_hands_have_gone(switch_on):
    device, stage = watching(switch_on, board("WERD"))
    stage.passing = [hand(9, 6), hand(7, 8), hand(10, 10)]
    device.start("Skrabbil", 3)
    shown, heard = len(device.shown), len(device.heard)
    let_it_read(device, stage)
    device.wait(1)
    assert (len(device.shown), len(device.heard), device.game.turns) == (shown, heard, ())
    device.press("Read the board")
    assert (device.rows, stage.captures) == ([("WERD", 16, "")], 1)

    stage.table = board("WERD", "IZ")
    device.press("Guessed")
    device.wait_for("placing")
    let_it_read(device, stage)
    device.press("Read the board")
    assert (device.rows[0][0], stage.captures) == ("WIZ", 2)


def test_a_tile_changed_at_the_last_moment_is_read(switch_on, monkeypatch):
    device, stage = watching(switch_on, board("WERD"))
    let_it_read(device.start("Skrabbil", 3), stage)
    swap_unseen(monkeypatch, stage, board("WFRD"))
    device.press("Read the board")
    assert device.rows[0][0] == "WFRD"


def test_a_photo_taken_as_a_tile_changed_is_not_used(switch_on):
    device, stage = watching(switch_on, board("WERD"))
    stage.during_capture = board("WERO")
    let_it_read(device.start("Skrabbil", 3), stage)
    device.press("Read the board")
    assert (device.rows[0][0], stage.captures) == ("WERO", 2)


def test_a_still_table_is_read_once_and_watched_only_while_yes_would_read_it(switch_on):
    device, stage = watching(switch_on, board("WERD"))
    let_it_read(device.start("Skrabbil", 3), stage)
    let_it_read(device, stage)
    device.press("More")
    seen = stage.previews
    time.sleep(0.2)
    assert stage.previews <= seen + 1
    assert stage.captures == 1


def test_a_hand_at_the_rack_does_not_spoil_the_reading(switch_on):
    def wide(photo, rack):
        return np.pad(photo, ((0, 0), (0, 400), (0, 0)), constant_values=rack)

    device, stage = watching(switch_on, wide(board("WERD"), 90))
    device.start("Skrabbil", 3).press("Read the board")
    stage.table = wide(board("WERD", "IZ"), 90)
    device.press("Guessed")
    device.wait_for("placing")
    let_it_read(device, stage)
    stage.table, taken = wide(board("WERD", "IZ"), 200), stage.captures
    device.press("Read the board")
    assert (device.rows[0][0], stage.captures) == ("WIZ", taken)


def test_a_camera_that_fails_is_left_alone_until_yes(switch_on):
    device, stage = watching(switch_on, None)
    device.start("Skrabbil", 3)
    until(lambda: stage.previews)
    time.sleep(0.1)
    assert (stage.previews, device.screen) == (1, "placing")
    stage.table = board("WERD")
    device.press("Read the board")
    assert device.rows[0][0] == "WERD"


def test_lists_are_read_ahead_and_a_swapped_sheet_is_read_afresh(switch_on, monkeypatch):
    device, stage = watching(switch_on, list_photo(["Ann", "HORSE", "TIGER"]))
    device.start("Confabulation", 2).start_round("animals")
    device.stop_round()
    let_it_read(device, stage)
    assert device.screen == "hand in"
    device.press("Read the lists")
    assert (list(device.lists["Ann"]), stage.captures) == (["HORSE", "TIGER"], 1)

    let_it_read(device, stage)
    swap_unseen(monkeypatch, stage, list_photo(["Bob", "CAMEL"]))
    device.press("Read more lists")
    assert list(device.lists["Bob"]) == ["CAMEL"]


def test_a_ticking_clock_does_not_keep_the_table_from_coming_to_rest(switch_on, monkeypatch):
    monkeypatch.setattr(scene, "REST_SECONDS", 0.3)
    device = switch_on()
    device.evening.readers.camera = Stage(board("WERD"))
    device.start("Classic", 2, minutes=45).press("Start the clock")

    def ready_after_a_tick():
        device.wait(1)
        time.sleep(0.05)
        return device.evening.readers.ahead.ready

    until(ready_after_a_tick)
    device.press("Read the board")
    assert (device.totals, device.evening.readers.camera.captures) == ((16, 0), 1)
