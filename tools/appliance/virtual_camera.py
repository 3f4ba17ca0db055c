"""The ribbon camera's worker, with what picamera2 needs in order to run on libcamera's virtual camera.

SIGUSR1 starves it of frames, as a loose ribbon would. Each `configure` adds a line to CONFIGURE_LOG.
"""

import mmap
import os
import signal
import sys
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

from device.hardware.pi_camera import open_pi_camera
from device.hardware.worker import serve

MODULE_3 = {"format": "SRGGB10_CSI2P", "size": (4608, 2592)}
CONFIGURE_LOG = Path("/tmp/configured")


class MemoryAllocator:
    """Frame buffers in ordinary memory, since a PC has no DMA heap."""

    needs_sync = False

    def __init__(self) -> None:
        self._buffers: dict[Any, list[Any]] = {}

    def allocate(self, configuration: Any, use_case: str) -> None:
        with CONFIGURE_LOG.open("a") as log:
            print(use_case, file=log)
        for stream in configuration:
            self._buffers[stream.stream] = [_frame_buffer(stream) for _ in range(stream.buffer_count)]

    def buffers(self, stream: Any) -> list[Any]:
        return self._buffers[stream]

    def sync(self, allocator: object, buffer: Any, write: bool) -> mmap.mmap:
        return mmap.mmap(buffer.planes[0].fd, 0)

    def acquire(self, buffers: object) -> None:
        """Nothing to count: the buffers last as long as the worker."""

    release = acquire

    def close(self) -> None:
        self._buffers = {}


def _frame_buffer(stream: Any) -> Any:
    import libcamera

    luma = stream.stride * stream.size.height
    lengths = [luma, luma // 4, luma // 4] if str(stream.pixel_format) == "YUV420" else [luma]
    memory = os.memfd_create("frame")
    os.ftruncate(memory, sum(lengths))
    planes = [libcamera.FrameBuffer.Plane() for _ in lengths]
    for index, plane in enumerate(planes):
        plane.fd, plane.offset, plane.length = memory, sum(lengths[:index]), lengths[index]
    return libcamera.FrameBuffer(planes)


def main() -> None:
    sys.modules["kms"] = MagicMock()  # for a preview window that is never opened
    from picamera2 import picamera2

    starved: list[bool] = []
    signal.signal(signal.SIGUSR1, lambda *_: starved.append(True))
    picamera2.DmaAllocator = MemoryAllocator
    picamera2.Picamera2._get_raw_modes = lambda _: [MODULE_3]
    start = picamera2.Picamera2.start

    def start_starvable(camera: Any) -> None:
        camera.post_callback = lambda request: starved and request.acquire()
        start(camera)

    picamera2.Picamera2.start = start_starvable
    serve(open_pi_camera)


if __name__ == "__main__":
    main()
