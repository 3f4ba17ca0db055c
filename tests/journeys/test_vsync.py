"""With vsync a flip may hold the loop until the screen's next refresh. The clock moves by hand: drawing is free."""

import math

import pygame
import pytest

from device.flow.cues import Cue

REFRESH = 1 / 60
TARGET = 0.05  # seconds, for a press to show and for the buzzer to sound


@pytest.fixture
def device(switch_on, monkeypatch):
    """In the middle of a round, on a screen whose every flip waits."""
    device = switch_on().start("Confabulation", 2, seconds=30)
    device.start_round("animals")
    device.flips = 0

    def flip():
        device.flips += 1
        device.clock.now = (math.floor(device.clock.now / REFRESH + 1e-6) + 1) * REFRESH

    monkeypatch.setattr(pygame.display, "flip", flip)
    return device


def seconds_until(device, condition):
    """Turn the loop as it turns by itself."""
    start = device.clock.now
    while not condition() and device.clock.now < start + 1:
        device.clock.now += device.app.patience()
        device.app.tick()
    return device.clock.now - start


def test_a_press_shows_in_time(device):
    device.press("Pause")
    device.wait(1)
    device.app.rig.pins.pin(device.settings.buttons.yes_pin).drive_low()
    assert seconds_until(device, lambda: device.screen == "clock") <= TARGET


def test_the_buzzer_is_on_time(device):
    device.wait(29.5)
    due, sounded = device.app.conductor.due, []
    device.app.on_effect = lambda effect: sounded.append(device.clock.now) if effect is Cue.TIME_UP else None
    seconds_until(device, lambda: sounded)
    assert 0 <= sounded[0] - due <= TARGET


def test_a_still_screen_is_not_flipped(device):
    device.press("Pause")
    device.wait(5)
    device.flips = 0
    seconds_until(device, lambda: False)
    assert device.flips == 0
