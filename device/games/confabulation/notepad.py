"""What each player has typed on their phone. It is saved word by word, apart from the moves, so no undo touches it."""

import re
from dataclasses import dataclass, replace

from device.games.confabulation.scratch import ConfabulationMatch
from engine.errors import RuleError
from engine.words.text import clean_answer, letters_of

MOST_WORDS = 100


@dataclass(frozen=True)
class Notepad:
    words: tuple[str, ...] = ()
    late: tuple[str, ...] = ()
    """The words that may have been typed after time was up."""
    rubbed_out: tuple[str, ...] = ()
    """Kept so that they can be put back."""

    def adding(self, word: str, *, late: bool = False) -> "Notepad":
        if _find(word, self.words):
            return self
        if len(self.words) >= MOST_WORDS:
            raise RuleError(f"A list holds up to {MOST_WORDS} words.")
        rubbed_out = tuple(other for other in self.rubbed_out if not _find(word, (other,)))
        return Notepad((*self.words, word), (*self.late, word) if late else self.late, rubbed_out)

    def rubbing_out(self, text: str) -> "Notepad":
        if not (word := _find(text, self.words)):
            return self
        words = tuple(other for other in self.words if other != word)
        return replace(self, words=words, rubbed_out=(*self.rubbed_out, word)[-MOST_WORDS:])

    def restoring(self, text: str) -> "Notepad":
        return self.adding(word) if (word := _find(text, self.rubbed_out)) else self


def answers_in(typed: str) -> list[str]:
    """Commas always part answers. Whether a space does is for the referee, since POLAR BEAR is one."""
    parts = [part for part in re.split(r"[,;/\n]", typed) if part.strip()]
    return [clean_answer(part) for part in parts or [""]]


def notepads(match: ConfabulationMatch, index: int) -> list[Notepad]:
    """A round's, by player."""
    saved = _saved(match, index)
    return [saved.get(match.game.number_of(player), Notepad()) for player in range(len(match.game.players))]


def save_notepad(match: ConfabulationMatch, index: int, player: int, notepad: Notepad) -> None:
    """The latest word may be read out after the round, so the voice gets it ready. Nobody hears or sees that."""
    match.set_note(_note(index), _saved(match, index) | {match.game.number_of(player): notepad})
    match.announcer.expect([f"{match.announcer.sayable(word).lower()}." for word in notepad.words[-1:]])


def unscored(match: ConfabulationMatch, index: int) -> dict[int, list[str]]:
    """By player, the typed words that are on no list yet."""
    found = {}
    for player, (notepad, sheet) in enumerate(
        zip(notepads(match, index), match.game.rounds[index].sheets, strict=True)
    ):
        taken = (*sheet.typed, *(entry.word for entry in sheet.entries)) if sheet else ()
        if words := [word for word in notepad.words if not _find(word, taken)]:
            found[player] = words
    return found


def _saved(match: ConfabulationMatch, index: int) -> dict[int, Notepad]:
    return match.note(_note(index), dict[int, Notepad]) or {}


def _note(index: int) -> str:
    return f"notepads {index + 1}"


def _find(word: str, among: tuple[str, ...]) -> str | None:
    letters = letters_of(word)
    return next((other for other in among if letters_of(other) == letters), None)
