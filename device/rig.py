"""The hardware, built in one place."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue

from gpiozero import Factory

from device import doctor
from device.flow.inputs import Gesture
from device.hardware import system
from device.hardware.buttons import Buttons
from device.hardware.buzzer import Buzzer
from device.hardware.camera import CameraFinder
from device.hardware.display import Display
from device.hardware.hotspot import Hotspot
from device.hardware.pins import open_pin_factory
from device.hardware.speech import Speaker
from device.hardware.system import Watchdog
from device.home import Home
from device.reading.camera import Camera
from device.settings import Settings
from device.shell.appliance import Appliance
from device.web.calls import Call

Inbox = SimpleQueue[Gesture | Call | None]
"""The loop's one queue. None only wakes it."""


@dataclass
class Rig:
    settings: Settings
    clock: Callable[[], float]
    inbox: Inbox
    pins: Factory
    pin_problem: str
    buttons: Buttons
    buzzer: Buzzer
    speaker: Speaker
    display: Display
    cameras: CameraFinder
    hotspot: Hotspot
    watchdog: Watchdog

    @property
    def camera(self) -> Camera | None:
        return self.cameras.camera

    def problems(self) -> set[str]:
        parts = (self.buttons, self.buzzer, self.speaker, self.display, self.camera)
        return {self.pin_problem, *(part.problem for part in parts if part)} - {""}

    def appliance(self, home: Home, settings_problems: tuple[str, ...]) -> Appliance:
        return Appliance(
            partial(self._self_check, home, settings_problems),
            partial(doctor.judge_presses, self.settings),
            partial(doctor.judge_buzzer, self.settings),
            system.can_shut_down(),
        )

    def _self_check(self, home: Home, settings_problems: tuple[str, ...]) -> list[doctor.Diagnosis]:
        return [
            doctor.check_camera(self.camera, self.settings),
            doctor.check_buttons(self.buttons, self.pin_problem, self.settings),
            doctor.check_buzzer(self.buzzer, self.pin_problem, self.settings),
            doctor.check_display(self.display),
            doctor.check_speech(self.speaker),
            doctor.check_storage(home),
            doctor.check_words(home),
            doctor.check_settings(settings_problems),
            doctor.check_network(self.hotspot),
        ]


@contextmanager
def open_rig(settings: Settings, clock: Callable[[], float], pins: Factory | None = None) -> Iterator[Rig]:
    """Raises DisplayError where nothing can be shown. Any other part that is missing only has a problem to tell."""
    inbox: Inbox = SimpleQueue()
    with ExitStack() as stack:
        display = stack.enter_context(closing(Display(settings)))
        pins, pin_problem = (pins, "") if pins else open_pin_factory()
        stack.enter_context(closing(pins))
        buttons = stack.enter_context(closing(Buttons(pins, settings, clock, lambda: inbox.put(None))))
        buzzer = stack.enter_context(closing(Buzzer(pins, settings)))
        speaker = stack.enter_context(closing(Speaker(settings)))
        cameras = stack.enter_context(closing(CameraFinder(settings)))
        hotspot = Hotspot(settings, clock)
        watchdog = stack.enter_context(closing(Watchdog()))
        yield Rig(
            settings, clock, inbox, pins, pin_problem, buttons, buzzer, speaker, display, cameras, hotspot, watchdog
        )
