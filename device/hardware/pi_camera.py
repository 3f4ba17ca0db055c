"""The worker program for a ribbon camera, on picamera2.

The camera is configured once, with both streams: switching modes fragments its memory until a restart.
"""

import math
import time
from collections.abc import Iterator
from typing import Any

import cv2

from device.hardware.camera import FOCUS_TIME, LENS_TIME, LONGEST_SIDE, PREVIEW_WIDTH, coarse
from device.hardware.worker import WorkRefusedError, serve
from device.settings import CameraSettings
from vision.allocator import keep_large_blocks_apart
from vision.reading import Image

FRAME_TIMES = (33_333, 100_000)  # microseconds: quick previews in good light, and long exposures in a dim room
SETTLE_TIME = 1.5  # seconds
STEADY = 0.03  # the change in exposure between frames that counts as none
STEADY_FRAMES = 3
LENS_TOLERANCE = 0.05  # dioptres: under 2 cm at the stand's height

# libcamera's control values
AF_MANUAL, AF_AUTO = 0, 1
AF_TRIGGER_START = 0
AF_FOCUSED, AF_FAILED = 2, 3
FLICKER_MANUAL = 1


def whole_sensor_size(sensor: tuple[int, int]) -> tuple[int, int]:
    """Halving gives a binned mode. Asking for any other small size may get a cropped one."""
    width, height = sensor
    while width > LONGEST_SIDE:
        width, height = width // 2, height // 2
    return width, height


class PiCamera:
    def __init__(self, camera: Any, settings: CameraSettings) -> None:
        self._camera, self._settings = camera, settings
        self._wants_focus = settings.autofocus and "AfTrigger" in camera.camera_controls
        self._table_focus = 100 / settings.height_cm  # dioptres
        self._lens_goal: float | None = None
        sensor = camera.sensor_resolution
        try:
            self._configure(sensor if settings.full_resolution else whole_sensor_size(sensor))
        except (OSError, RuntimeError):  # Frames need contiguous memory, and there may be too little for the largest.
            self._configure(whole_sensor_size(sensor))
        self._fix_focus(self._table_focus)
        if settings.mains_hz:
            self._set(AeFlickerMode=FLICKER_MANUAL, AeFlickerPeriod=round(500_000 / settings.mains_hz))
        camera.start()

    def _configure(self, size: tuple[int, int]) -> None:
        width, height = size
        self._camera.configure(
            self._camera.create_video_configuration(
                main={"size": size, "format": "XBGR8888"},
                lores={"size": (PREVIEW_WIDTH, 2 * round(PREVIEW_WIDTH * height / width / 2)), "format": "YUV420"},
                sensor={"output_size": size},
                buffer_count=2 if width > LONGEST_SIDE else 3,  # An unbinned Module 3 frame is 46 MiB.
                queue=False,  # A frame kept from before the press might still show a hand.
                controls=self._offered(FrameDurationLimits=FRAME_TIMES),
            )
        )

    def __call__(self, request: str) -> Image:
        try:
            return self.preview() if request == "preview" else self.capture(fine=request == "capture")
        except TimeoutError as error:
            self._camera.cancel_all_and_flush()
            raise WorkRefusedError("The camera sends no pictures: check its ribbon and the power supply.") from error

    def capture(self, *, fine: bool) -> Image:
        self._settle_exposure()
        if self._wants_focus:
            self._wants_focus = False
            self._fix_focus(self._find_focus())
        if self._lens_goal is not None:
            self._await_lens(self._lens_goal)
            self._lens_goal = None
        frame = self._frame("main") if fine else coarse(self._frame("main"))
        return cv2.cvtColor(frame, cv2.COLOR_RGBA2BGR)  # XBGR8888 lies in memory as R, G, B, X.

    def preview(self) -> Image:
        width = self._camera.camera_config["lores"]["size"][0]
        return cv2.cvtColor(self._frame("lores"), cv2.COLOR_YUV2BGR_I420)[:, :width]  # Rows may be padded.

    def _frame(self, stream: str) -> Image:
        image: Image = self._camera.capture_array(stream, wait=self._settings.timeout_s)
        return image

    def _frames_for(self, seconds: float) -> Iterator[dict[str, Any]]:
        """The metadata of each frame, until the time is up."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            yield self._camera.capture_metadata(wait=self._settings.timeout_s)

    def _settle_exposure(self) -> None:
        """Watch the exposure itself, since the flag that says it has settled may never come."""
        recent: list[float] = []
        for frame in self._frames_for(SETTLE_TIME):
            if "ExposureTime" not in frame:
                return
            recent = [*recent, frame["ExposureTime"] * frame.get("AnalogueGain", 1)][-STEADY_FRAMES:]
            if len(recent) == STEADY_FRAMES and math.isclose(min(recent), max(recent), rel_tol=STEADY):
                return

    def _find_focus(self) -> float:
        """Where autofocus puts the lens or, if it finds nothing to focus on, where the stand's height does."""
        self._set(AfMode=AF_AUTO, AfTrigger=AF_TRIGGER_START)
        for frame in self._frames_for(FOCUS_TIME):
            if frame.get("AfState") == AF_FOCUSED and "LensPosition" in frame:
                return float(frame["LensPosition"])
            if frame.get("AfState") == AF_FAILED:
                break
        return self._table_focus

    def _fix_focus(self, dioptres: float) -> None:
        if "LensPosition" in self._camera.camera_controls:
            self._set(AfMode=AF_MANUAL, LensPosition=dioptres)
            self._lens_goal = dioptres

    def _await_lens(self, dioptres: float) -> None:
        """A control reaches the camera some frames after it is set, and the lens then takes more to travel.

        A sweep may pass through the right place on its way, so the lens must stay there.
        """
        frames_there = 0
        for frame in self._frames_for(LENS_TIME):
            is_there = abs(frame.get("LensPosition", dioptres) - dioptres) <= LENS_TOLERANCE
            frames_there = frames_there + 1 if is_there else 0
            if frames_there == STEADY_FRAMES:
                return

    def _set(self, **controls: object) -> None:
        if offered := self._offered(**controls):
            self._camera.set_controls(offered)

    def _offered(self, **controls: object) -> dict[str, object]:
        """Setting a control that the camera lacks is an error."""
        return {name: value for name, value in controls.items() if name in self._camera.camera_controls}


def open_pi_camera(setup: tuple[str, CameraSettings]) -> PiCamera:
    keep_large_blocks_apart()  # Or up to three freed frames stay in memory.
    try:
        from picamera2 import Picamera2
    except ImportError as error:
        raise WorkRefusedError("The camera library is missing: install python3-picamera2 with apt.") from error
    except ValueError as error:
        raise WorkRefusedError("The camera library does not match numpy: run the installer again.") from error
    try:
        if not Picamera2.global_camera_info():
            raise WorkRefusedError("No camera was found: switch off and check its ribbon at both ends.")
        return PiCamera(Picamera2(), setup[1])
    except (RuntimeError, OSError) as error:
        raise WorkRefusedError(f"The camera does not start ({error}): close any other program that uses it.") from error


if __name__ == "__main__":
    serve(open_pi_camera)
