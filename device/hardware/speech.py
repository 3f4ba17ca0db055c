"""Speech and cues for the loop. Phrases are rendered on a thread and played in order; no call here waits."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from device.flow.cues import Cue
from device.hardware.mixer import Mixer
from device.hardware.voice import SpeechError, Voice, speakable
from device.settings import Settings

LOOK_INTERVAL = 10.0  # seconds between looks for a speaker that has been plugged in or pulled out


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self.voice = Voice(settings)
        self._mixer = Mixer(settings)
        self._renderer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="speech")
        self._phrases: deque[Future[bytes]] = deque()
        self._failure = ""
        self._next_look = float("-inf")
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
            self._mixer.play_cue(cue)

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
        if not self.busy and now >= self._next_look:
            self._next_look = now + LOOK_INTERVAL
            self._mixer.follow_cards()
        if self._phrases and self._phrases[0].done() and not self._mixer.busy:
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
            self._mixer.play_phrase(phrase.result())
        except SpeechError as error:
            self._failure = str(error)
        except pygame.error as error:
            self._failure = f"A phrase could not be played ({error})."
        else:
            self._failure = ""
