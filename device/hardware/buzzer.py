"""The buzzer: a passive one plays each cue's notes, and an active one its rhythm."""

from collections import deque

from gpiozero import DigitalOutputDevice, Factory, OutputDevice, PWMOutputDevice

from device.flow.cues import Cue
from device.hardware.tunes import TUNES
from device.settings import Settings

SQUARE_WAVE = 0.5  # duty cycle


class Buzzer:
    def __init__(self, factory: Factory, settings: Settings) -> None:
        self.problem = ""
        self._wiring = wiring = settings.buzzer
        self._changes: deque[tuple[float, int]] = deque()  # when, and to what pitch
        self._device: OutputDevice | None = None
        if wiring.kind != "none":
            kind = PWMOutputDevice if wiring.kind == "passive" else DigitalOutputDevice
            try:
                self._device = kind(wiring.pin, active_high=wiring.active_high, pin_factory=factory)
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

    def _sound(self, hertz: int) -> None:
        assert self._device is not None
        try:
            if not hertz:
                self._device.off()
            elif self._wiring.kind == "passive":
                self._device.frequency = hertz
                self._device.value = SQUARE_WAVE
            else:
                self._device.on()
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self.problem = f"The buzzer cannot use GPIO {self._wiring.pin} ({error}): check what else uses it."
