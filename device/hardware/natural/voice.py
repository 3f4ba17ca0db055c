"""Clips as WAV data, from the worker that runs the model. These calls block."""

from collections.abc import Sequence
from dataclasses import dataclass

from device.hardware import wav
from device.hardware.natural.clauses import Clause
from device.hardware.natural.library import VoiceFiles
from device.hardware.worker import Worker, WorkerError, WorkRefusedError

TIMEOUT = 20.0  # seconds for the longest clause, on a slow Pi that is also reading a photo
MOST_FAILURES = 3  # in a row. Each new worker costs seconds of a core.
OWN_PACE = 165  # words a minute: taken as the pace at which a model speaks unhurried
# The network needs over 1 MB for each phoneme that it says in one go, so longer clauses are said in parts.
PHONEMES_IN_PLAY = 32


@dataclass(frozen=True)
class Setup:
    """What the worker is started with."""

    model: VoiceFiles
    stretch: float
    """How much longer than usual everything takes to say."""
    most_phonemes: int = PHONEMES_IN_PLAY


class NaturalVoice:
    def __init__(self, model: VoiceFiles, words_per_minute: int, most_phonemes: int = PHONEMES_IN_PLAY) -> None:
        self.model, self.words_per_minute = model, words_per_minute
        self.problem = ""
        """Why it has given up, until the next start."""
        self._stretch = OWN_PACE / words_per_minute
        self.worker = Worker("device.hardware.natural.synthesiser", Setup(model, self._stretch, most_phonemes))
        self._failures = 0
        self.is_loaded = False
        """The model's weights are in memory, as they are from the first clip on."""

    def render(self, text: str) -> bytes:
        """A clause's clip, with no silence at either end. Raises WorkerError."""
        return self.render_timed(text)[0]

    def render_timed(self, text: str) -> tuple[bytes, float]:
        """With the seconds of processor time that it took, which other programs' work does not add to."""
        if self.problem:
            raise WorkRefusedError(self.problem)
        self.is_loaded = True
        try:
            timed: tuple[bytes, float] = self.worker.ask(text, TIMEOUT)
        except WorkRefusedError as error:
            self.problem = str(error)
            raise
        except WorkerError as error:
            if self.is_loaded:  # Otherwise it was stopped on purpose.
                self._failures += 1
            if self._failures >= MOST_FAILURES and not self.worker.closed:
                self.problem = f"The natural voice keeps failing ({error}), so the plain one speaks."
            raise
        self._failures = 0
        return timed

    def unload(self) -> None:
        """Gives back the worker's memory at once. A clip that is being rendered raises WorkerError."""
        self.is_loaded = False
        self.worker.stop()

    def join(self, clips: Sequence[tuple[Clause, bytes]]) -> bytes:
        return wav.joined([(clip, clause.pause * self._stretch) for clause, clip in clips])

    def close(self) -> None:
        self.worker.close()
