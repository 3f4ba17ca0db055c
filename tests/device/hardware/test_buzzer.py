import pytest
from gpiozero import LED

from device.flow.cues import Cue
from device.hardware.buzzer import Buzzer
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
