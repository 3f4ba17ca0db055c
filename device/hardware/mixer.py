"""The one sound output. It stays open between phrases, because HDMI loses the first words while it wakes."""

from __future__ import annotations  # `pygame.mixer` raises when it is missing, even in an annotation.

import io
import math
import os
from array import array
from pathlib import Path

import pygame

from device.flow.cues import Cue
from device.hardware.system import is_raspberry_pi
from device.hardware.tunes import TUNES, Note
from device.settings import Settings

RATE = 22050  # samples a second, as espeak makes them
BUFFER = 1024  # samples: 46 ms
CUE_AMPLITUDE = 12000
CUE_OCTAVE = 0.5  # The tunes are pitched for a buzzer, and shrill on a speaker.
CYCLES_PER_BLOCK = 8
SOUND_CARDS = Path("/proc/asound")


def playback_cards(folder: Path = SOUND_CARDS) -> list[str]:
    """The names of the ALSA cards that can play, which leaves out a webcam's microphone."""
    cards = (card for card in sorted(folder.glob("card[0-9]*")) if any(card.glob("pcm*p")))
    try:
        return [(card / "id").read_text().strip() for card in cards]
    except OSError:  # One was pulled out just now.
        return []


def best_card(names: list[str]) -> str | None:
    """A speaker that someone plugged in comes before the Pi's own outputs, which are listed whether used or not."""
    return min(names, key=lambda name: (name.startswith("vc4hdmi"), name == "Headphones"), default=None)


def samples(note: Note) -> bytes:
    """One note, as a few cycles repeated: quick enough, without numpy, to make when it is first played."""
    length = round(note.seconds * RATE)
    if not note.hertz:
        return bytes(2 * length)
    block = round(CYCLES_PER_BLOCK * RATE / (note.hertz * CUE_OCTAVE))
    wave = [CUE_AMPLITUDE * math.sin(math.tau * CYCLES_PER_BLOCK * i / block) for i in range(block)]
    steady = array("h", map(round, wave))
    fading = array("h", (round(value * (1 - i / block)) for i, value in enumerate(wave)))
    return (steady * max(round(length / block) - 1, 0) + fading).tobytes()


class Mixer:
    """Plays one phrase and one cue at a time. With no sound card it plays nothing, and says so in `problem`."""

    def __init__(self, settings: Settings) -> None:
        self.problem = ""
        self._card = settings.sound.card
        self._gain = 1.0
        self._cues: dict[Cue, pygame.mixer.Sound] = {}
        self._channels: list[pygame.mixer.Channel] = []
        self._open(playback_cards())

    @property
    def is_open(self) -> bool:
        return bool(self._channels) and pygame.mixer.get_init() is not None

    @property
    def busy(self) -> bool:
        return self.is_open and any(channel.get_busy() for channel in self._channels)

    def follow_cards(self) -> None:
        """Open the output again if the cards have changed, or if one would not open, like a television that was off."""
        cards = playback_cards()
        if cards != self._cards or (cards and not self.is_open):
            self.close()
            self._open(cards)

    def play_phrase(self, wav: bytes) -> None:
        self._play(self._channels[0], pygame.mixer.Sound(file=io.BytesIO(wav)))

    def play_cue(self, cue: Cue) -> None:
        if cue not in self._cues:
            self._cues[cue] = pygame.mixer.Sound(buffer=b"".join(map(samples, TUNES[cue])))
        self._play(self._channels[1], self._cues[cue])

    def set_volume(self, percent: int) -> None:
        self._gain = (percent / 100) ** 1.5  # Ears hear ratios, so the quiet end needs finer steps.
        if self.is_open:
            for channel in self._channels:
                channel.set_volume(self._gain)

    def stop(self) -> None:
        if self.is_open:
            pygame.mixer.stop()

    def close(self) -> None:
        if self.is_open:
            pygame.mixer.quit()
        self._cues, self._channels = {}, []

    def _open(self, cards: list[str]) -> None:
        self._cards = cards
        if self._card != "auto":
            os.environ["ALSA_CARD"] = self._card
        elif is_raspberry_pi() and (card := best_card(cards)):
            os.environ["ALSA_CARD"] = card
        try:
            pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            advice = "plug in a speaker" if self._card == "auto" else "check sound.card in the settings"
            self.problem = f"There is no sound: {advice}."
        else:
            self.problem = ""
            self._channels = [pygame.mixer.Channel(0), pygame.mixer.Channel(1)]

    def _play(self, channel: pygame.mixer.Channel, sound: pygame.mixer.Sound) -> None:
        if sound.get_length() > 0:  # pygame-ce 2.5.8 corrupts its memory when asked to play an empty sound.
            channel.play(sound)
            channel.set_volume(self._gain)  # Playing resets it.
