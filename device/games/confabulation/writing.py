"""The moves of a phone's notepad. A word is kept for its round whenever it arrives (ruling C14)."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from device.flow.moves import Move, Word
from device.flow.page import Page
from device.flow.views import Json
from device.games.confabulation.clock import seconds_left
from device.games.confabulation.notepad import Notepad, answers_in, notepads, save_notepad
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.state import Stage
from engine.words.text import clean_answer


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
