"""The real webcam worker around a made-up video. It imports little, since each test starts it afresh."""

import time
from pathlib import Path

import numpy as np

from device.hardware import webcam
from device.hardware.worker import serve


class Video:
    """A webcam whose frames are numbered by their brightness. It is plugged in while a file exists."""

    def __init__(self, plug):
        self.plug, self.count = Path(plug), 0

    def grab(self):
        time.sleep(0.02)
        self.count += 1
        return self.plug.exists()

    def retrieve(self):
        return True, np.full((720, 1280, 3), min(self.count, 255), np.uint8)


if __name__ == "__main__":
    webcam.WARM_UP = 0
    serve(lambda setup: webcam.Webcam(Video(setup[0]), setup[1]))
