"""What the device is about to say and sound. The loop plays it after the step, so only once that has been saved."""

from collections.abc import Callable, Iterable

from device.flow.cues import Cue
from device.flow.effects import Effect, Prepare, Say
from engine.words.lexicon import Lexicon


class Announcer:
    def __init__(self, lexicon: Lexicon, talk: Callable[[], str]) -> None:
        """`talk` tells how much to say just now: "chatty", "brief" or "silent"."""
        self._lexicon, self._talk = lexicon, talk
        self._waiting: list[Effect] = []

    @property
    def is_chatty(self) -> bool:
        return self._talk() == "chatty"

    def add(self, effect: Effect) -> None:
        self._waiting.append(effect)

    def sound(self, cue: Cue | None) -> None:
        if cue:
            self.add(cue)

    def say(self, text: str, *, asked_for: bool = False) -> None:
        """What players need to know. A silent device only shows it, unless they asked to hear it."""
        if text:
            self.add(Say(text, aloud=asked_for or self._talk() != "silent"))

    def remark(self, text: str) -> None:
        """What only a chatty device adds."""
        if self.is_chatty:
            self.say(text)

    def expect(self, lines: Iterable[str]) -> None:
        """These may be said soon, likeliest first.

        A generator runs on the voice's thread, so it may be slow, but it must read nothing that the loop changes.
        """
        if lines and self._talk() != "silent":
            self.add(Prepare(lines))

    def sayable(self, word: str, otherwise: str = "that word") -> str:
        """In small letters, which a synthesiser pronounces where it would spell out capitals."""
        return otherwise if self._lexicon.is_rude(word) else word.capitalize()

    def take(self) -> list[Effect]:
        effects, self._waiting = self._waiting, []
        return effects
