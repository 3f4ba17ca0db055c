"""The program that turns phrases into sound files with pyttsx3. It never plays them: pyttsx3 cannot be interrupted."""

import threading
import time

from device.hardware.worker import WorkRefusedError, serve
from device.settings import SoundSettings

ATTEMPTS = 3
SETTLE_TIME = 0.02  # seconds; pyttsx3 reports a phrase finished just before it is ready for the next


class PlainSynthesiser:
    def __init__(self, settings: SoundSettings) -> None:
        self._finished = threading.Event()
        self._cancelled = False
        self._errors: list[Exception] = []
        try:
            import pyttsx3

            self._engine = pyttsx3.init()
        except (ImportError, OSError, RuntimeError, ValueError) as error:
            raise WorkRefusedError("There is no speech: install espeak-ng.") from error
        self._engine.connect("finished-utterance", self._ended)
        self._engine.connect("error", self._failed)
        self._engine.setProperty("rate", settings.words_per_minute)
        if settings.voice != "auto":
            self._engine.setProperty("voice", settings.voice)

    def __call__(self, request: tuple[str, str]) -> None:
        # If espeak's thread is still astir, pyttsx3 cancels the new phrase and leaves its file empty or short.
        for _ in range(ATTEMPTS):
            if self._render(*request):
                break
        if self._errors:
            raise WorkRefusedError('The voice did not work: try "auto" for sound.voice in the settings.')

    def _render(self, text: str, path: str) -> bool:
        self._cancelled = False
        self._finished.clear()
        self._engine.save_to_file(text, path)
        self._engine.runAndWait()  # It can return before the file exists.
        self._finished.wait()
        time.sleep(SETTLE_TIME)
        return not self._cancelled

    def _ended(self, completed: bool, **_: object) -> None:
        self._cancelled |= not completed
        self._finished.set()

    def _failed(self, exception: Exception, **_: object) -> None:
        self._errors.append(exception)
        self._finished.set()


if __name__ == "__main__":
    serve(PlainSynthesiser)
