"""The program that turns a clause into sound with a Piper model.

The model takes eSpeak NG's phonemes. They come from running the `espeak-ng` command: linking its library, or using
Piper's own package, would bring in the GPL.
"""

import os
import re
import subprocess
import textwrap
import unicodedata
from dataclasses import dataclass, field

import msgspec
import numpy as np
from numpy.typing import NDArray

from device.hardware import wav
from device.hardware.allocator import give_back_memory, keep_large_blocks_apart
from device.hardware.natural.library import USUAL, VoiceFiles
from device.hardware.worker import WorkRefusedError, serve

OWN_PACE = 165  # words a minute: taken as the pace at which a model speaks unhurried
# The network's memory grows with the length of what it says. This many keep the worker under 200 MB.
MOST_PHONEMES = 32
LOUDNESS = 0.1  # root mean square, of full scale: about eSpeak NG's, so that a change of voice is none of volume
HIGHEST_PEAK = 0.95
SENTENCE_PAUSE = 0.12  # seconds, beyond the tenth that the model leaves
PHONEMES_TIMEOUT = 10.0  # seconds
# The usual model learnt from long sentences, and garbles a word that stands alone. So that is rendered with more words
# after it, which are cut off at the quietest moment between these many seconds from the end.
RUN_ON = ", and n\u02c8a\u028a ð\u025bn."  # "and now then"
RUN_ON_SECONDS = (0.84, 1.04)
QUIET_SECONDS = 0.01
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
    espeak: Espeak
    phoneme_id_map: dict[str, list[int]]
    inference: Inference = field(default_factory=Inference)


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


def cut_at_quietest(sound: Sound, earliest: int, latest: int, span: int) -> Sound:
    """Ends in the quietest `span` that starts in that range, and fades over it. All three count samples."""
    starts = range(max(earliest, 0), latest, span)
    if not starts:
        return sound
    end = min(starts, key=lambda start: float(np.sum(sound[start : start + span] ** 2)))
    return np.concatenate([sound[:end], sound[end : end + span] * np.linspace(1, 0, span, dtype=np.float32)])


class Synthesiser:
    def __init__(self, setup: tuple[VoiceFiles, int]) -> None:
        self._model, words_per_minute = setup
        keep_large_blocks_apart()  # It saves 25 MB.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # The other cores are for the loop and the readers.
        options.log_severity_level = 4  # Faults are raised, and need not be printed too.
        # Each of these three trades no speed that could be measured for tens of megabytes.
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        try:
            self._config = msgspec.json.decode(self._model.config.read_bytes(), type=Config)
            self._session = onnxruntime.InferenceSession(self._model.network, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors have no nearer common base.
            raise self._broken() from error
        self._stretch = OWN_PACE / words_per_minute

    def __call__(self, clause: str) -> bytes:
        rate = self._config.audio.sample_rate
        pause = np.zeros(round(rate * SENTENCE_PAUSE * self._stretch), np.float32)
        try:
            spoken = phonemes(clause, self._config.espeak.voice)
            most = round(MOST_PHONEMES / max(self._stretch, 1))
            parts = even_parts(spoken, most)
            lone_word = " " not in spoken and len(spoken + RUN_ON) <= most and not spoken.endswith("?")
            say = self._lone_word if lone_word and self._model.name == USUAL else self._sound
            sounds = [say(part) for part in parts]
        except WorkRefusedError:
            raise
        except Exception as error:
            raise self._broken() from error
        if not (sounds and spoken.endswith(",")):
            sounds.append(pause)
        return wav.encode((levelled(np.concatenate(sounds)) * np.iinfo(np.int16).max).astype("<i2").tobytes(), rate)

    def _lone_word(self, spoken: str) -> Sound:
        rate = self._config.audio.sample_rate
        sound = self._sound(spoken[:-1] + RUN_ON, steady=True)
        latest, earliest = (len(sound) - round(rate * seconds * self._stretch) for seconds in RUN_ON_SECONDS)
        word = cut_at_quietest(sound, earliest, latest, round(rate * QUIET_SECONDS))
        return np.concatenate([word, np.zeros(round(rate * SENTENCE_PAUSE), np.float32)])

    def _sound(self, spoken: str, *, steady: bool = False) -> Sound:
        """A `steady` sound has no random variation in its timing."""
        known, inference = self._config.phoneme_id_map, self._config.inference
        symbols = GAP.join([START, *(symbol for symbol in spoken if symbol in known), END])
        ids = [number for symbol in symbols for number in known[symbol]]
        scales = [inference.noise_scale, inference.length_scale * self._stretch, 0 if steady else inference.noise_w]
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
            "sid": np.array([0], np.int64),  # The first speaker, in a model that has several.
        }
        wanted = {each.name: inputs[each.name] for each in self._session.get_inputs()}
        give_back_memory()  # Or what the last run freed adds up to 40 MB to this one's peak.
        sound: Sound = self._session.run(None, wanted)[0].ravel()
        return sound

    def _broken(self) -> WorkRefusedError:
        return WorkRefusedError(f"The voice {self._model.name} is damaged, or is no Piper voice: install it again.")


if __name__ == "__main__":
    serve(Synthesiser)
