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
MARKUP = "[]<>"  # espeak reads [[phonemes]] and <tags>, and Windows' voices read tags


class SpeechError(Exception):
    """Why a phrase could not be spoken, and how to mend it."""


def speakable(text: str) -> str:
    """Users' text without anything that a synthesiser would take as a command, control characters included."""
    plain = "".join(c if c.isprintable() and c not in MARKUP else " " for c in text[:LONGEST_PHRASE])
    return " ".join(plain.split())


def clip_texts(phrases: Iterable[str]) -> Iterator[str]:
    """What the natural voice must render to say these."""
    return (clause.text for phrase in phrases for clause in clauses(speakable(phrase)))


def _plain_name(settings: Settings, home: Home) -> str:
    """`sound.voice` names one of pyttsx3's voices, unless it names a natural one."""
    wanted = settings.sound.voice
    return PLAIN if wanted in ("auto", *library.OFFERS, *library.models_in(home.voices)) else wanted


class Voice:
    """The natural voice if one is installed, works and is quick enough, and otherwise the plain one.

    That is pyttsx3 in a worker program. When it fails, the espeak-ng command says the phrase and the worker restarts.
    """

    def __init__(self, settings: Settings, home: Home | None = None) -> None:
        home, sound = home or Home.find(), settings.sound
        model = library.chosen(home.voices.absolute(), sound.voice)  # The worker runs in another folder.
        self.remark = speed.why_too_slow(model.name, home.spoken) if model and sound.voice == "auto" else ""
        """Why the plain voice speaks, though a natural one is installed and nothing is wrong."""
        self.natural = NaturalVoice(model, sound.words_per_minute) if model and not self.remark else None
        self._plain_name = _plain_name(settings, home)
        self.name = self.natural.model.name if self.natural else self._plain_name
        """The voice of the last `render`."""
        missing = sound.voice in library.OFFERS and not model
        self._missing = f"The voice {sound.voice} is not installed: run wordwarden voice install." if missing else ""
        self._plain_problem = ""
        self._rate = sound.words_per_minute
        plain = replace(sound, voice="auto" if self._plain_name == PLAIN else self._plain_name)
        self.worker = Worker("device.hardware.voice_worker", plain)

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
            sound = self._ask_worker(phrase)
        except WorkRefusedError as error:
            self._plain_problem = str(error)
        except (WorkerError, OSError) as error:
            if self.worker.closed:
                raise SpeechError("Speech is switched off.") from error
        else:
            self._plain_problem = ""
            return sound
        return self._ask_espeak(phrase)

    def save(self, text: str, path: Path) -> None:
        path.write_bytes(self.render(text))

    def close(self) -> None:
        self.worker.close()
        if self.natural:
            self.natural.close()

    def _ask_worker(self, phrase: str) -> bytes:
        with tempfile.TemporaryDirectory(prefix="wordwarden-") as folder:
            path = Path(folder, "phrase.wav")
            self.worker.ask((phrase, str(path)), TIMEOUT)
            sound = path.read_bytes()
        if len(sound) <= wav.HEADER:
            self.worker.stop()  # It is out of step with espeak, and its next phrase might be the rest of this one.
            raise WorkerError("it wrote no sound")
        return sound

    def _ask_espeak(self, phrase: str) -> bytes:
        try:
            with tempfile.TemporaryDirectory(prefix="wordwarden-") as folder:
                path = Path(folder, "phrase.wav")
                command = ["espeak-ng", "--stdin", "-b", "1", "-s", str(self._rate), "-w", str(path)]
                subprocess.run(command, input=phrase.encode(), capture_output=True, timeout=TIMEOUT, check=True)
                return path.read_bytes()
        except (OSError, subprocess.SubprocessError) as error:
            raise SpeechError(self._plain_problem or "There is no speech: install espeak-ng.") from error
