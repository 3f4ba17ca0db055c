"""The words that a placer seals on their phone, and comparing a guess with one.

Only its owner sees a sealed word. It enters the game with the final verdict.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from msgspec import Struct

from device.flow.moves import Move, Word, closed
from device.flow.page import Page
from device.flow.views import Json
from device.games.skrabbil.homophones import compare_sounds
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.crossword.scoring import Werd
from engine.log import latest_stage
from engine.skrabbil.state import Outcome, Turn
from engine.words.text import clean_word

_NOTE = "seals"


@dataclass(frozen=True)
class _Seals:
    play: tuple[int, int]
    """The turn's number, and which try at it this is: a play that replaces an undone one starts with no seals."""
    words: dict[str, str]
    """By the werd's row or column, which no two werds of a play share, so that a seal outlasts a corrected letter."""


class _Guess(Struct):
    guess: str


def moves(match: SkrabbilMatch) -> Iterator[Move]:
    game = match.game
    if not game.board:
        return
    turn = game.turns[-1]
    may_seal = not turn.settled and turn.outcome is Outcome.GUESSING
    if not may_seal:
        yield closed("seal", "Only the placer can seal a word, before the guess.")
    for werd in {werd.text: werd for werd in turn.werds}.values():
        about = {"werd": werd.text}
        if may_seal:
            make, placer = partial(_seal, match, werd.text), [game.players[turn.placer]]
            yield Move("seal", f"Seal what {werd.text} means", placer, make, about, Word, lasts=True, interrupts=False)
        if werd.meaning:
            label, compare = f"Does a guess sound like {werd.meaning}?", partial(_compare, match, werd.meaning)
            yield Move("compare", label, game.players, compare, about, _Guess)


def view(match: SkrabbilMatch, name: str) -> Json:
    turn = match.game.open_turn
    if turn is None or name != match.game.players[turn.placer]:
        return {"sealed": {}}
    seals = zip(turn.werds, sealed_words(match, turn), strict=True)
    return {"sealed": {werd.text: meant for werd, meant in seals if meant}}


def _compare(match: SkrabbilMatch, meant: str, _: str, asked: _Guess) -> Page:
    return replace(compare_sounds(match, meant, clean_word(asked.guess)), at_rest=True)


def _seal(match: SkrabbilMatch, werd: str, _: str, meant: Word) -> None:
    """A play may spell the same werd both ways, and one seal does for both."""
    added = {_line_of(each): clean_word(meant.word) for each in match.game.turns[-1].werds if each.text == werd}
    match.set_note(_NOTE, _Seals(latest_stage(match.log), _sealed(match) | added))


def sealed_words(match: SkrabbilMatch, turn: Turn) -> list[str]:
    """One for each werd, or "". Format 1 saved a seal under the werd's letters."""
    sealed = _sealed(match)
    return [sealed.get(_line_of(werd)) or sealed.get(werd.text, "") for werd in turn.werds]


def _sealed(match: SkrabbilMatch) -> dict[str, str]:
    seals = match.note(_NOTE, _Seals)
    return seals.words if seals and seals.play == latest_stage(match.log) else {}


def _line_of(werd: Werd) -> str:
    (row, col), (next_row, _) = werd.squares[:2]
    return f"row {row}" if row == next_row else f"column {col}"
