"""Works the device as a player would: through the buttons' pins, going by what is on the screen."""

import time
from collections.abc import Callable

from device.app import App
from device.flow.inputs import Button, Typed
from device.flow.views import DONE, Menu, Speller, View
from device.hardware.buttons import pin_numbers

CONTACT_SECONDS = 0.06
LONGEST_WAIT = 700  # seconds on the device's clock: more than the longest round
LONGEST_WORK = 120  # real seconds


class StoppedError(Exception):
    """The device was closed."""


class LostError(Exception):
    """The screen is not the one that the script expects."""


class HandClock:
    """A clock that moves only when it is told to."""

    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now


class Pilot:
    """Needs mock pins. Given a HandClock it takes no time but the readers'; `pace` is its pause before a press."""

    def __init__(self, app: App, pace: float = 0.4, *, lets_it_speak: bool = False) -> None:
        self.app, self.pace, self.lets_it_speak = app, pace, lets_it_speak
        self.presses = 0
        self.on_tick: Callable[[], None] = lambda: None
        if isinstance(app.rig.clock, HandClock):
            # The buttons backdate an edge by its real delay. On a busy machine, that would turn a press into a hold.
            app.rig.pins.ticks_diff = lambda _later, _earlier: 0

    @property
    def screen(self) -> str:
        return self.app.conductor.page.name

    @property
    def view(self) -> View:
        return self.app.conductor.view()

    def wait(self, seconds: float) -> None:
        clock = self.app.rig.clock
        until = clock() + seconds
        while True:
            if isinstance(clock, HandClock):
                due = self.app.conductor.due
                clock.now = due if due is not None and clock.now < due < until else until
                self._tick(0)
            else:
                self._tick(self.app.patience())
            if clock() >= until:
                return

    def settle(self) -> None:
        """Wait for slow work to finish. A HandClock stands still meanwhile."""
        self._tick(0)
        self._wait_while(lambda: self.screen == "working")

    def _wait_while(self, working: Callable[[], bool]) -> None:
        give_up = time.monotonic() + LONGEST_WORK
        while working():
            if time.monotonic() > give_up:
                raise LostError(self._lost("the work to finish"))
            self._tick(0.02)

    def wait_for(self, *screens: str) -> None:
        """Sit through clocks and ceremonies until one of these screens."""
        give_up = self.app.rig.clock() + LONGEST_WAIT
        self.settle()
        while self.screen not in screens:
            if self.app.conductor.page.timer is None or self.app.rig.clock() > give_up:
                raise LostError(self._lost(f"the screen {' or '.join(screens)}"))
            self.wait(0.5)
            self.settle()

    def push(self, button: Button, seconds: float = CONTACT_SECONDS) -> None:
        """Close the button's contact and let it go, with no pause before and no waiting after."""
        pin = self.app.rig.pins.pin(pin_numbers(self.app.rig.settings.buttons)[button])
        pin.drive_low()
        self.wait(seconds)
        pin.drive_high()
        self.wait(CONTACT_SECONDS)
        self.presses += 1

    def press(self, *labels: str) -> None:
        """Press the buttons with these labels, one after another."""
        for label in labels:
            self.wait(self.pace)
            while self.lets_it_speak and self.app.rig.speaker.busy:
                self.wait(CONTACT_SECONDS)
            while label not in self.view.buttons and self._offer_will_pass():
                self.wait(self.pace)
            if label not in self.view.buttons:
                raise LostError(self._lost(f"a button {label!r}"))
            self.push(list(Button)[self.view.buttons.index(label)])
            self.settle()

    def hold(self, button: Button) -> None:
        self.push(button, self.app.rig.settings.buttons.hold_ms / 1000 + CONTACT_SECONDS)
        self.settle()

    def choose(self, *labels: str) -> None:
        """Move through a menu to each of these rows, and choose it."""
        for label in labels:
            self.wait(self.pace)
            panel = self.view.panel
            rows = [row.label for row in panel.rows] if isinstance(panel, Menu) else []
            if not isinstance(panel, Menu) or label not in rows:
                raise LostError(self._lost(f"a row {label!r}"))
            self.step(rows.index(label) - panel.selected, len(rows))
            self.press(self.view.buttons[-1])

    def step(self, rows: int, lap: int) -> None:
        """Move a cursor this many rows down, going up instead where that is shorter."""
        while rows % lap:
            if self.app.conductor.page.up and -rows % lap < rows % lap:
                self.hold(Button.MORE)
                rows += 1
            else:
                self.push(Button.MORE)
                rows -= 1

    def spell(self, text: str, *, done: bool = True) -> None:
        """Enter text on the buttons. If it is to be finished, take it whole as soon as it is offered."""
        self.wait(self.pace)
        if "Use the buttons" in self.view.buttons:
            self.press("Use the buttons")
            self.wait(self.pace)
        for symbol in text.upper():
            if done and self._take(text):
                return
            self._key(symbol)
        if done and not self._take(text):
            self._key(DONE)
        self.settle()

    def _key(self, symbol: str) -> None:
        group = ""
        while group != symbol:
            index, group = next((at, group) for at, group in enumerate(self._speller().groups) if symbol in group)
            self.push(list(Button)[index])

    def _take(self, text: str) -> bool:
        """Choose this text if it is on offer."""
        for button, wholes in zip(Button, self._speller().wholes, strict=True):
            if text.casefold() in map(str.casefold, wholes):
                self.push(button)
                self.settle()
                return len(wholes) == 1 or self._take(text)
        return False

    def _speller(self) -> Speller:
        if not isinstance(panel := self.view.panel, Speller):
            raise LostError(self._lost("somewhere to spell"))
        return panel

    def type(self, text: str) -> None:
        """Enter text on the keyboard, and press Enter."""
        for character in text:
            self.app.rig.inbox.put(Typed(character))
        self.press("Done")

    def _offer_will_pass(self) -> bool:
        page = self.app.conductor.page
        return page.at_rest and page.timer is not None and page.undo is not None

    def _lost(self, wanted: str) -> str:
        return f"It expected {wanted}, but the screen is {self.screen!r}, with the buttons {self.view.buttons}."

    def _tick(self, wait: float) -> None:
        self.app.tick(wait)
        if not self.app.running:
            raise StoppedError
        self.on_tick()
