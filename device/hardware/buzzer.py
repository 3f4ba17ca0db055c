"""The buzzer: a passive one plays each cue's notes, and an active one its rhythm."""

from collections import deque
from pathlib import Path

from gpiozero import Factory, OutputDevice

from device.flow.cues import Cue
from device.hardware.system import read
from device.hardware.tunes import TUNES
from device.settings import BuzzerSettings, Settings

SQUARE_WAVE = 0.5  # duty cycle
BOOT_CONFIG = Path("/boot/firmware/config.txt")


def boot_line(wiring: BuzzerSettings) -> str:
    """What BOOT_CONFIG needs to keep this buzzer quiet until the game starts. Most pins are pulled low at boot."""
    return "" if wiring.kind == "none" or wiring.active_high else f"gpio={wiring.pin}=op,dh"


def missing_boot_line(wiring: BuzzerSettings) -> str:
    lines = read(BOOT_CONFIG).split()  # Only a Pi has any.
    return boot_line(wiring) if lines and boot_line(wiring) not in lines else ""


class Buzzer:
    def __init__(self, factory: Factory, settings: Settings) -> None:
        self.problem = ""
        self._factory = factory
        self._wiring = wiring = settings.buzzer
        self._changes: deque[tuple[float, int]] = deque()  # when, and to what pitch
        self._device: OutputDevice | None = None
        if wiring.kind != "none":
            try:
                self._device = OutputDevice(wiring.pin, active_high=wiring.active_high, pin_factory=factory)
            except Exception as error:  # lgpio's and gpiozero's errors share no narrower base.
                self._fail(error)

    @property
    def busy(self) -> bool:
        return bool(self._changes)

    def play(self, cue: Cue, now: float) -> None:
        """Start the cue at once, in place of any other."""
        if self._device is None:
            return
        self._changes.clear()
        time = now
        for note in TUNES[cue]:
            self._changes.append((time, note.hertz))
            time += note.seconds
        self._changes.append((time, 0))
        self.tick(now)

    def tick(self, now: float) -> None:
        hertz = None
        while self._changes and self._changes[0][0] <= now:
            _, hertz = self._changes.popleft()
        if hertz is not None:
            self._sound(hertz)

    def hush(self) -> None:
        if self._changes:
            self._changes.clear()
            self._sound(0)

    def close(self) -> None:
        self.hush()
        if self._device is not None:
            self._device.close()
            self._device = None
            if not self._wiring.active_high:
                self._leave_high()

    def _leave_high(self) -> None:
        """gpiozero lets a pin float when its device or its factory closes, which may sound an active-low buzzer."""
        pin = self._factory.pin(self._wiring.pin)
        pin.pull = "up"  # in case the kernel makes it an input when the program exits
        pin.output_with_state(True)
        del self._factory.pins[pin.info]

    def _sound(self, hertz: int) -> None:
        assert self._device is not None
        pin = self._device.pin
        try:
            if hertz and self._wiring.kind == "passive":
                pin.frequency = hertz
                pin.state = SQUARE_WAVE
            else:
                # lgpio's thread goes on waking for every cycle, even at a duty of 0, until the frequency is cleared.
                pin.frequency = None
                self._device.value = bool(hertz)
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self.problem = f"The buzzer cannot use GPIO {self._wiring.pin} ({error}): check what else uses it."
