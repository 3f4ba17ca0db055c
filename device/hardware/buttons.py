"""The three buttons, each wired between its GPIO pin and ground."""

from collections import deque
from collections.abc import Callable, Iterator

from gpiozero import Factory, InputDevice

from device.flow.inputs import Button, Hold, Press
from device.settings import ButtonSettings, Settings

HOLDABLE = (Button.NO, Button.MORE)
LONGEST_DELAY = 2.0  # seconds; an edge that claims to be older was stamped by some other clock

Timed = tuple[float, Press | Hold]


def pin_numbers(wiring: ButtonSettings) -> dict[Button, int]:
    return {Button.NO: wiring.no_pin, Button.MORE: wiring.more_pin, Button.YES: wiring.yes_pin}


class Contact:
    """Turns one button's raw edges into presses and holds. A level counts once it has lasted the debounce time.

    A button that can be held is pressed when it comes up. YES has no hold, so it answers as it goes down.
    """

    def __init__(self, button: Button, settings: ButtonSettings, *, down: bool) -> None:
        self._button = button
        self._debounce = settings.debounce_ms / 1000
        self._hold = settings.hold_ms / 1000
        self.raw_down = self.down = down
        self._raw_since = self._down_since = float("-inf")
        self._answered = True  # A button that is down from the start is stuck, not pressed.

    @property
    def busy(self) -> bool:
        return self.raw_down != self.down or not self._answered

    def edge(self, time: float, *, down: bool) -> Iterator[Timed]:
        yield from self.advance(time)
        if down and self.raw_down and self.down:  # The release in between was lost.
            yield from self._come_up(time)
        if down != self.raw_down or not self.down:
            self.raw_down, self._raw_since = down, time

    def advance(self, now: float) -> Iterator[Timed]:
        if self.raw_down != self.down and now - self._raw_since >= self._debounce:
            yield from self._go_down() if self.raw_down else self._come_up(self._raw_since)
        if self.raw_down and not self._answered and now - self._down_since >= self._hold:
            self._answered = True
            yield self._down_since + self._hold, Hold(self._button)

    def _go_down(self) -> Iterator[Timed]:
        self.down, self._down_since = True, self._raw_since
        self._answered = self._button not in HOLDABLE
        if self._answered:
            yield self._down_since, Press(self._button)

    def _come_up(self, time: float) -> Iterator[Timed]:
        if not self._answered:
            yield time, Press(self._button)
        self.down, self._answered = False, True


class Wire:
    """One pin, with the edges that have come from it since the last poll."""

    def __init__(self, factory: Factory, pin: int, clock: Callable[[], float], wake: Callable[[], None]) -> None:
        self._factory, self._clock, self._wake = factory, clock, wake
        self.edges: deque[tuple[float, bool]] = deque()
        # gpiozero's own Button drops a press whose release was lost, so listen to the pin itself.
        self.device = InputDevice(pin, pull_up=True, pin_factory=factory)
        self.device.pin.edges = "both"
        self.device.pin.when_changed = self._changed

    def _changed(self, ticks: float, level: int) -> None:
        """Runs on lgpio's one thread, which an exception would end. Edges can arrive late, and in a batch."""
        delay = self._factory.ticks_diff(self._factory.ticks(), ticks)
        self.edges.append((self._clock() - (delay if 0 < delay < LONGEST_DELAY else 0), not level))
        self._wake()


class Buttons:
    def __init__(
        self, factory: Factory, settings: Settings, clock: Callable[[], float], wake: Callable[[], None]
    ) -> None:
        wiring = settings.buttons
        self._failure = ""
        self._lines: dict[Button, tuple[Wire, Contact]] = {}
        for button, pin in pin_numbers(wiring).items():
            try:
                wire = Wire(factory, pin, clock, wake)
            except Exception as error:  # lgpio's and gpiozero's errors share no narrower base.
                self._failure = f"The {button.name} button cannot use GPIO {pin} ({error}): check what else uses it."
            else:
                self._lines[button] = wire, Contact(button, wiring, down=wire.device.is_active)
        self._stuck = [button for button, (_, contact) in self._lines.items() if contact.down]

    @property
    def problem(self) -> str:
        if self._stuck:
            return f"The {self._stuck[0].name} button is stuck down: check that its two wires do not touch."
        return self._failure

    @property
    def busy(self) -> bool:
        return any(wire.edges or contact.busy for wire, contact in self._lines.values())

    def poll(self, now: float) -> list[Press | Hold]:
        found: list[Timed] = []
        for wire, contact in self._lines.values():
            while wire.edges:
                time, down = wire.edges.popleft()
                found += contact.edge(time, down=down)
            if contact.raw_down and not wire.device.is_active and not wire.edges:  # The release is late or lost.
                found += contact.edge(now, down=False)
            found += contact.advance(now)
        self._stuck = [button for button in self._stuck if self._lines[button][1].down]
        return [gesture for _, gesture in sorted(found, key=lambda timed: timed[0])]

    def close(self) -> None:
        for wire, _ in self._lines.values():
            wire.device.pin.when_changed = None
            wire.device.close()
        self._lines, self._stuck = {}, []
