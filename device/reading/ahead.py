"""Reads what lies under a live camera before anybody asks, so that YES is answered at once.

A reading made ahead changes nothing and shows nothing. It waits to be taken, and is dropped if anything moves.
"""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from device.reading.camera import Camera, CameraError
from vision.reading import Image, UnreadableError

if TYPE_CHECKING:
    from vision.scene import Area, Preview, SceneWatcher

logger = logging.getLogger(__name__)

BUSY_PAUSE = 0.2
"""Seconds between previews, while things move."""
STILL_PAUSES = (0.5, 2.0)
STILL_FACTOR = 15
"""A still table is left for this many times as long as a preview takes, within STILL_PAUSES, to spare the CPU."""
PROGRESS_SECONDS = 0.05
CLOSING_SECONDS = 5
HUNG_SECONDS = 45  # Within a job's deadline, so that YES still has time to read for itself.

Progress = Callable[[Any], None]
"""Told how far a reading has got, in whatever form the page shows that."""


@dataclass(frozen=True)
class NextReading:
    """What YES would read."""

    subject: object
    """All that the result depends on, apart from the photo."""
    read: Callable[[Image, Progress], Any] = field(compare=False)
    """Must change nothing."""
    area: Area | None = None
    """The part of the picture in which movement matters, if not all of it."""
    fine: bool = True
    """It needs every pixel that the camera has."""


class NotWantedError(Exception):
    """Stops a reading that will not be used."""


@dataclass
class _Attempt:
    wanted: NextReading
    preview: Preview
    began: float = field(default_factory=time.monotonic)
    looked: float = field(default_factory=time.monotonic)
    """When the table was last seen to be as it was."""
    progress: Any = None
    abandoned: bool = False
    found: tuple[Image, Any] | None = None
    done: threading.Event = field(default_factory=threading.Event)


class ReadAhead:
    """The loop calls `expect`, and a job calls `take`. The watching has a thread, which starts when first needed."""

    def __init__(self, camera: Callable[[], Camera]) -> None:
        self._camera = camera
        self._changed = threading.Condition()
        self._wanted: NextReading | None = None
        self._attempt: _Attempt | None = None
        self._thread: threading.Thread | None = None
        self._closed = False

    @property
    def ready(self) -> bool:
        """What is expected has been read, and nothing has been seen to move since."""
        attempt = self._attempt
        return bool(attempt and attempt.found and not attempt.abandoned and attempt.wanted == self._wanted)

    def expect(self, wanted: NextReading | None) -> None:
        """Watch for this, or with None stop watching. A reading that has been made is kept for `take`."""
        with self._changed:
            if wanted == self._wanted or self._closed:  # A page with a clock on it is rebuilt every second.
                return
            self._wanted = wanted
            self._changed.notify()
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="read-ahead", daemon=True)
                self._thread.start()

    def take(self, wanted: NextReading | None, progress: Progress | None = None) -> tuple[Image, Any] | None:
        """The photo and its reading, if the table still looks the same in a preview that is taken now.

        Either way, no reading ahead is still running when this returns, unless it has hung.
        """
        attempt = self._attempt
        if attempt is None:
            return None
        try:
            if attempt.abandoned or attempt.wanted != wanted or self._has_moved(attempt):
                attempt.abandoned = True
            while not attempt.done.wait(PROGRESS_SECONDS):
                if time.monotonic() - attempt.began > HUNG_SECONDS:
                    return None
                if progress and attempt.progress is not None and not attempt.abandoned:
                    progress(attempt.progress)
            return None if attempt.abandoned else attempt.found
        finally:
            attempt.abandoned, attempt.found = True, None

    def forget(self) -> None:
        """What has been read, or is being read, is out of date."""
        if attempt := self._attempt:
            attempt.abandoned, attempt.found = True, None

    def close(self) -> None:
        """Give work in OpenCV a moment to end: it aborts the process if Python exits beneath it."""
        with self._changed:
            self._wanted, self._closed = None, True
            self._changed.notify()
        self.forget()
        if self._thread:
            self._thread.join(CLOSING_SECONDS)

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._wanted or self._closed)
                wanted = self._wanted
            if wanted is None:
                return
            try:
                self._watch(wanted)
            except Exception as error:  # YES will try again, and report it if it lasts. Until then, leave it alone.
                logger.warning("Reading ahead stopped: %s", error, exc_info=not isinstance(error, CameraError))
                self._pause(wanted, None)

    def _watch(self, wanted: NextReading) -> None:
        from vision.scene import SceneWatcher

        scene = SceneWatcher()
        while self._wanted is wanted:
            self._pause(wanted, self._look(wanted, scene))

    def _pause(self, wanted: NextReading, seconds: float | None) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._wanted is not wanted, seconds)

    def _look(self, wanted: NextReading, scene: SceneWatcher) -> float:
        """Take one preview, and read the table if it has come to rest. Returns the seconds until the next."""
        start = time.monotonic()
        preview = self._preview(wanted)
        attempt, now = self._attempt, time.monotonic()
        if scene.moved(preview, now) and attempt and preview.differs_from(attempt.preview):
            self.forget()
        if not scene.at_rest(now):
            return BUSY_PAUSE
        if attempt is None or attempt.abandoned or attempt.wanted != wanted:
            self._read(_Attempt(wanted, preview))
        return min(max(STILL_FACTOR * (now - start), STILL_PAUSES[0]), STILL_PAUSES[1])

    def _read(self, attempt: _Attempt) -> None:
        with self._changed:
            if self._wanted is not attempt.wanted:  # YES came first, and its job is reading for itself.
                return
            self._attempt = attempt
        try:
            photo = self._camera().capture(fine=attempt.wanted.fine)
            if self._has_moved(attempt):
                attempt.abandoned = True
            elif not attempt.abandoned:
                attempt.found = photo, attempt.wanted.read(photo, partial(self._report, attempt))
        except (NotWantedError, UnreadableError):
            pass  # The attempt stands, with nothing found, so the same scene is not read over and over.
        finally:
            attempt.done.set()

    def _report(self, attempt: _Attempt, progress: Any) -> None:
        """A table takes a Pi some seconds, and one more list may be pushed in meanwhile. That starts it afresh."""
        if self._wanted is attempt.wanted and time.monotonic() - attempt.looked > STILL_PAUSES[0]:
            if self._has_moved(attempt):
                attempt.abandoned = True
            attempt.looked = time.monotonic()
        if attempt.abandoned:
            raise NotWantedError
        attempt.progress = progress

    def _has_moved(self, attempt: _Attempt) -> bool:
        return self._preview(attempt.wanted).differs_from(attempt.preview)

    def _preview(self, wanted: NextReading) -> Preview:
        from vision.scene import Preview

        return Preview(self._camera().preview(), wanted.area)
