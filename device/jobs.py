"""Slow work, off the loop: one job at a time, on one thread."""

import logging
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from device.flow.page import Action, Job
from device.flow.views import Panel
from device.hardware.allocator import give_back_memory
from device.reading.camera import CameraError
from engine.errors import EngineError
from vision.reading import UnreadableError

logger = logging.getLogger(__name__)


@dataclass
class _Run:
    job: Job
    deadline: float
    progress: float | Panel | None = None
    result: Action | None = None


class Jobs:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._run: _Run | None = None
        self._waiting: queue.SimpleQueue[_Run | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="jobs", daemon=True)
        self._thread.start()

    @property
    def progress(self) -> float | Panel | None:
        return self._run.progress if self._run else None

    def follow(self, job: Job | None, now: float) -> None:
        """Run the page's job. Any other is abandoned, and its answer dropped when it comes."""
        if job is None:
            self._run = None
        elif self._run is None or self._run.job is not job:
            self._run = _Run(job, now + job.seconds)
            self._waiting.put(self._run)

    def finished(self, now: float) -> Action | None:
        """What the page does next, once its job has answered or run out of time."""
        run = self._run
        if run is None or (run.result is None and now < run.deadline):
            return None
        self._run = None
        return run.result or partial(run.job.failed, "That took too long. Try again.")

    def close(self) -> None:
        """Give work in OpenCV a moment to end: it aborts the process if Python exits beneath it."""
        self._run = None
        self._waiting.put(None)
        self._thread.join(timeout=5)

    def _work(self) -> None:
        while run := self._waiting.get():
            if run is self._run:
                run.result = _attempt(run)
                self._wake()
                give_back_memory()  # Or the readings' scraps add up to 100 MB over an evening.


def _attempt(run: _Run) -> Action:
    try:
        return partial(run.job.done, run.job.work(partial(setattr, run, "progress")))
    except (CameraError, UnreadableError, EngineError) as error:
        return partial(run.job.failed, str(error))
    except Exception as error:  # One bad photo must not end the evening.
        logger.exception("A job failed")
        return partial(run.job.failed, f"Something went wrong ({type(error).__name__}). The log has the details.")
