"""YES pressed while a reading ahead is still under way. The journeys cover the rest."""

import threading
import time
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from device.reading import ahead
from device.reading.ahead import NextReading, ReadAhead
from vision import scene

DEADLINE = 30


@pytest.fixture
def slow(monkeypatch):
    """A reading that has begun, and reports its progress until it is allowed to finish."""
    monkeypatch.setattr(ahead, "BUSY_PAUSE", 0.01)
    monkeypatch.setattr(scene, "REST_SECONDS", 0)
    table, begun, may_finish = np.full((60, 80, 3), 120, np.uint8), threading.Event(), threading.Event()

    def read(photo, progress):
        deadline = time.monotonic() + DEADLINE
        while not may_finish.wait(0.005) and time.monotonic() < deadline:
            progress(0.5)
            begun.set()
        return "the words"

    camera = SimpleNamespace(preview=table.copy, capture=lambda fine: table.copy())
    with closing(ReadAhead(lambda: camera)) as watcher:
        watcher.expect(NextReading("Ann's list", read))
        assert begun.wait(DEADLINE)
        watcher.expect(None)
        yield SimpleNamespace(take=watcher.take, read=read, table=table, may_finish=may_finish)


def test_yes_waits_for_the_reading_shows_its_progress_and_takes_it_once(slow):
    wanted = NextReading("Ann's list", slow.read)
    _, found = slow.take(wanted, lambda share: share == 0.5 and slow.may_finish.set())
    assert (found, slow.may_finish.is_set()) == ("the words", True)
    assert slow.take(wanted) is None


def test_the_reading_is_given_up_if_the_table_has_changed(slow):
    slow.table[20:30, 20:30] = 0
    assert slow.take(NextReading("Ann's list", slow.read)) is None


def test_a_reading_made_for_one_player_is_not_given_to_another(slow):
    assert slow.take(NextReading("Bob's list", slow.read)) is None


def test_a_reading_starts_afresh_as_soon_as_another_list_is_pushed_in(monkeypatch):
    monkeypatch.setattr(ahead, "STILL_PAUSES", (0.01, 0.01))
    monkeypatch.setattr(ahead, "BUSY_PAUSE", 0.01)
    monkeypatch.setattr(scene, "REST_SECONDS", 0)
    table, seen = np.full((60, 80, 3), 120, np.uint8), threading.Event()

    def read(photo, progress):
        table[20:30, 20:30] = 0
        while photo.min() > 0:  # The first photo's reading never ends by itself.
            progress(0.5)
        seen.set()

    camera = SimpleNamespace(preview=table.copy, capture=lambda fine: table.copy())
    with closing(ReadAhead(lambda: camera)) as watcher:
        watcher.expect(NextReading("the table", read))
        assert seen.wait(DEADLINE)
