"""Children, power cuts, a wrong clock and failing storage."""

import subprocess
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path

import time_machine

from device.flow.cues import Cue
from tests.journeys.monkey import press_at_random


def test_random_presses_and_phone_requests_never_crash_it_or_reach_a_dead_end(gallery, trials):
    presses, faults = trials(1500, soak=60_000), []
    reached = press_at_random(presses, lambda name, view: faults.extend(gallery.faults(name, view, made_up=True)))
    assert faults == []
    rarer = {"guess", "steal", "tile doubt", "lists", "final scores", "round over"} if presses > 10_000 else set()
    assert {"placing", "category", "classic menu", "players", *rarer} <= reached.keys()


def test_kills_lose_nothing_that_was_announced(trials):
    """In a process of its own, which can fork safely."""
    kills = trials(3, soak=200)
    command = [sys.executable, "-m", "tests.journeys.monkey", "0", str(kills)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=600)
    assert f"{kills} kills lost none" in done.stdout, done.stderr


def test_moving_the_wall_clock_changes_nothing(switch_on):
    with time_machine.travel(datetime(2030, 1, 2), tick=False) as wall:
        device = switch_on().start("Skrabbil", 3)
        device.press("More")
        device.choose("Put this game away")
        wall.shift(timedelta(days=-1))
        device.start("Confabulation", 2).start_round("birds")
        for days in (2, -3):
            left = device.view.panel.seconds
            wall.shift(timedelta(days=days))
            device.wait(30)
            assert device.view.panel.seconds == left - 30
        device.restart()
        assert (device.screen, device.view.panel.seconds) == ("paused", 120)
        assert [saved.summary.title for saved in device.evening.store.games()] == ["Skrabbil", "Confabulation"]


def refuse_writes(device):
    device.evening.store.database._main.execute("PRAGMA query_only = ON")


def test_a_move_that_cannot_be_saved_is_not_announced_and_can_be_tried_again(switch_on):
    device = switch_on().start("Skrabbil", 3)
    device.place("H8", "Across", "KWAK")
    refuse_writes(device)
    sounds = len(device.heard)
    device.press("Guessed")
    assert (device.screen, device.totals, len(device.heard)) == ("not saved", (0, 0, 0), sounds)
    assert "read-only" in device.view.panel.lines[0]
    device.evening.store.database._main.execute("PRAGMA query_only = OFF")
    device.press("Try again")
    assert device.totals == (30, 30, 0)


def test_the_buzzer_sounds_on_failing_storage_and_play_can_go_on_unsaved(switch_on):
    device = switch_on().start("Confabulation", 1, seconds=30)
    device.start_round("birds")
    refuse_writes(device)
    device.wait(31)
    assert (device.screen, device.heard[-1]) == ("not saved", Cue.TIME_UP)
    device.press("Play on unsaved")
    device.wait_for("hand in")
    assert "not being saved" in device.view.notice
    device.restart()
    assert device.screen == "paused"


def test_a_busy_machine_does_not_spoil_the_pilots_presses(switch_on):
    device = switch_on()
    device.app.rig.pins.ticks = lambda: time.monotonic() + 1.5
    home = device.screen
    device.press("Menu")
    assert device.screen != home
