"""The hardware, built in one place."""

from collections.abc import Callable
from contextlib import ExitStack, closing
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
from device.home import Home
from device.reading.camera import Camera
from device.settings import Settings
from device.shell.appliance import Appliance, Diagnosis
from device.web.calls import Call


class Rig:
    """Raises DisplayError where nothing can be shown. Any other part that is missing only has a problem to tell."""

    def __init__(self, settings: Settings, clock: Callable[[], float], pins: Factory | None, stack: ExitStack) -> None:
        """The stack closes the parts."""
        self.settings, self.clock = settings, clock
        self.inbox = SimpleQueue[Gesture | Call | None]()
        """The loop's one queue. None only wakes it."""
        self.display = stack.enter_context(closing(Display(settings)))
        self.pins, self.pin_problem = (pins, "") if pins else open_pin_factory()
        stack.callback(self.pins.close)
        self.buttons = stack.enter_context(closing(Buttons(self.pins, settings, clock, self.wake)))
        self.buzzer = stack.enter_context(closing(Buzzer(self.pins, settings)))
        self.speaker = stack.enter_context(closing(Speaker(settings)))
        self.cameras = stack.enter_context(closing(CameraFinder(settings)))
        self.hotspot = Hotspot(settings, clock)
        self.watchdog = stack.enter_context(closing(system.Watchdog()))

    @property
    def camera(self) -> Camera | None:
        return self.cameras.camera

    def wake(self) -> None:
        self.inbox.put(None)

    def problems(self) -> set[str]:
        parts = (self.buttons, self.buzzer, self.speaker, self.camera)
        return {self.pin_problem, *(part.problem for part in parts if part)} - {""}

    def appliance(self, home: Home, settings_problems: tuple[str, ...]) -> Appliance:
        def self_check() -> list[Diagnosis]:
            return [
                doctor.check_camera(self.camera, self.settings),
                doctor.check_buttons(self.pin_problem or self.buttons.problem, self.settings),
                doctor.check_buzzer(self.pin_problem or self.buzzer.problem, self.settings),
                doctor.check_display(self.display),
                doctor.check_speech(self.speaker),
                *doctor.check_files_and_network(home, settings_problems, self.hotspot),
            ]

        presses, buzzer = partial(doctor.judge_presses, self.settings), partial(doctor.judge_buzzer, self.settings)
        return Appliance(self_check, presses, buzzer, system.can_shut_down())
