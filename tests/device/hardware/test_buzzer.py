import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from gpiozero import LED

from device.flow.cues import Cue
from device.hardware.buzzer import Buzzer, boot_line
from device.hardware.pins import mock_pins
from device.hardware.tunes import TUNES
from device.settings import BuzzerSettings, Settings


def wired(**wiring):
    factory = mock_pins()
    return Buzzer(factory, Settings(buzzer=BuzzerSettings(**wiring))), factory.pin(BuzzerSettings.pin)


@pytest.mark.parametrize("cue", Cue)
def test_a_passive_buzzer_plays_each_note_and_ends_silent(cue):
    buzzer, pin = wired()
    buzzer.play(cue, now := 50.0)
    assert pin.state == 0.5
    for note in TUNES[cue]:
        buzzer.tick(now + 0.001)
        assert (pin.frequency if pin.state else 0) == note.hertz
        now += note.seconds
    buzzer.tick(now + 0.001)
    assert (pin.state, buzzer.busy, buzzer.problem) == (0, False, "")


@pytest.mark.parametrize("active_high", [True, False])
def test_an_active_buzzer_is_switched_without_pwm(active_high):
    buzzer, pin = wired(kind="active", active_high=active_high)
    assert pin.state != active_high
    buzzer.play(Cue.GO, 0)
    assert (pin.state, pin.frequency) == (active_high, None)
    buzzer.hush()
    assert (pin.state, buzzer.busy) == (not active_high, False)


def test_every_cue_has_a_rhythm_of_its_own():
    assert len({tuple(note.seconds for note in TUNES[cue]) for cue in Cue}) == len(Cue)


def test_a_late_tick_skips_to_the_end():
    buzzer, pin = wired()
    buzzer.play(Cue.FANFARE, 0)
    buzzer.tick(60)
    assert (pin.state, buzzer.busy) == (0, False)


def test_no_buzzer_is_no_problem():
    buzzer, pin = wired(kind="none")
    buzzer.play(Cue.GO, 0)
    assert (pin.function, buzzer.busy, buzzer.problem) == ("input", False, "")


def test_a_pin_in_use_is_reported():
    factory = mock_pins()
    with LED(BuzzerSettings.pin, pin_factory=factory):
        buzzer = Buzzer(factory, Settings())
        buzzer.play(Cue.GO, 0)
        assert "GPIO 12" in buzzer.problem


@pytest.fixture
def header(monkeypatch):
    """gpiozero's real lgpio factory, over one line that keeps the state that lgpio gives it."""
    line = SimpleNamespace(output=False, level=0, pulled_up=False, pwm_hertz=0)

    def claim_input(handle, gpio, flags=0):
        line.output, line.pulled_up = False, flags == lgpio.SET_PULL_UP

    def claim_output(handle, gpio):
        line.output, line.level = True, 0

    def pwm(handle, gpio, hertz, duty):
        line.pwm_hertz, line.level = hertz, 0  # It may stop at any point of a cycle.

    lgpio = MagicMock(error=LookupError, gpio_claim_input=claim_input, gpio_claim_output=claim_output, tx_pwm=pwm)
    lgpio.gpio_get_mode = lambda handle, gpio: 2 * line.output
    lgpio.gpio_write = lambda handle, gpio, level: setattr(line, "level", level)
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    from gpiozero.pins.lgpio import LGPIOFactory

    monkeypatch.setattr(LGPIOFactory, "_get_revision", lambda _: 0xC03114)  # a Pi 4
    factory = LGPIOFactory(chip=0)
    yield factory, line
    factory.close()
    del sys.modules["gpiozero.pins.lgpio"]


@pytest.mark.parametrize("active_high", [True, False])
def test_pwm_runs_only_while_a_note_sounds(header, active_high):
    factory, line = header
    buzzer = Buzzer(factory, Settings(buzzer=BuzzerSettings(active_high=active_high)))
    assert (line.pwm_hertz, line.level) == (0, not active_high)
    buzzer.play(Cue.GO, 0)
    assert line.pwm_hertz == TUNES[Cue.GO][0].hertz
    buzzer.tick(60)
    assert (line.pwm_hertz, line.level, buzzer.problem) == (0, not active_high, "")
    buzzer.close()


@pytest.mark.parametrize("kind", ["passive", "active"])
def test_an_active_low_buzzer_is_left_quiet_when_the_game_exits_in_mid_tune(header, kind):
    factory, line = header
    buzzer = Buzzer(factory, Settings(buzzer=BuzzerSettings(kind=kind, active_high=False)))
    buzzer.play(Cue.TIME_UP, 0)
    buzzer.close()
    factory.close()
    assert line == SimpleNamespace(output=True, level=1, pulled_up=True, pwm_hertz=0)


def test_only_an_active_low_buzzer_needs_a_line_in_the_boot_settings():
    assert boot_line(BuzzerSettings(pin=16, active_high=False)) == "gpio=16=op,dh"
    assert boot_line(BuzzerSettings()) == boot_line(BuzzerSettings(kind="none", active_high=False)) == ""
