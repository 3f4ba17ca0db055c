"""Phrases as WAV data. These calls block, so the loop goes through `Speaker`."""

import subprocess
import tempfile
from pathlib import Path

from device.hardware.worker import RefusedError, Worker, WorkerError
from device.settings import Settings

TIMEOUT = 5.0  # seconds for one phrase
WAV_HEADER = 44  # bytes
LONGEST_PHRASE = 1000  # characters
MARKUP = "[]<>"  # espeak reads [[phonemes]] and <tags>, and Windows' voices read tags


class SpeechError(Exception):
    """Why a phrase could not be spoken, and how to mend it."""


def speakable(text: str) -> str:
    """Users' text without anything that a synthesiser would take as a command, control characters included."""
    plain = "".join(c if c.isprintable() and c not in MARKUP else " " for c in text[:LONGEST_PHRASE])
    return " ".join(plain.split())


class Voice:
    """pyttsx3 in a worker program. When that fails, the espeak-ng command says the phrase and the worker restarts."""

    def __init__(self, settings: Settings) -> None:
        self.problem = ""
        self._rate = settings.sound.words_per_minute
        self.worker = Worker("device.hardware.voice_worker", settings.sound)

    def render(self, text: str) -> bytes:
        phrase = speakable(text) or "."
        try:
            sound = self._ask_worker(phrase)
        except RefusedError as error:
            self.problem = str(error)
        except (WorkerError, OSError) as error:
            if self.worker.closed:
                raise SpeechError("Speech is switched off.") from error
        else:
            self.problem = ""
            return sound
        return self._ask_espeak(phrase)

    def save(self, text: str, path: Path) -> None:
        path.write_bytes(self.render(text))

    def close(self) -> None:
        self.worker.close()

    def _ask_worker(self, phrase: str) -> bytes:
        with tempfile.TemporaryDirectory(prefix="wordwarden-") as folder:
            path = Path(folder, "phrase.wav")
            self.worker.ask((phrase, str(path)), TIMEOUT)
            sound = path.read_bytes()
        if len(sound) <= WAV_HEADER:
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
            raise SpeechError(self.problem or "There is no speech: install espeak-ng.") from error
