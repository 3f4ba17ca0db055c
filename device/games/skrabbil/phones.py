"""What a phone can do and see in Skrabbil. Only its owner sees a sealed word until the guessing is over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from msgspec import Struct

from device.flow.kit import Json
from device.flow.moves import Move, closed
from device.flow.page import Page
from device.flow.phones.requests import Word
from device.flow.phones.seats import Seat
from device.flow.phrases import listed
from device.flow.views import Mood, Row
from device.games.crossword.phones import board_view, retile_move
from device.games.skrabbil.challenging import challenge
from device.games.skrabbil.homophones import compare_sounds
from device.games.skrabbil.plays import correction
from device.games.skrabbil.scratch import SkrabbilMatch
from device.games.skrabbil.seals import seal, sealed_words
from engine.crossword.scoring import Werd
from engine.skrabbil.state import WRONG_CHALLENGE, Mode, Outcome, Skrabbil, Turn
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


def only_on_phones(match: SkrabbilMatch) -> list[str]:
    turn = match.game.open_turn
    return [_placer(match.game)] if turn and any(sealed_words(match, turn)) else []


def moves(match: SkrabbilMatch, page: Page) -> Iterator[Move]:
    game = match.game
    if page.in_suspense:  # What can be done next would give away the verdict.
        return
    if not game.over:
        yield retile_move(game.players, [dict(turn.tiles) for turn in game.turns], partial(correction, match))
    if not game.board:
        return
    turn = game.turns[-1]
    if game.challengers:
        yield _challenge_move(match, turn)
    if turn.settled or turn.outcome is not Outcome.GUESSING:
        yield closed("seal", "Only the placer can seal a word, before the guess.")
    for werd in {werd.text: werd for werd in turn.werds}.values():
        about = {"werd": werd.text}
        if not turn.settled and turn.outcome is Outcome.GUESSING:
            make, placer = partial(_seal, match, werd), [_placer(game)]
            yield Move("seal", f"Seal what {werd.text} means", placer, make, about, Word, lasts=True, interrupts=False)
        if werd.meaning:
            label, compare = f"Does a guess sound like {werd.meaning}?", partial(_compare, match, werd.meaning)
            yield Move("compare", label, game.players, compare, about, _Guess)


def view(match: SkrabbilMatch, seat: Seat, own_moves: Sequence[Move]) -> Json:
    game, verbs = match.game, {move.verb for move in own_moves}
    tiles, werds = (game.turns[-1].tiles, game.turns[-1].werds) if game.turns else ((), ())
    sealed = _own_seals(match, seat)
    return board_view(game.board, dict(tiles)) | {
        "werds": [{"text": werd.text, "points": werd.points, "meaning": werd.meaning} for werd in werds],
        "seals": {move.about["werd"]: move.about["werd"] in sealed for move in own_moves if move.verb == "seal"},
        "sealed": sealed if "retile" in verbs else {},  # Like the moves, they are withheld during a drum roll.
        "challenge": "challenge" in verbs,
        "corrects": "retile" in verbs,
    }


def _placer(game: Skrabbil) -> str:
    return game.players[game.open_turn.placer if game.open_turn else game.next_placer]


def _own_seals(match: SkrabbilMatch, seat: Seat) -> dict[str, str]:
    turn = match.game.open_turn
    if turn is None or seat.name != _placer(match.game):
        return {}
    return {werd.text: meant for werd, meant in zip(turn.werds, sealed_words(match, turn), strict=True) if meant}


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


def _challenge_move(match: SkrabbilMatch, turn: Turn) -> Move:
    game = match.game
    werds, payer = listed(game.challengeable(turn.werds), "or"), "your team" if game.mode is Mode.KLASSIC else "you"
    return Move(
        "challenge",
        "Challenge this play",
        [game.players[player] for player in game.challengers],
        lambda seat, _: challenge(match, game.players.index(seat.name)),
        {"werds": ", ".join(werd.text for werd in turn.werds)},
        lasts=True,
        confirm=f"Is {werds} a real word? If so, {game.players[turn.placer]}'s play scores nothing. "
        f"If not, it costs {payer} {WRONG_CHALLENGE} points.",
    )


def _seal(match: SkrabbilMatch, werd: Werd, seat: Seat, meant: Word) -> None:
    for twin in match.game.turns[-1].werds:  # A play may spell the same werd both ways.
        if twin.text == werd.text:
            seal(match, seat, twin, clean_word(meant.word))


def _compare(match: SkrabbilMatch, meant: str, _: Seat, asked: _Guess) -> Page:
    return replace(compare_sounds(match, meant, clean_word(asked.guess)), at_rest=True)
