"""Clauses as WAV data, from the worker that runs the model. These calls block."""

from device.hardware.natural.library import VoiceFiles
from device.hardware.worker import Worker, WorkerError, WorkRefusedError

TIMEOUT = 30.0  # seconds for the longest clause, on a slow Pi that is also reading a photo
MOST_FAILURES = 3  # in a row. Each new worker costs seconds of a core.


class NaturalVoice:
    def __init__(self, model: VoiceFiles, words_per_minute: int) -> None:
        self.model, self.words_per_minute = model, words_per_minute
        self.problem = ""
        """Why it has given up, until the next start."""
        self.worker = Worker("device.hardware.natural.synthesiser", (model, words_per_minute))
        self._failures = 0

    def render(self, clause: str) -> bytes:
        """Raises WorkerError."""
        if self.problem:
            raise WorkRefusedError(self.problem)
        try:
            sound: bytes = self.worker.ask(clause, TIMEOUT)
        except WorkRefusedError as error:
            self.problem = str(error)
            raise
        except WorkerError as error:
            self._failures += 1
            if self._failures >= MOST_FAILURES and not self.worker.closed:
                self.problem = f"The natural voice keeps failing ({error}), so the plain one speaks."
            raise
        self._failures = 0
        return sound

    def close(self) -> None:
        self.worker.close()
