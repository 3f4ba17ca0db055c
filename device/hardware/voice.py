"""Phrases as WAV data. These calls block, so the loop goes through `Speaker`."""

import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from device.hardware import wav
from device.hardware.natural import library, speed
from device.hardware.natural.clauses import clauses
from device.hardware.natural.voice import NaturalVoice
from device.hardware.worker import Worker, WorkerError, WorkRefusedError
from device.home import Home
from device.settings import Settings

PLAIN = "pyttsx3"
TIMEOUT = 5.0  # seconds for one phrase
LONGEST_PHRASE = 1000  # characters
MARKUP = "[]<>"  # espeak reads [[phonemes]] and <tags>


class SpeechError(Exception):
    """Why a phrase could not be spoken, and how to mend it."""


def speakable(text: str) -> str:
    """Users' text without anything that a synthesiser would take as a command, control characters included."""
    plain = "".join(c if c.isprintable() and c not in MARKUP else " " for c in text[:LONGEST_PHRASE])
    return " ".join(plain.split())


def clip_texts(phrases: Iterable[str]) -> Iterator[str]:
    """What the natural voice must render to say these."""
    return (clause.text for phrase in phrases for clause in clauses(speakable(phrase)))


class Voice:
    """The natural voice if one is installed, works and is quick enough, and otherwise the plain one.

    That is pyttsx3 in a worker program. When it fails, the espeak-ng command says the phrase and the worker restarts.
    """

    def __init__(self, settings: Settings) -> None:
        sound = settings.sound
        model = library.chosen(Home.find().voices, sound.voice)
        self.remark = speed.why_too_slow(model.name) if model and sound.voice == "auto" else ""
        """Why the plain voice speaks, though a natural one is installed and nothing is wrong."""
        self.natural = NaturalVoice(model, sound.words_per_minute) if model and not self.remark else None
        missing = sound.voice == library.USUAL and not model
        self._missing = f"The voice {sound.voice} is not installed: run wordwarden voice install." if missing else ""
        # Any other name is that of one of pyttsx3's voices.
        self._plain = replace(sound, voice="auto") if model or missing or sound.voice == PLAIN else sound
        self._plain_name, self._plain_problem = PLAIN if self._plain.voice == "auto" else sound.voice, ""
        self.worker = Worker("device.hardware.voice_worker", self._plain)
        self.name = self.natural.model.name if self.natural else self._plain_name
        """The voice of the last `render`."""

    @property
    def problem(self) -> str:
        return self._plain_problem or (self.natural.problem if self.natural else self._missing)

    def render(self, text: str) -> bytes:
        if natural := self.natural:
            with suppress(WorkerError):
                sound = natural.join([(each, natural.render(each.text)) for each in clauses(speakable(text) or ".")])
                self.name = natural.model.name
                return sound
        sound = self.render_plain(text)
        self.name = PLAIN if self._plain_problem else self._plain_name
        return sound

    def render_plain(self, text: str) -> bytes:
        phrase = speakable(text) or "."
        try:
            with tempfile.TemporaryDirectory(prefix="wordwarden-") as folder:
                path = Path(folder, "phrase.wav")
                if not self._worker_writes(phrase, path):
                    command = ["espeak-ng", "--stdin", "-b1", f"-s{self._plain.words_per_minute}", f"-w{path}"]
                    subprocess.run(command, input=phrase.encode(), capture_output=True, timeout=TIMEOUT, check=True)
                return path.read_bytes()
        except (OSError, subprocess.SubprocessError) as error:
            raise SpeechError(self._plain_problem or "There is no speech: install espeak-ng.") from error

    def save(self, text: str, path: Path) -> None:
        path.write_bytes(self.render(text))

    def close(self) -> None:
        self.worker.close()
        if self.natural:
            self.natural.close()

    def _worker_writes(self, phrase: str, path: Path) -> bool:
        try:
            self.worker.ask((phrase, str(path)), TIMEOUT)
            if path.stat().st_size > wav.HEADER:
                self._plain_problem = ""
                return True
        except WorkRefusedError as error:
            self._plain_problem = str(error)
        except (WorkerError, OSError) as error:
            if self.worker.closed:
                raise SpeechError("Speech is switched off.") from error
        self.worker.stop()  # If it wrote nothing, it is out of step, and its next phrase might be the rest of this one.
        return False
