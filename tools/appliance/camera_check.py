"""Drives the ribbon camera's driver against real picamera2. camera.sh runs this in a root that has libcamera."""

import json
import os
import signal
import time
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from device.hardware.camera import LiveCamera
from device.reading.camera import CameraError
from device.settings import CameraSettings, Settings
from tools.appliance.report import check
from tools.appliance.virtual_camera import CONFIGURE_LOG
from vision.reading import Image

CAPTURES = 1000
SIZES = ((2304, 1296), (640, 360))
BANDS = np.array([[[200, 40, 40], [40, 200, 40], [40, 40, 200]]], np.uint8)  # blue, green, red
FRAMES = Path("/tmp/frames")
CAMERAS = Path("/usr/share/libcamera/pipeline/virtual/virtual.yaml")


def describe_camera() -> None:
    FRAMES.mkdir(exist_ok=True)
    cv2.imwrite(str(FRAMES / "0.jpg"), cv2.resize(BANDS, SIZES[0], interpolation=cv2.INTER_NEAREST))
    formats = [{"width": width, "height": height, "frame_rates": [30]} for width, height in SIZES]
    CAMERAS.write_text(json.dumps({"Table": {"supported_formats": formats, "frames": {"path": f"{FRAMES}/"}}}))
    CONFIGURE_LOG.write_text("")


def shows_bands(image: Image, size: tuple[int, int]) -> bool:
    seen = cv2.resize(image, (3, 1), interpolation=cv2.INTER_AREA)
    return image.shape == (size[1], size[0], 3) and np.allclose(seen, BANDS, atol=25)


def usage(camera: LiveCamera) -> tuple[int, int]:
    """The worker's resident MiB and open files."""
    time.sleep(0.5)  # while it frees the frame that it has just sent
    process = Path(f"/proc/{camera.worker.pid}")
    pages = int((process / "statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") >> 20, len(list((process / "fd").iterdir()))


def check_endurance(camera: LiveCamera) -> None:
    readings = []
    for count in range(CAPTURES):
        camera.preview()
        camera.capture()
        if count % 100 == 99:
            readings.append(usage(camera))
    memory, files = zip(*readings, strict=True)
    check(f"{CAPTURES} captures and previews take one configure", CONFIGURE_LOG.read_text().count("\n") == 1)
    check(f"memory is flat: {memory} MiB", max(memory) - min(memory) < 15)  # malloc may keep one frame
    check(f"open files are flat: {files}", len(set(files)) == 1)


def check_recovery(camera: LiveCamera, fault: str, how: signal.Signals) -> None:
    assert camera.worker.pid is not None
    os.kill(camera.worker.pid, how)
    time.sleep(1)
    started = time.monotonic()
    try:
        camera.capture()
    except CameraError as error:
        check(f"a {fault} camera gives up after {time.monotonic() - started:.1f} s: {error}", camera.problem)
    check(f"a {fault} camera comes back", shows_bands(camera.capture(), SIZES[0]) and not camera.problem)
    check("its worker was replaced", CONFIGURE_LOG.read_text().count("\n") == 2)
    CONFIGURE_LOG.write_text("\n")


def main() -> None:
    describe_camera()
    settings = Settings(camera=CameraSettings(timeout_s=2, mains_hz=50, full_resolution=False))
    camera = LiveCamera("tools.appliance.virtual_camera", "pi", settings)
    check("a capture is 2304x1296, in blue-green-red order", shows_bands(camera.capture(), SIZES[0]))
    check("a preview is 640x360, of the same view", shows_bands(camera.preview(), SIZES[1]))
    check_endurance(camera)
    check_recovery(camera, "starved", signal.SIGUSR1)
    check_recovery(camera, "suspended", signal.SIGSTOP)
    check_recovery(camera, "killed", signal.SIGKILL)
    camera.close()

    CAMERAS.write_text("{}")
    camera = LiveCamera("tools.appliance.virtual_camera", "pi", settings)
    with suppress(CameraError):
        camera.capture()
    check(f"with no camera it says: {camera.problem}", "No camera was found" in camera.problem)


if __name__ == "__main__":
    main()
