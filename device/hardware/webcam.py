"""The worker program for a USB or built-in webcam, on OpenCV."""

import queue
import threading
import time

import cv2

from device.hardware.camera import coarse, shrink
from device.hardware.worker import WorkRefusedError, serve
from device.settings import CameraSettings
from vision.reading import Image

FULL_SIZE, USUAL_SIZE = (4656, 3496), (2592, 1944)  # The driver picks the nearest size that it has.
WARM_UP = 1.0  # seconds for the webcam's own exposure and focus


class Webcam:
    """Takes frames all the time, since the driver would otherwise hand over old ones, but decodes only on request."""

    def __init__(self, video: cv2.VideoCapture, settings: CameraSettings) -> None:
        self._video, self._timeout = video, settings.timeout_s
        self._wanted = threading.Event()
        self._frames: queue.SimpleQueue[Image | None] = queue.SimpleQueue()
        self._warm_at = time.monotonic() + WARM_UP
        threading.Thread(target=self._take_frames, daemon=True).start()

    def __call__(self, request: str) -> Image:
        if request != "preview":
            time.sleep(max(0, self._warm_at - time.monotonic()))
        self._wanted.set()
        try:
            frame = self._frames.get(timeout=self._timeout)
        except queue.Empty:
            frame = None
        if frame is None:
            raise WorkRefusedError("The webcam sends no pictures: check its cable, then try again.")
        return frame if request == "capture" else coarse(frame) if request == "coarse" else shrink(frame)

    def _take_frames(self) -> None:
        while self._video.grab():
            if self._wanted.is_set():
                self._wanted.clear()
                decoded, frame = self._video.retrieve()
                self._frames.put(frame if decoded else None)
        self._frames.put(None)


def open_webcam(setup: tuple[str, CameraSettings]) -> Webcam:
    source, settings = setup
    video = cv2.VideoCapture(int(source)) if source.isdecimal() else cv2.VideoCapture(source, cv2.CAP_V4L2)
    if not video.isOpened():
        raise WorkRefusedError(f"Webcam {source} does not open: plug it in, and close any other program that uses it.")
    video.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))  # Raw frames this large overload USB 2.
    width, height = FULL_SIZE if settings.full_resolution else USUAL_SIZE
    video.set(cv2.CAP_PROP_FRAME_WIDTH, width)
    video.set(cv2.CAP_PROP_FRAME_HEIGHT, height)
    return Webcam(video, settings)


if __name__ == "__main__":
    serve(open_webcam)
