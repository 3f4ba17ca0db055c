from functools import partial

import cv2
import pygame
import pytest

from device import screens
from device.hardware import mixer
from device.hardware.display import Display
from device.home import Home
from device.screens import draw
from tests.journeys.device import Device
from tests.journeys.gallery import Gallery


@pytest.fixture(scope="session")
def gallery(request):
    gallery = Gallery(request.config.getoption("--gallery"), soak=request.config.getoption("--soak"))
    yield gallery
    if gallery.folder:
        gallery.write_index()


class DrawnOnDemand:
    """A screen that is painted only if somebody touches it."""

    moving = False

    def __init__(self, *arguments, **options):
        self._draw = partial(draw, *arguments, **options)

    @property
    def targets(self):
        return self._draw().targets


@pytest.fixture(autouse=True)
def paint_sparingly(monkeypatch):
    """Painting is most of a journey's time. It is left to the gallery's sample, the demo and the random presses."""
    monkeypatch.setattr(screens, "draw", DrawnOnDemand)
    monkeypatch.setattr(Display, "present", lambda _: pygame.display.flip())


@pytest.fixture(autouse=True)
def short_sound_buffer(monkeypatch):
    """SDL waits for several buffers to play before it closes, even on its dummy driver."""
    monkeypatch.setattr(mixer, "BUFFER", 128)


@pytest.fixture
def switch_on(gallery, caplog, request):
    """Makes devices, one at a time. Their screens must be legible, and none may have recovered from a fault."""
    devices = []

    def make(camera="none", *, home=None, **options):
        if devices:
            devices[-1].switch_off()
        devices.append(Device(home or Home.find(), camera, **options))
        return devices[-1]

    yield make
    if devices:
        devices[-1].switch_off()
    gallery.steps.update(*(device.steps for device in devices))
    if not request.node.get_closest_marker("faulty"):
        assert [record.exc_info for record in caplog.get_records("call") if record.name == "device.conductor"] == []
    assert [fault for device in devices for name, view in device.shown for fault in gallery.faults(name, view)] == []


@pytest.fixture
def photos(tmp_path):
    """A camera folder. Calling it puts pictures under the camera."""

    class Folder:
        path = tmp_path / "camera"

        def __call__(self, *pictures):
            self.path.mkdir(exist_ok=True)
            for picture in pictures:
                cv2.imwrite(str(self.path / f"{len(list(self.path.iterdir()))}.jpg"), picture)
            return self.path

    return Folder()
