"""The photos that were read, kept up to a size cap, so that a misreading can be looked into afterwards."""

import logging
import shutil
import threading
from pathlib import Path

from vision.reading import Image

logger = logging.getLogger(__name__)

MEGABYTE = 1_000_000
ROOM_FOR_GAMES = 100 * MEGABYTE  # Photos never take the last of the disk.
JPEG_QUALITY = 85


class Album:
    def __init__(self, folder: Path, megabytes: int) -> None:
        self._folder = folder
        self._cap = megabytes * MEGABYTE
        self._writing = threading.Lock()

    def keep(self, photo: Image) -> None:
        import cv2

        if not self._cap:
            return
        data = cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()
        try:
            with self._writing:
                self._write(data)
        except OSError as error:
            logger.warning("A photo was not kept: %s", error)

    def _write(self, data: bytes) -> None:
        """Photos are numbered, not dated, since a Pi's clock may be wrong. The oldest make way."""
        self._folder.mkdir(parents=True, exist_ok=True)
        kept = sorted(self._folder.glob(f"{'[0-9]' * 8}.jpg"))
        name = f"{int(kept[-1].stem) + 1 if kept else 1:08}.jpg"
        size = len(data) + sum(path.stat().st_size for path in kept)
        while kept and size > self._cap:
            size -= kept[0].stat().st_size
            kept.pop(0).unlink()
        if size <= self._cap and shutil.disk_usage(self._folder).free > ROOM_FOR_GAMES:
            (self._folder / name).write_bytes(data)
