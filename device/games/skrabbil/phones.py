"""What a phone can do and see in Skrabbil. Only its owner sees a sealed word until the guessing is over."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from msgspec import Struct

from device.flow.moves import Move, Word, closed
from device.flow.page import Page
from device.flow.views import Json, Mood, Row
from device.games.skrabbil import more
from device.games.skrabbil.homophones import compare_sounds
from device.games.skrabbil.scratch import SkrabbilMatch
from device.games.skrabbil.seals import seal, sealed_words
from engine.skrabbil.state import Outcome, Skrabbil, Turn
from engine.words.text import clean_word


class _Guess(Struct):
    guess: str


def concerned(match: SkrabbilMatch) -> list[str]:
    """The placer, who also judges the guesses."""
    return [_placer(match.game)]


def status(game: Skrabbil) -> str:
    return f"Turn {len(game.turns) + (0 if game.open_turn else 1)}: {_placer(game)}"


def history(game: Skrabbil) -> list[Row]:
    return [_turn_row(game, turn) for turn in reversed(game.turns) if turn.settled]


def moves(match: SkrabbilMatch) -> Iterator[Move]:
    game = match.game
    yield from more.moves(match)
    if not game.board:
        return
    turn = game.turns[-1]
    if turn.settled or turn.outcome is not Outcome.GUESSING:
        yield closed("seal", "Only the placer can seal a word, before the guess.")
    for werd in {werd.text: werd for werd in turn.werds}.values():
        about = {"werd": werd.text}
        if not turn.settled and turn.outcome is Outcome.GUESSING:
            make, placer = partial(_seal, match, werd.text), [_placer(game)]
            yield Move("seal", f"Seal what {werd.text} means", placer, make, about, Word, lasts=True, interrupts=False)
        if werd.meaning:
            label, compare = f"Does a guess sound like {werd.meaning}?", partial(_compare, match, werd.meaning)
            yield Move("compare", label, game.players, compare, about, _Guess)


def view(match: SkrabbilMatch, name: str) -> Json:
    turn = match.game.open_turn
    if turn is None or name != _placer(match.game):
        return {"sealed": {}}
    seals = zip(turn.werds, sealed_words(match, turn), strict=True)
    return {"sealed": {werd.text: meant for werd, meant in seals if meant}}


def _placer(game: Skrabbil) -> str:
    return game.players[game.open_turn.placer if game.open_turn else game.next_placer]


def _turn_row(game: Skrabbil, turn: Turn) -> Row:
    placer = game.players[turn.placer]
    if not turn.werds:
        return Row(turn.outcome.capitalize(), placer)
    werds = ", ".join(f"{werd.text} ({werd.meaning.lower()})" if werd.meaning else werd.text for werd in turn.werds)
    if turn.void:
        return Row(werds, f"{placer}: void, a real word", 0, Mood.BAD)
    if turn.outcome is Outcome.STOLEN:
        return Row(werds, f"{placer}: stolen by {game.players[game.thief(turn)]}", turn.steal_points, Mood.TRIUMPH)
    if turn.outcome is Outcome.MISSED:
        return Row(werds, f"{placer}: missed", 0, Mood.BAD)
    return Row(werds, f"{placer}: guessed", turn.points, Mood.GOOD)


def _seal(match: SkrabbilMatch, werd: str, _: str, meant: Word) -> None:
    seal(match, werd, clean_word(meant.word))


def _compare(match: SkrabbilMatch, meant: str, _: str, asked: _Guess) -> Page:
    return replace(compare_sounds(match, meant, clean_word(asked.guess)), at_rest=True)
