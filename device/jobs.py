"""Slow work, off the loop: one job at a time, on one thread. A thread that hangs is left behind for a new one."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from device.flow.page import Action, Job, Progress
from device.flow.views import Panel
from device.reading.ahead import NotWantedError
from device.reading.camera import CameraError
from engine.errors import EngineError
from vision.allocator import give_back_memory
from vision.reading import UnreadableError

logger = logging.getLogger(__name__)


LONGEST_QUEUE = 3.0  # seconds that a job waits for an abandoned one to end


@dataclass
class _Run:
    job: Job
    deadline: float
    waiting_since: float | None
    """In real time, which is what the thread lives in. None once it has a thread."""
    progress: float | Panel | None = None
    result: Action | None = None


class Jobs:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._run: _Run | None = None
        self._waiting: queue.SimpleQueue[_Run | None] = queue.SimpleQueue()
        self._start_thread()

    @property
    def progress(self) -> float | Panel | None:
        return self._run.progress if self._run else None

    def follow(self, job: Job | None, now: float) -> None:
        """Run the page's job. Any other is abandoned, and its answer dropped when it comes."""
        if job is None:
            self._run = None
        elif self._run is None or self._run.job is not job:
            self._run = _Run(job, now + job.seconds, time.monotonic())
            self._waiting.put(self._run)
        elif (since := self._run.waiting_since) and time.monotonic() - since > LONGEST_QUEUE:
            self._run.waiting_since = None
            self._start_thread()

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

    def _start_thread(self) -> None:
        self._thread = threading.Thread(target=self._work, name="jobs", daemon=True)
        self._thread.start()

    def _work(self) -> None:
        while self._thread is threading.current_thread() and (run := self._waiting.get()):
            if run is self._run:
                run.waiting_since = None
                run.result = _attempt(run.job, partial(self._report, run))
                self._wake()
                give_back_memory()  # Or the readings' scraps add up to 100 MB over an evening.

    def _report(self, run: _Run, progress: float | Panel) -> None:
        """An abandoned job stops here, so that two readings seldom share a Pi's memory."""
        if run is not self._run:
            raise NotWantedError
        run.progress = progress


def _attempt(job: Job, progress: Progress) -> Action:
    try:
        return partial(job.done, job.work(progress))
    except (NotWantedError, CameraError, UnreadableError, EngineError) as error:
        return partial(job.failed, str(error))
    except Exception as error:  # One bad photo must not end the evening.
        logger.exception("A job failed")
        return partial(job.failed, f"Something went wrong ({type(error).__name__}). The log has the details.")
