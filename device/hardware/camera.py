"""Cameras. This module stays clear of OpenCV and numpy, which the first screen does not wait for."""

from __future__ import annotations

import re
import threading
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from device.hardware.system import is_raspberry_pi, read
from device.hardware.worker import Worker, WorkerError, WorkRefusedError
from device.reading.camera import Camera, CameraError
from device.settings import Settings
from vision.formats import PHOTO_SUFFIXES

if TYPE_CHECKING:
    from vision.reading import Image

PREVIEW_WIDTH = 640
LONGEST_SIDE = 2600  # pixels, where the sensor's full resolution is not wanted
VIDEO_DEVICES = Path("/sys/class/video4linux")
USB_CAMERAS = Path("/dev/v4l/by-id")
RIBBON_RECEIVERS = ("unicam", "rp1-cfe")  # Pi 4 and Pi 5; they are listed only when a sensor is on the ribbon
ADJUST_TIME = 2.0  # seconds that a capture may spend on exposure, beyond its time-out
# A worker's first capture may also spend these seconds on focus. Where phase detection fails, libcamera sweeps the
# lens through at least 54 frames, which is 5.4 s in a dim room.
FOCUS_TIME = 10.0
LENS_TIME = 3.0
LOOK_INTERVAL = 2.0  # seconds between looks for a camera that has been plugged in


def open_camera(source: str, settings: Settings) -> Camera | None:
    """The camera that a `--camera` option or `camera.source` names. It returns before the camera is ready."""
    if source.lower() == "auto":
        source = attached_camera()
    if source.lower() == "none":
        return None
    if source.lower() == "pi":
        camera = LiveCamera("device.hardware.pi_camera", source, settings)
        camera.worker.start()
        return camera
    if re.fullmatch(r"[0-9]{1,3}|/dev/(video|v4l/).+", source):
        return LiveCamera("device.hardware.webcam", source, settings)
    return FolderCamera(Path(source).expanduser())


def attached_camera(refused: Collection[str] = ()) -> str:
    """The source for a ribbon camera or else a USB one, whose by-id path survives being plugged in again."""
    if any(read(name).startswith(RIBBON_RECEIVERS) for name in VIDEO_DEVICES.glob("*/name")):
        return "pi"
    return min({*map(str, USB_CAMERAS.glob("*-video-index0"))}.difference(refused), default="none")


class CameraFinder:
    """Holds the camera. Where the source is "auto", that may be one that is plugged in after the start."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._automatic = settings.camera.source.lower() == "auto"
        self.source = attached_camera() if self._automatic else settings.camera.source
        self._next_look = float("-inf")
        self._is_laptop = not is_raspberry_pi()
        self.camera = open_camera(self.source, settings)

    @property
    def may_face_people(self) -> bool:
        """Nobody named this camera, and it may be the one in a laptop's lid."""
        return self._automatic and self._is_laptop and self.source not in ("pi", "none")

    def look(self, now: float, refused: Collection[str] = ()) -> None:
        """Take up a new camera if this one has gone or is refused. With no other it is kept, since it may come back."""
        is_refused = self.source in refused
        if not self._automatic or (now < self._next_look and not is_refused):
            return
        self._next_look = now + LOOK_INTERVAL
        has_gone = self.camera is None or not (self.source == "pi" or Path(self.source).exists())
        found = attached_camera(refused)
        if is_refused or (has_gone and found != "none"):
            self.close()
            self.source, self.camera = found, open_camera(found, self._settings)

    def close(self) -> None:
        if self.camera is not None:
            self.camera.close()


class LiveCamera:
    """A real camera, in a worker program that is killed when it hangs and started again by the next call."""

    live = True

    def __init__(self, module: str, source: str, settings: Settings) -> None:
        self.problem = ""
        self.worker = Worker(module, (source, settings.camera))
        self._timeout = settings.camera.timeout_s + ADJUST_TIME
        self._focus_time = FOCUS_TIME + LENS_TIME if source.lower() == "pi" else 0
        self._focused_worker: int | None = None

    def capture(self, *, fine: bool = True) -> Image:
        has_focused = self._focused_worker is not None and self._focused_worker == self.worker.pid
        image = self._ask("capture" if fine else "coarse", self._timeout + (0 if has_focused else self._focus_time))
        self._focused_worker = self.worker.pid
        return image

    def preview(self) -> Image:
        return self._ask("preview", self._timeout)

    def close(self) -> None:
        self.worker.close()

    def _ask(self, request: str, timeout: float) -> Image:
        try:
            image: Image = self.worker.ask(request, timeout)
        except WorkerError as error:
            stopped = "The camera stopped answering: check its cable, then try again."
            self.problem = str(error) if isinstance(error, WorkRefusedError) else stopped
            raise CameraError(self.problem) from error
        self.problem = ""
        return image


class FolderCamera:
    """Each capture is the folder's next photo, in natural name order. Photos may be added during play."""

    live = False

    def __init__(self, folder: Path) -> None:
        self.problem = "" if folder.is_dir() else f"There is no folder of photos at {folder}."
        self._folder = folder
        self._taken: list[Path] = []
        self._lock = threading.Lock()
        self._preview: tuple[Path, Image] | None = None

    def capture(self, *, fine: bool = True) -> Image:
        with self._lock:
            self._taken.append(path := self._next())
        return _load(path, fine=fine)

    def preview(self) -> Image:
        """The photo that the next capture will give or, when there is none, the last one taken."""
        with self._lock:
            path = self._next(otherwise=self._taken[-1] if self._taken else None)
        if self._preview is None or self._preview[0] != path:
            self._preview = path, shrink(_load(path, fine=False))
        return self._preview[1]

    def close(self) -> None:
        self._preview = None

    def _next(self, otherwise: Path | None = None) -> Path:
        try:
            files = set(self._folder.iterdir()).difference(self._taken)
        except OSError as error:
            self.problem = f"The folder of photos {self._folder} cannot be read ({error.strerror})."
            raise CameraError(self.problem) from error
        self.problem = ""
        photos = (path for path in files if path.suffix.lower() in PHOTO_SUFFIXES and not path.name.startswith("."))
        if path := min(photos, key=_natural_order, default=otherwise):
            return path
        raise CameraError(f"There is no new photo in {self._folder}: add one, then try again.")


def coarse(image: Image) -> Image:
    """Halved if it is very large, which spares time and memory where the detail is not needed."""
    import cv2

    if image.shape[1] <= LONGEST_SIDE:
        return image
    return cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def shrink(image: Image) -> Image:
    """The picture at preview size."""
    import cv2

    height, width = image.shape[:2]
    if width <= PREVIEW_WIDTH:
        return image
    size = (PREVIEW_WIDTH, max(1, round(height * PREVIEW_WIDTH / width)))
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    """turn-2 comes before turn-10."""
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def _load(path: Path, *, fine: bool) -> Image:
    from vision.photo import load_photo
    from vision.reading import UnreadableError

    try:
        return load_photo(path, fine=fine)
    except UnreadableError as error:
        raise CameraError(f"{path.name}: {error}") from error
