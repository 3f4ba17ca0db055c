"""Keeps the natural voice's worker busy: first with what is waiting to be said, then with what may be said soon."""

import logging
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress

from device.hardware.natural import speed
from device.hardware.natural.cache import ClipCache
from device.hardware.natural.voice import NaturalVoice
from device.hardware.worker import WorkerError

logger = logging.getLogger(__name__)

MOST_HINTS = 800  # clips: under half of what the cache holds, so that hints cannot push each other out


class Rehearsal:
    """No call here waits for the worker. Its thread takes one short step at a time, which `tick` chooses."""

    def __init__(self, voice: NaturalVoice) -> None:
        self.voice = voice
        self.executor: Executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="natural voice")
        self.clips = ClipCache(voice)
        self._unsorted: deque[Iterable[str]] = deque(maxlen=MOST_HINTS)
        self._hints: deque[str] = deque()
        self._step: Future[None] | None = None
        self._making_room = False
        self._timed = speed.work_per_second(voice.model.name) is not None

    def hint(self, texts: Iterable[str]) -> None:
        """These go before earlier hints. They are gone through on the thread, so a generator may do slow work."""
        self._unsorted.append(texts)

    def make_room(self, needed: bool) -> None:
        """While it is needed, only what is waiting to be said is rendered."""
        if needed and not self._making_room:
            self._unload()
        self._making_room = needed

    def tick(self, wanted: Iterable[str]) -> None:
        if self.voice.problem or (self._step and not self._step.done()):
            return
        if missing := next((text for text in wanted if not self.clips.get(text)), None):
            self._step = self.executor.submit(self._render, missing)
        elif self._making_room:
            self._unload()
        elif self._unsorted:
            self._step = self.executor.submit(self._sort_hints)
        elif self._hints:
            self._step = self.executor.submit(self._render, self._hints.popleft())
        elif not self._timed:  # The result counts from the next start, so that no game changes its voice.
            self._timed = True
            self._step = self.executor.submit(speed.time_voice, self.voice)

    def close(self) -> None:
        self.executor.shutdown(wait=False)

    def _unload(self) -> None:
        """Swaps the worker for a fresh one, which is ready to speak but takes 100 MB less until it does."""
        if self.voice.is_loaded:
            self.voice.unload()
            self._step = self.executor.submit(self.voice.worker.start)

    def _sort_hints(self) -> None:
        while self._unsorted:
            try:
                new = [text for text in dict.fromkeys(self._unsorted.popleft()) if not self.clips.get(text)]
            except Exception:  # The cost is only that some phrase may be late.
                logger.exception("Some lines could not be got ready")
            else:
                self._hints = deque(list(dict.fromkeys([*new, *self._hints]))[:MOST_HINTS])

    def _render(self, text: str) -> None:
        with suppress(WorkerError):  # The voice counts its failures, and what is still wanted is asked for again.
            if not self.clips.get(text):
                self.clips.put(text, self.voice.render(text))
