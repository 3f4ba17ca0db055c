"""Speech and cues for the loop. Phrases are rendered on threads and played in order; no call here waits."""

import math
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

import pygame

from device.flow.cues import Cue
from device.hardware.mixer import Mixer
from device.hardware.natural.clauses import Clause, clauses
from device.hardware.natural.rehearsal import Rehearsal
from device.hardware.voice import SpeechError, Voice, clip_texts, speakable
from device.settings import Settings

LOOK_INTERVAL = 10.0  # seconds between looks for a speaker that has been plugged in or pulled out
FIRST_LOOK = 3.0  # seconds after a drop-out, by when a USB speaker is usually back


@dataclass
class Phrase:
    """What is still to be said: as clauses for the natural voice, or else whole in the plain one."""

    clauses: deque[Clause] = field(default_factory=deque)
    plain: Future[bytes] | None = None


class Speaker:
    """It keeps to one voice. A clip that is not ready is waited for, unless the natural voice has given up."""

    def __init__(self, settings: Settings) -> None:
        self.voice = Voice(settings)
        self._mixer = Mixer(settings)
        self._renderer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="speech")
        self._rehearsal = Rehearsal(self.voice.natural) if self.voice.natural else None
        self._phrases: deque[Phrase] = deque()
        self._failure = ""
        self._next_look = -math.inf
        self.set_volume(settings.sound.volume)

    @property
    def problem(self) -> str:
        return self._mixer.problem or self._failure or self.voice.problem

    @property
    def busy(self) -> bool:
        return bool(self._phrases) or self._mixer.busy

    def warm_up(self) -> None:
        """Start the voice's worker, which takes seconds, before anything is to be said."""
        (self.voice.natural or self.voice).worker.start()

    def say(self, text: str) -> None:
        """Speak after whatever is sounding or waiting."""
        if not (speakable(text) and self._ready_to_sound()):
            return
        if self._rehearsal and not self._rehearsal.voice.problem:
            self._phrases.append(Phrase(deque(clauses(speakable(text)))))
        else:
            self._phrases.append(Phrase(plain=self._renderer.submit(self.voice.render, text)))

    def prepare(self, phrases: Iterable[str]) -> None:
        """Hint at what may be said soon, likeliest first. The latest hints are rendered first, in idle moments.

        Any clause will do, such as "31 points.", with the punctuation that it will have. Hint a real word exactly as
        a werd, or the delay will give it away.
        """
        if self._rehearsal:
            self._rehearsal.hint(clip_texts(phrases))

    def make_room(self, needed: bool) -> None:
        """Whether other work needs the memory in which the natural voice renders ahead."""
        if self._rehearsal:
            self._rehearsal.make_room(needed)

    def play(self, cue: Cue) -> None:
        """Sound the cue at once, over any speech."""
        if self._ready_to_sound():
            self._mixer.play_cue(cue)

    def hush(self) -> None:
        while self._phrases:
            if plain := self._phrases.pop().plain:
                plain.cancel()
        self._mixer.stop()

    def set_volume(self, percent: int) -> None:
        self.volume = max(0, min(percent, 100))
        self._mixer.set_volume(self.volume)
        if not self.volume:
            self.hush()

    def tick(self, now: float) -> None:
        self._watch_output(now)
        if self._phrases and not self._mixer.busy:
            self._continue(self._phrases[0])
        if self._rehearsal and self._audible:
            self._rehearsal.tick(clause.text for phrase in self._phrases for clause in phrase.clauses)

    def close(self) -> None:
        self.hush()
        self.voice.close()
        self._renderer.shutdown(wait=False)
        if self._rehearsal:
            self._rehearsal.close()
        self._mixer.close()

    @property
    def _audible(self) -> bool:
        return self.volume > 0 and self._mixer.is_open

    def _ready_to_sound(self) -> bool:
        """A speaker that has just come back must not miss this sound for want of a look."""
        if self.volume and not self.busy:
            self._mixer.follow_cards()
        return self._audible

    def _watch_output(self, now: float) -> None:
        if self._mixer.close_if_dropped():
            self._next_look = now + FIRST_LOOK
            self._mixer.follow_cards()
            if not self._mixer.is_open:
                self.hush()
        elif not self.busy and now >= self._next_look:
            self._next_look = now + LOOK_INTERVAL
            self._mixer.follow_cards()

    def _continue(self, phrase: Phrase) -> None:
        if phrase.plain is None:
            self._continue_naturally(phrase)
        elif phrase.plain.done():
            self._phrases.popleft()
            try:
                self._sound(phrase.plain.result())
            except SpeechError as error:
                self._failure = str(error)

    def _continue_naturally(self, phrase: Phrase) -> None:
        """The clips that are ready are played as one sound, so that the loop's timing cannot stretch their pauses."""
        assert self._rehearsal is not None
        if self._rehearsal.voice.problem:
            phrase.plain = self._renderer.submit(self.voice.render, " ".join(each.text for each in phrase.clauses))
            return
        ready = []
        while phrase.clauses and (clip := self._rehearsal.clips.get(phrase.clauses[0].text)):
            ready.append((phrase.clauses.popleft(), clip))
        if not phrase.clauses:
            self._phrases.popleft()
        if ready:
            self._sound(self._rehearsal.voice.join(ready))

    def _sound(self, sound: bytes) -> None:
        try:
            self._mixer.play_phrase(sound)
        except pygame.error as error:
            self._failure = f"A phrase could not be played ({error})."
        else:
            self._failure = ""
