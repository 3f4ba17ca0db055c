"""The one sound output. It stays open between phrases, because HDMI loses the first words while it wakes."""

from __future__ import annotations  # `pygame.mixer` raises when it is missing, even in an annotation.

import ctypes
import io
import math
import os
from array import array
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame

from device.flow.cues import Cue
from device.hardware.system import is_raspberry_pi, read
from device.hardware.tunes import TUNES, Note
from device.settings import Settings

RATE = 22050  # samples a second, as espeak makes them
BUFFER = 1024  # samples: 46 ms
CUE_AMPLITUDE = 12000
CUE_OCTAVE = 0.5  # The tunes are pitched for a buzzer, and shrill on a speaker.
CYCLES_PER_BLOCK = 8
SOUND_CARDS = Path("/proc/asound")
HDMI = "vc4hdmi"  # and the socket's number
SECOND_CHANCES = 3  # for a speaker that is listed but does not open: udev grants access to it a moment later
SDL_DEVICES = range(1, 17)  # the numbers that SDL gives to open outputs
SDL_STOPPED = 0


def playback_cards(folder: Path = SOUND_CARDS) -> list[str]:
    """The names of the ALSA cards that can play, which leaves out a webcam's microphone."""
    return [read(card / "id") for card in sorted(folder.glob("card[0-9]*")) if any(card.glob("pcm*p"))]


def by_preference(names: list[str]) -> list[str]:
    """A speaker that someone plugged in comes before the Pi's own outputs, which are listed whether used or not."""
    return sorted(names, key=lambda name: (name.startswith(HDMI), name == "Headphones"))


def output_has_stopped() -> bool:
    """When a card fails, SDL goes on taking sound and plays none of it, until the output is opened again."""
    if pygame.display.get_init() and pygame.event.get(pygame.AUDIODEVICEREMOVED, pump=False):
        return True
    status = _sdl_device_status()  # With no display there are no events.
    return status is not None and all(status(device) == SDL_STOPPED for device in SDL_DEVICES)


@cache
def _sdl_device_status() -> Callable[[int], int] | None:
    """pygame does not wrap this call, but its mixer is linked to the SDL that has it."""
    try:
        return ctypes.CDLL(pygame.mixer.__file__).SDL_GetAudioDeviceStatus
    except (OSError, AttributeError):
        return None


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


def _opens(card: str | None) -> bool:
    if card:
        os.environ["ALSA_CARD"] = card
    try:
        pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    if pygame.display.get_init():
        pygame.event.clear(pygame.AUDIODEVICEREMOVED, pump=False)  # Any that is waiting was about the last output.
    return True


class Mixer:
    """Plays one phrase and one cue at a time. With no sound card it plays nothing, and says so in `problem`."""

    def __init__(self, settings: Settings) -> None:
        self.problem = ""
        self._card = settings.sound.card
        self._gain = 1.0
        self._cues: dict[Cue, pygame.mixer.Sound] = {}
        self._channels: list[pygame.mixer.Channel] = []
        self._dropped = self._passed_over_speaker = False
        self._second_chances = SECOND_CHANCES
        self._open(playback_cards())

    @property
    def is_open(self) -> bool:
        return bool(self._channels) and pygame.mixer.get_init() is not None

    @property
    def busy(self) -> bool:
        return self.is_open and any(channel.get_busy() for channel in self._channels)

    def follow_cards(self) -> None:
        """Open the output again if the cards have changed, or if one would not open, like a television that was off."""
        self.close_if_dropped()
        cards = playback_cards()
        if cards != self._cards:
            self._second_chances = SECOND_CHANCES
        elif self.is_open and self._passed_over_speaker and self._second_chances:
            self._second_chances -= 1
        elif self.is_open or not (cards or self._dropped):
            return
        self.close()
        self._open(cards)

    def close_if_dropped(self) -> bool:
        """Whether the card has just stopped taking sound, as a USB one does when its power dips."""
        if not (self.is_open and output_has_stopped()):
            return False
        self.close()
        self._dropped, self._second_chances = True, SECOND_CHANCES
        self.problem = "The sound has stopped: check the speaker's cable."
        return True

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
        """Take the best card that opens. An HDMI socket with no screen in it does not."""
        self._cards = cards
        choices: list[str | None] = [None]  # The system's default.
        if self._card != "auto":
            choices = [self._card]
        elif is_raspberry_pi() and cards:
            choices = [*by_preference(cards)]
        for card in choices:
            if _opens(card):
                self._passed_over_speaker = card != choices[0] and not str(choices[0]).startswith(HDMI)
                self._channels = [pygame.mixer.Channel(0), pygame.mixer.Channel(1)]
                self.problem, self._dropped = "", False
                return
        if not self._dropped:
            advice = "plug in a speaker" if self._card == "auto" else "check sound.card in the settings"
            self.problem = f"There is no sound: {advice}."

    def _play(self, channel: pygame.mixer.Channel, sound: pygame.mixer.Sound) -> None:
        if sound.get_length() > 0:  # pygame-ce 2.5.8 corrupts its memory when asked to play an empty sound.
            channel.play(sound)
            channel.set_volume(self._gain)  # Playing resets it.
