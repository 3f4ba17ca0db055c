"""Rendering the stock phrases when a voice is installed, so that the first evening is as prompt as any other."""

import os
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from queue import SimpleQueue

from device.hardware.natural.cache import ClipCache
from device.hardware.natural.voice import NaturalVoice

MOST_WORKERS = 2
MOST_PHONEMES = 64  # No game needs the memory now, so a long clause can be said in one go.


def render_stock(voice: NaturalVoice, texts: Sequence[str]) -> Generator[str, None, None]:
    """Yields each text once its clip is in the cache. Stopping early loses nothing. Raises WorkerError."""
    clips, idle = ClipCache(voice), SimpleQueue[NaturalVoice]()

    def render(text: str) -> str:
        if not clips.get(text):
            worker = idle.get()
            try:
                clips.put(text, worker.render(text))
            finally:
                idle.put(worker)
        return text

    count = min(MOST_WORKERS, os.cpu_count() or 1)
    with ThreadPoolExecutor(count) as threads, ExitStack() as workers:
        for _ in range(count):
            idle.put(workers.enter_context(closing(NaturalVoice(voice.model, voice.words_per_minute, MOST_PHONEMES))))
        yield from threads.map(render, texts)
