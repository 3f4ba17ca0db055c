"""The program that turns a clause into sound with a Piper model.

The model takes eSpeak NG's phonemes. They come from running the `espeak-ng` command: linking its library, or using
Piper's own package, would bring in the GPL.
"""

import os
import re
import subprocess
import textwrap
import time
import unicodedata
from dataclasses import dataclass, field

import msgspec
import numpy as np
from numpy.typing import NDArray

from device.hardware import system, wav
from device.hardware.natural.library import USUAL
from device.hardware.natural.network import Network
from device.hardware.natural.voice import Setup
from device.hardware.worker import WorkRefusedError, serve

LOUDNESS = 0.11  # root mean square, of full scale: about eSpeak NG's, so that a change of voice is none of volume
HIGHEST_PEAK = 0.95
SILENCE = 0.015  # of a clip's peak. The F of "four" and the S of "points" are louder than this.
MARGIN = 0.025  # seconds kept at each end of a clip, over which it fades
PHONEMES_TIMEOUT = 10.0  # seconds
# The usual model learnt from long sentences, and garbles a word that stands alone. So that is rendered with "to" after
# it, which is cut off in the silence of its T. That lies between these many seconds from the end.
RUN_ON = ", tə"
RUN_ON_SECONDS = (0.3, 0.46)
QUIET_SECONDS = 0.01
# It also swallows a consonant that touches the punctuation, as in "Over to Meg.", unless a space is put between them.
_AFTER_LAST_CONSONANT = re.compile(r"(?<=[bdfhjklmnpstvwzðŋ\u0261ɹʃʒθ])(?=[.!?,;:]$)")
USUAL_NOISE = 0.33  # Half the random variation that its makers chose, with which names are made out more often.
START, GAP, END = "^", "_", "$"
_CHANGE_OF_LANGUAGE = re.compile(r"\([a-z-]+\)")

Sound = NDArray[np.float32]


@dataclass(frozen=True)
class Audio:
    sample_rate: int


@dataclass(frozen=True)
class Espeak:
    voice: str


@dataclass(frozen=True)
class Inference:
    noise_scale: float = 0.667
    length_scale: float = 1.0
    noise_w: float = 0.8


@dataclass(frozen=True)
class Config:
    """The part of a model's JSON file that is needed."""

    audio: Audio
    phoneme_id_map: dict[str, list[int]]
    phoneme_type: str = "espeak"
    espeak: Espeak = Espeak("en")
    vowel_clusters: list[list[str]] | None = None
    """Runs of phonemes that the model takes as one."""
    default_speaker_id: int = 0
    inference: Inference = field(default_factory=Inference)

    def ids(self, spoken: str) -> list[int]:
        """What the network takes. Phonemes that it does not know are left out."""
        clusters = sorted(map("".join, self.vowel_clusters or ()), key=len, reverse=True)
        symbols = re.findall("|".join([*map(re.escape, clusters), "."]), spoken)
        known = [symbol for symbol in symbols if symbol in self.phoneme_id_map]
        spaced = [*(each for symbol in (START, *known) for each in (symbol, GAP)), END]
        return [number for symbol in spaced for number in self.phoneme_id_map[symbol]]


def phonemes(clause: str, language: str) -> str:
    """In IPA, and ending in the clause's punctuation, which gives the model its tune."""
    command = ["espeak-ng", "-q", "--ipa", "--stdin", "-b", "1", "-v", language]
    try:
        done = subprocess.run(command, input=clause.encode(), capture_output=True, timeout=PHONEMES_TIMEOUT, check=True)
    except OSError as error:
        raise WorkRefusedError("There is no speech: install espeak-ng.") from error
    words = _CHANGE_OF_LANGUAGE.sub("", done.stdout.decode(errors="replace")).split()
    ending = clause[-1] if clause.endswith(tuple("!?,;:")) else "."
    return unicodedata.normalize("NFD", " ".join(words)) + ending if words else ""


def even_parts(text: str, longest: int) -> list[str]:
    """As few parts as will do, broken between words, with no stub at the end."""
    fewest = len(textwrap.wrap(text, longest))
    tries = (textwrap.wrap(text, width, break_long_words=width == longest) for width in range(1, longest + 1))
    return next(parts for parts in tries if len(parts) <= fewest and all(len(part) <= longest for part in parts))


