"""Speech and cues for the loop. Phrases are rendered on a thread and played in order; no call here waits."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from device.flow.cues import Cue
from device.hardware.mixer import Mixer
from device.hardware.voice import SpeechError, Voice, speakable
from device.settings import Settings

REOPEN_INTERVAL = 15.0  # seconds between looks for a speaker that was plugged in late
OVERRUN = 2.0  # seconds that a sound may outlast its length before the output counts as stuck


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self.voice = Voice(settings)
        self._mixer = Mixer(settings)
        self._renderer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="speech")
        self._phrases: deque[Future[bytes]] = deque()
        self._failure = ""
        self._now = self._stuck_at = 0.0
        self._reopen_at: float | None = None
        self.volume = 0
        self.set_volume(settings.sound.volume)

    @property
    def problem(self) -> str:
        return self._mixer.problem or self._failure or self.voice.problem

    @property
    def busy(self) -> bool:
        return bool(self._phrases) or self._mixer.busy

    def say(self, text: str) -> None:
        """Speak after whatever is sounding or waiting."""
        if self._audible and speakable(text):
            self._phrases.append(self._renderer.submit(self.voice.render, text))

    def play(self, cue: Cue) -> None:
        """Sound the cue at once, over any speech."""
        if self._audible:
            self._expect(self._mixer.play_cue(cue))

    def hush(self) -> None:
        while self._phrases:
            self._phrases.pop().cancel()
        self._mixer.stop()

    def set_volume(self, percent: int) -> None:
        self.volume = max(0, min(percent, 100))
        self._mixer.set_volume(self.volume)
        if not self.volume:
            self.hush()

    def tick(self, now: float) -> None:
        self._now = now
        if not self._mixer.is_open:
            self._look_for_speaker()
        elif self._mixer.busy:
            if now > self._stuck_at:
                self._mixer.stop()
        elif self._phrases and self._phrases[0].done():
            self._speak(self._phrases.popleft())

    def close(self) -> None:
        self.hush()
        self.voice.close()
        self._renderer.shutdown(wait=False)
        self._mixer.close()

    @property
    def _audible(self) -> bool:
        return self.volume > 0 and self._mixer.is_open

    def _speak(self, phrase: Future[bytes]) -> None:
        try:
            self._expect(self._mixer.play_phrase(phrase.result()))
        except SpeechError as error:
            self._failure = str(error)
        except pygame.error as error:
            self._failure = f"A phrase could not be played ({error})."
        else:
            self._failure = ""

    def _expect(self, seconds: float) -> None:
        self._stuck_at = max(self._stuck_at, self._now + seconds + OVERRUN)

    def _look_for_speaker(self) -> None:
        if self._reopen_at is not None and self._now < self._reopen_at:
            return
        self._reopen_at = self._now + REOPEN_INTERVAL
        self._mixer.open()
