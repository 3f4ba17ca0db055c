import cv2
import pytest

from device.home import Home
from tests.journeys.device import Device
from tests.journeys.gallery import Gallery


@pytest.fixture(scope="session")
def gallery(request):
    gallery = Gallery(request.config.getoption("--gallery"))
    yield gallery
    if gallery.folder:
        gallery.write_index()


@pytest.fixture
def switch_on(gallery):
    """Makes devices, one at a time. Every screen that they showed must prove free of clipped and overlapping text."""
    devices = []

    def make(camera="none", *, home=None, **options):
        if devices:
            devices[-1].switch_off()
        devices.append(Device(home or Home.find(), camera, **options))
        return devices[-1]

    yield make
    if devices:
        devices[-1].switch_off()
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
