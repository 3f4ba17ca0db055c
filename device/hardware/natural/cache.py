"""Rendered clips, kept from one evening to the next."""

import hashlib
import os
import threading
from contextlib import suppress
from pathlib import Path

from device.hardware import wav
from device.hardware.natural.voice import NaturalVoice
from device.home import Home

MOST_BYTES = 96 << 20  # on disk: 38 minutes of speech, of which the stock phrases are a third
MOST_IN_MEMORY = 100  # clips that could not be written, on a full or read-only card: about 5 MB
PUTS_BETWEEN_TRIMS = 50  # Trimming looks at every file.
FORMAT = 4  # It changes whenever the same text would be rendered differently.


class ClipCache:
    """One voice's clips at one pace, by their text. It drops what was used longest ago. Threads may share it."""

    def __init__(self, voice: NaturalVoice) -> None:
        self._folder = Home.find().spoken
        try:
            installed = voice.model.network.stat().st_mtime_ns  # A new model may come under an old name.
        except OSError:
            installed = 0
        self._maker = f"{FORMAT} {voice.model.name} {installed} {voice.words_per_minute}"
        self._unwritten: dict[str, bytes] = {}
        self._puts = 0
        self._putting = threading.Lock()

    def get(self, text: str) -> bytes | None:
        file, clip = self._file(text), self._unwritten.get(text)
        with suppress(OSError):
            if clip is None and wav.is_whole(saved := file.read_bytes()):  # A power cut can leave half a file.
                clip = saved
                os.utime(file)
        return clip

    def put(self, text: str, clip: bytes) -> None:
        with self._putting:
            try:
                if self._puts % PUTS_BETWEEN_TRIMS == 0:
                    self._folder.mkdir(parents=True, exist_ok=True)
                    self._trim()
                self._file(text).write_bytes(clip)
                self._puts += 1
            except OSError:
                self._puts = 0  # The folder may have been deleted, and the next put makes it again.
                self._unwritten[text] = clip
                if len(self._unwritten) > MOST_IN_MEMORY:
                    del self._unwritten[next(iter(self._unwritten))]

    def _file(self, text: str) -> Path:
        """Never named by anything that a player typed."""
        return self._folder / f"{hashlib.sha256(f'{self._maker} {text}'.encode()).hexdigest()[:32]}.wav"

    def _trim(self) -> None:
        files = {file: file.stat() for file in self._folder.glob("*.wav")}
        excess = sum(status.st_size for status in files.values()) - MOST_BYTES
        for file in sorted(files, key=lambda file: files[file].st_mtime_ns):
            if excess <= 0:
                break
            file.unlink(missing_ok=True)
            excess -= files[file].st_size
