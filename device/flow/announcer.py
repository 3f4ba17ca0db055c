"""What the device is about to say and sound. The loop plays it after the step, so only once that has been saved."""

from device.flow.cues import Cue
from device.flow.effects import Effect, Say
from engine.words.lexicon import Lexicon


class Announcer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._waiting: list[Effect] = []

    def add(self, effect: Effect) -> None:
        self._waiting.append(effect)

    def sound(self, cue: Cue | None) -> None:
        if cue:
            self.add(cue)

    def say(self, text: str) -> None:
        if text:
            self.add(Say(text))

    def sayable(self, word: str, otherwise: str = "that word") -> str:
        """In small letters, which a synthesiser pronounces where it would spell out capitals."""
        return otherwise if self._lexicon.is_rude(word) else word.capitalize()

    def take(self) -> list[Effect]:
        effects, self._waiting = self._waiting, []
        return effects
