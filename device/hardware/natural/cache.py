"""Rendered clauses, kept from one evening to the next."""

import hashlib
import os
import threading
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

from device.hardware import wav

MOST_BYTES = 64 << 20  # on disk: 25 minutes of speech
MOST_IN_MEMORY = 100  # clauses, about 6 MB. They are all that there is on a full or read-only card.


class ClauseCache:
    """Drops what was used longest ago. `maker` is whatever else decides the sound: the voice and its pace."""

    def __init__(self, folder: Path, maker: str) -> None:
        self._folder, self._maker = folder, maker
        self._recent: OrderedDict[str, bytes] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, clause: str) -> bytes | None:
        with self._lock:
            sound = self._recent.get(clause)
        file = self._file(clause)
        with suppress(OSError):
            if sound is None and wav.is_whole(saved := file.read_bytes()):  # A power cut can leave half a file.
                sound = saved
            os.utime(file)
        if sound is not None:
            self._remember(clause, sound)
        return sound

    def put(self, clause: str, sound: bytes) -> None:
        self._remember(clause, sound)
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._file(clause).write_bytes(sound)
            self._trim()

    def _remember(self, clause: str, sound: bytes) -> None:
        with self._lock:
            self._recent[clause] = sound
            self._recent.move_to_end(clause)
            if len(self._recent) > MOST_IN_MEMORY:
                self._recent.popitem(last=False)

    def _file(self, clause: str) -> Path:
        """Never named by anything that a player typed."""
        return self._folder / f"{hashlib.sha256(f'{self._maker} {clause}'.encode()).hexdigest()[:32]}.wav"

    def _trim(self) -> None:
        files = {file: file.stat() for file in self._folder.glob("*.wav")}
        excess = sum(status.st_size for status in files.values()) - MOST_BYTES
        for file in sorted(files, key=lambda file: files[file].st_mtime_ns):
            if excess <= 0:
                break
            file.unlink()
            excess -= files[file].st_size
