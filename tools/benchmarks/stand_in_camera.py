"""The ribbon camera's real worker, on a stand-in for picamera2 that sees whichever photo a link points to."""

from pathlib import Path
from typing import Any

import cv2

from device.hardware.pi_camera import PiCamera
from device.hardware.worker import serve
from device.settings import CameraSettings
from vision.allocator import keep_large_blocks_apart
from vision.reading import Image


class Picamera2:
    """A Camera Module 3. It keeps no frame buffers, since a real one's are the kernel's and belong to no process."""

    sensor_resolution = (4608, 2592)
    create_video_configuration = dict

    def __init__(self, link: Path) -> None:
        self.camera_controls: dict[str, Any] = {}
        self._link = link
        self._preview: tuple[Path, Image] | None = None

    def configure(self, configuration: dict[str, Any]) -> None:
        self.camera_config = configuration

    def start(self) -> None:
        pass

    def capture_metadata(self, wait: float) -> dict[str, Any]:
        return {}

    def capture_array(self, stream: str, wait: float) -> Image:
        photo, size = self._link.resolve(), self.camera_config[stream]["size"]
        if stream == "main":
            return cv2.resize(cv2.cvtColor(_load(photo), cv2.COLOR_BGR2RGBA), size)
        if self._preview is None or self._preview[0] != photo:
            small = cv2.resize(_load(photo), size, interpolation=cv2.INTER_AREA)
            self._preview = photo, cv2.cvtColor(small, cv2.COLOR_BGR2YUV_I420)
        return self._preview[1]


def _load(photo: Path) -> Image:
    image = cv2.imread(str(photo))
    assert image is not None
    return image


def open_stand_in(setup: tuple[str, CameraSettings]) -> PiCamera:
    keep_large_blocks_apart()
    return PiCamera(Picamera2(Path(setup[0])), setup[1])


if __name__ == "__main__":
    serve(open_stand_in)
