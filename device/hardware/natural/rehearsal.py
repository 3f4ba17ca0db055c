"""Keeps the natural voice's worker busy: first with what is waiting to be said, then with what may be said soon."""

from collections import deque
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from device.hardware.natural.cache import ClauseCache
from device.hardware.natural.voice import NaturalVoice
from device.hardware.worker import WorkerError

MOST_HINTS = 600  # clauses: under half of what the cache holds, so that hints cannot push each other out
HINTS_PER_TICK = 4  # Looking one up may read the card, and the loop must not wait for long.


class Rehearsal:
    """No call here waits for the worker."""

    def __init__(self, voice: NaturalVoice, folder: Path) -> None:
        self.voice = voice
        self.executor: Executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="natural voice")
        self._cache = ClauseCache(folder, _maker(voice))
        self._hints: deque[str] = deque()
        self._rendering: Future[None] | None = None
        self._started = False

    def sound(self, clause: str) -> bytes | None:
        """If it is ready."""
        return self._cache.get(clause)

    def hint(self, clauses: Sequence[str]) -> None:
        """These go before earlier hints, the oldest of which are dropped."""
        self._hints = deque(list(dict.fromkeys([*clauses, *self._hints]))[:MOST_HINTS])

    def tick(self, wanted: Iterable[str]) -> None:
        if self.voice.problem or (self._rendering and not self._rendering.done()):
            return
        if not self._started:  # Loading the model takes seconds, so it begins before anything is said.
            self._started = True
            self.voice.worker.start()
        if clause := next((clause for clause in wanted if not self.sound(clause)), None) or self._next_hint():
            self._rendering = self.executor.submit(self._render, clause)

    def close(self) -> None:
        self.executor.shutdown(wait=False)

    def _next_hint(self) -> str | None:
        for _ in range(min(HINTS_PER_TICK, len(self._hints))):
            if not self.sound(clause := self._hints.popleft()):
                return clause
        return None

    def _render(self, clause: str) -> None:
        with suppress(WorkerError):  # The voice counts its failures, and a phrase that is kept waiting goes plain.
            self._cache.put(clause, self.voice.render(clause))


def _maker(voice: NaturalVoice) -> str:
    """A model that is installed afresh under its old name has a new time."""
    try:
        installed = voice.model.network.stat().st_mtime_ns
    except OSError:
        installed = 0
    return f"{voice.model.name} {installed} {voice.words_per_minute}"