def levelled(sound: Sound) -> Sound:
    """The model's loudness wanders from one clause to the next."""
    if not sound.any():
        return sound
    gain = min(LOUDNESS / float(np.sqrt(np.mean(sound**2))), HIGHEST_PEAK / float(np.abs(sound).max()))
    return sound * np.float32(gain)


def trimmed(sound: Sound, margin: int) -> Sound:
    """Without the silence at its ends, whose length wanders, so that each pause can be made to measure."""
    heard = np.flatnonzero(np.abs(sound) > SILENCE * np.abs(sound).max(initial=0))
    if not len(heard):
        return sound
    kept = np.pad(sound, margin)[heard[0] : heard[-1] + 2 * margin + 1]
    fade = np.linspace(0, 1, margin, dtype=np.float32)
    kept[:margin] *= fade
    kept[-margin:] *= fade[::-1]
    return kept


def cut_at_quietest(sound: Sound, earliest: int, latest: int, span: int) -> Sound:
    """Ends in the quietest `span` that starts in that range, and fades over it. All three count samples."""
    starts = range(max(earliest, 0), latest, span)
    if not starts:
        return sound
    end = min(starts, key=lambda start: float(np.sum(sound[start : start + span] ** 2)))
    return np.concatenate([sound[:end], sound[end : end + span] * np.linspace(1, 0, span, dtype=np.float32)])


def _processor_seconds() -> float:
    """This thread's, which works for as long as any other does, and those of espeak-ng."""
    times = os.times()
    return time.thread_time() + times.children_user + times.children_system


class Synthesiser:
    def __init__(self, setup: Setup) -> None:
        self._model, self._stretch = setup.model, setup.stretch
        self._most_phonemes = round(setup.most_phonemes / max(setup.stretch, 1))
        try:
            self._config = msgspec.json.decode(self._model.config.read_bytes(), type=Config)
        except (OSError, msgspec.DecodeError) as error:
            raise self._broken() from error
        # The other kinds are for other languages, or read letters and would drop the digits of every score.
        if (kind := self._config.phoneme_type) != "espeak":
            raise WorkRefusedError(
                f'The voice {self._model.name} has the phoneme_type "{kind[:20]}": choose a voice that has "espeak".'
            )
        self._rate = self._config.audio.sample_rate
        try:
            self._network = Network(self._model)
        except Exception as error:
            raise self._broken() from error

    def __call__(self, clause: str) -> tuple[bytes, float]:
        """The clip, and the seconds of processor time that it took."""
        start = _processor_seconds()
        try:
            parts = even_parts(phonemes(clause, self._config.espeak.voice), self._most_phonemes)
            sounds = [trimmed(self._clearly(part), round(self._rate * MARGIN)) for part in parts]
        except WorkRefusedError:
            raise
        except Exception as error:
            raise self._broken() from error
        sound = levelled(np.concatenate([*sounds, np.zeros(1, np.float32)]))  # Some text has no sound at all.
        frames = (sound * np.iinfo(np.int16).max).astype("<i2").tobytes()
        return wav.encode(frames, self._rate), _processor_seconds() - start

    def _clearly(self, spoken: str) -> Sound:
        if self._model.name != USUAL:
            return self._sound(spoken)
        if " " in spoken or not spoken.endswith(tuple(".!,;:")):
            return self._sound(_AFTER_LAST_CONSONANT.sub(" ", spoken))
        sound = self._sound(spoken[:-1] + RUN_ON, steady=True)
        latest, earliest = (len(sound) - round(self._rate * seconds * self._stretch) for seconds in RUN_ON_SECONDS)
        return cut_at_quietest(sound, earliest, latest, round(self._rate * QUIET_SECONDS))

    def _sound(self, spoken: str, *, steady: bool = False) -> Sound:
        """A `steady` sound has no random variation in its timing."""
        ids, inference = self._config.ids(spoken), self._config.inference
        noise = USUAL_NOISE if self._model.name == USUAL else inference.noise_scale
        scales = [noise, inference.length_scale * self._stretch, 0 if steady else inference.noise_w]
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
            "sid": np.array([self._config.default_speaker_id], np.int64),  # Only a model with several takes it.
        }
        sound: Sound = self._network(inputs)
        return sound

    def _broken(self) -> WorkRefusedError:
        return WorkRefusedError(f"The voice {self._model.name} is damaged, or is no Piper voice: install it again.")


if __name__ == "__main__":
    system.give_way(system.SPARE_TIME)  # The loop and the readers go first.
    serve(Synthesiser)
