"""What each player has typed on their phone, and the moves by which they do.

A notepad is saved word by word, apart from the game's moves, so no undo touches it. A word is kept for its round
whenever it arrives (ruling C14).
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from device.flow.moves import Move, Word
from device.flow.page import Page
from device.flow.views import Json
from device.games.confabulation.scratch import ConfabulationMatch, seconds_left
from engine.confabulation.state import Sheet, Stage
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
    match.set_note(f"notepads {index + 1}", _saved(match, index) | {match.game.number_of(player): notepad})
    match.announcer.expect([f"{match.announcer.sayable(word).lower()}." for word in notepad.words[-1:]])


def unscored(match: ConfabulationMatch, index: int) -> dict[int, list[str]]:
    """By player, the typed words that are on no list yet."""
    found = {}
    for player, notepad in enumerate(notepads(match, index)):
        sheet = match.game.rounds[index].sheets[player] or Sheet()
        words = (word for word in notepad.words if word not in sheet.typed)  # Seldom any, once a list is in.
        if new := [word for word in words if not _find(word, (*sheet.typed, *(each.word for each in sheet.entries)))]:
            found[player] = new
    return found


def _saved(match: ConfabulationMatch, index: int) -> dict[int, Notepad]:
    return match.note(f"notepads {index + 1}", dict[int, Notepad]) or {}


def _find(word: str, among: tuple[str, ...]) -> str | None:
    letters = letters_of(word)
    return next((other for other in among if letters_of(other) == letters), None)


class _Written(Word):
    left: float | None = None
    """The fewest seconds that can have been on the writer's clock when it was typed, for all that the phone knew."""


def moves(match: ConfabulationMatch) -> Iterator[Move]:
    game = match.game

    def move(index: int, verb: str, label: str, players: Sequence[int], change: Callable[..., Notepad]) -> Move:
        return Move(
            verb,
            label,
            [game.players[player] for player in players],
            partial(_change, match, index, change),
            takes=_Written if verb == "write" else Word,
            lasts=True,
            interrupts=False,
            moment="" if index == len(game.rounds) - 1 else match.moment_of(index + 1),
            refusal="Pencils are down.",
        )

    # The coming round may have been begun and undone while a word was on its way.
    for index, playing in enumerate([*(round_.playing for round_ in game.rounds), game.playing]):
        yield move(index, "write", "Add", playing, partial(_write, match, index))
    if game.rounds:
        last, awaited = len(game.rounds) - 1, game.rounds[-1].awaited
        yield move(last, "erase", "Rub out", awaited, lambda pad, _, typed: pad.rubbing_out(clean_answer(typed.word)))
        yield move(last, "restore", "Put back", awaited, lambda pad, _, typed: pad.restoring(clean_answer(typed.word)))


def view(match: ConfabulationMatch, player: int) -> Json:
    """For a player whose list is not yet handed in."""
    notepad = notepads(match, len(match.game.rounds) - 1)[player]
    return {
        "words": notepad.words,
        "late": [word for word in notepad.late if word in notepad.words],
        "rubbed_out": notepad.rubbed_out,
        "writing": _has_time(match, player),
    }


def _has_time(match: ConfabulationMatch, player: int) -> bool:
    return match.game.rounds[-1].stage is Stage.WRITING and seconds_left(match, player) > 0


def _change(
    match: ConfabulationMatch, index: int, change: Callable[..., Notepad], name: str, typed: Word
) -> Page | None:
    """Once the clock has stopped, the device's page follows the notepad."""
    player = match.game.players.index(name)
    before = notepads(match, index)[player]
    after = change(before, player, typed)
    if after == before:
        return None
    save_notepad(match, index, player, after)
    rounds = match.game.rounds
    return match.resume() if index < len(rounds) and rounds[-1].stage is not Stage.WRITING else None


def _write(match: ConfabulationMatch, index: int, notepad: Notepad, player: int, written: _Written) -> Notepad:
    if index == len(match.game.rounds) - 1:
        # A round that was stopped early ended with time on the clock.
        in_time = _has_time(match, player) or (written.left or 0) > seconds_left(match, player)
    else:
        in_time = (written.left or 0) > 0
    for answer in answers_in(written.word):
        notepad = notepad.adding(answer, late=not in_time)
    return notepad
