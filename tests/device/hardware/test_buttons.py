import random
import threading

import pytest
from gpiozero import LED
from gpiozero.pins import mock

from device.flow.inputs import Button, Hold, Press
from device.hardware.buttons import Buttons
from device.hardware.pins import mock_pins
from device.settings import Settings

NO, MORE, YES = Button
PINS = dict(zip(Button, Settings().pins.values(), strict=False))


class Bench:
    """Buttons on mock pins, with a clock moved by hand."""

    def __init__(self, monkeypatch):
        self.now, self.wakes, self.seen = 100.0, 0, []
        monkeypatch.setattr(mock, "monotonic", lambda: self.now)
        self.factory = mock_pins()
        self.buttons = Buttons(self.factory, Settings(), lambda: self.now, self.wake)

    def wake(self):
        self.wakes += 1

    def pin(self, button):
        return self.factory.pin(PINS[button])

    def wait(self, milliseconds, polling=True):
        for _ in range(milliseconds):
            self.now += 0.001
            if polling:
                self.seen += self.buttons.poll(self.now)

    def tap(self, button, down=60, up=60, polling=True):
        self.pin(button).drive_low()
        self.wait(down, polling)
        self.pin(button).drive_high()
        self.wait(up, polling)


@pytest.fixture
def bench(monkeypatch):
    bench = Bench(monkeypatch)
    yield bench
    bench.buttons.close()


@pytest.mark.parametrize("button", Button)
def test_a_60_ms_tap_is_one_press(bench, button):
    bench.tap(button)
    assert bench.seen == [Press(button)]
    assert (bench.wakes, bench.buttons.busy) == (2, False)


def test_yes_answers_as_it_goes_down_and_only_once(bench):
    bench.pin(YES).drive_low()
    assert bench.buttons.busy
    bench.wait(25)
    assert bench.seen == [Press(YES)]
    bench.tap(YES, down=3000)
    assert bench.seen == [Press(YES)]


@pytest.mark.parametrize("button", [NO, MORE])
def test_a_hold_comes_while_the_button_is_down_and_instead_of_a_press(bench, button):
    bench.pin(button).drive_low()
    bench.wait(690)
    assert (bench.seen, bench.buttons.busy) == ([], True)
    bench.wait(20)
    assert bench.seen == [Hold(button)]
    bench.tap(button, down=2000)
    assert bench.seen == [Hold(button)]


@pytest.mark.parametrize("polling", [True, False])
def test_glitches_of_1_to_5_ms_press_nothing(bench, polling):
    chance = random.Random(6)
    for _ in range(300):
        bench.tap(chance.choice(list(Button)), chance.randint(1, 5), chance.randint(1, 40), polling)
    bench.wait(50)
    assert bench.seen == []


@pytest.mark.parametrize("button", Button)
def test_chatter_at_both_ends_is_one_press(bench, button):
    for down, up in [(1, 2), (3, 1), (2, 2), (50, 3), (40, 2), (1, 4), (2, 60)]:
        bench.tap(button, down, up)
    assert bench.seen == [Press(button)]


@pytest.mark.parametrize("polling", [True, False])
def test_two_players_alternating_quickly_are_all_counted_in_order(bench, polling):
    for button in [YES, NO] * 20:
        bench.tap(button, down=60, up=10, polling=polling)
    bench.wait(50)
    assert bench.seen == [Press(YES), Press(NO)] * 20


@pytest.mark.parametrize("polling", [True, False])
@pytest.mark.parametrize("button", Button)
def test_a_lost_release_does_not_swallow_the_next_press(bench, button, polling):
    bench.pin(button).drive_low()
    bench.wait(60, polling)
    bench.pin(button)._state = True  # The pin rises, and no edge is reported.
    bench.wait(200, polling)
    bench.tap(button, polling=polling)
    bench.wait(1000)
    assert bench.seen == [Press(button)] * 2


def test_edges_that_arrive_late_in_a_batch_keep_their_own_times(bench):
    report = bench.pin(NO).when_changed
    late = threading.Thread(target=lambda: (report(bench.now - 0.3, 0), report(bench.now - 0.24, 1)))
    late.start()
    late.join(60)
    bench.wait(1)
    assert bench.seen == [Press(NO)]


def test_a_button_shorted_from_the_start_is_reported_and_presses_nothing(monkeypatch):
    factory = mock_pins()
    monkeypatch.setattr(factory.pin(PINS[NO]), "_get_state", lambda: False)
    buttons = Buttons(factory, Settings(), lambda: 0.0, lambda: None)
    assert (buttons.poll(10.0), buttons.busy) == ([], False)
    assert "NO button is stuck" in buttons.problem
    monkeypatch.undo()
    assert buttons.poll(11.0) == buttons.poll(12.0) == []
    assert buttons.problem == ""


def test_a_pin_in_use_is_reported_and_the_other_buttons_work():
    factory = mock_pins()
    with LED(PINS[MORE], pin_factory=factory):
        buttons = Buttons(factory, Settings(), lambda: 0.0, lambda: None)
        factory.pin(PINS[YES]).drive_low()
        assert buttons.poll(1.0) == [Press(YES)]
        assert "MORE button cannot use GPIO 6" in buttons.problem
