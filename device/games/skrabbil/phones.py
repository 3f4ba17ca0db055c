"""What a phone can do and see in Skrabbil. A sealed word is never in a view until the guessing is over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from msgspec import Struct

from device.flow.kit import Json
from device.flow.moves import Move
from device.flow.page import Page
from device.flow.phones.requests import Word
from device.flow.phones.seats import Seat
from device.games.crossword.phones import Retile, board_view
from device.games.skrabbil.challenging import challenge
from device.games.skrabbil.homophones import compare_sounds
from device.games.skrabbil.plays import correction
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.errors import RuleError
from engine.skrabbil.state import Outcome
from engine.words.text import clean_word


class _Guess(Struct):
    guess: str


def concerned(match: SkrabbilMatch) -> list[str]:
    """The placer, who also judges the guesses."""
    game = match.game
    return [game.players[game.open_turn.placer if game.open_turn else game.next_placer]]


def moves(match: SkrabbilMatch, _page: Page) -> Iterator[Move]:
    game = match.game
    if not game.turns:
        return
    turn = game.turns[-1]
    if game.challengers:
        challengers = [game.players[player] for player in game.challengers]
        werds = {"werds": ", ".join(werd.text for werd in turn.werds)}
        yield Move("challenge", "Challenge this play", challengers, partial(_challenge, match), werds, lasts=True)
    if game.board and not game.over:
        yield Move("retile", "Correct a tile", game.players, partial(_retile, match), takes=Retile)
    for werd in {werd.text: werd for werd in turn.werds}.values():
        about = {"werd": werd.text}
        if game.open_turn and turn.outcome is Outcome.GUESSING:
            seal, placer = partial(_seal, match, werd.text), [game.players[turn.placer]]
            yield Move("seal", f"Seal what {werd.text} means", placer, seal, about, Word, lasts=True, interrupts=False)
        if werd.meaning:
            compare = partial(_compare, match, werd.meaning)
            yield Move("compare", "Does a guess sound the same?", game.players, compare, about, _Guess)


def view(match: SkrabbilMatch, seat: Seat, own_moves: Sequence[Move]) -> Json:
    game, verbs = match.game, {move.verb for move in own_moves}
    tiles, werds = (game.turns[-1].tiles, game.turns[-1].werds) if game.turns else ((), ())
    to_seal = [move.about["werd"] for move in own_moves if move.verb == "seal"]
    return board_view(game.board, dict(tiles)) | {
        "werds": [{"text": werd.text, "points": werd.points, "meaning": werd.meaning} for werd in werds],
        "seals": {werd: werd in seat.sealed_at(match.moment) for werd in to_seal},
        "challenge": "challenge" in verbs,
        "corrects": "retile" in verbs,
    }


def _challenge(match: SkrabbilMatch, seat: Seat, _: None) -> Page:
    return challenge(match, match.game.players.index(seat.name))


def _retile(match: SkrabbilMatch, _: Seat, retile: Retile) -> Page:
    """The square's own play or, for an empty square, the latest."""
    square, turns = (retile.row, retile.col), match.game.turns
    plays = [index for index, turn in enumerate(turns) if turn.tiles]
    index = next((index for index in plays if square in dict(turns[index].tiles)), plays[-1])
    return correction(match, index).with_tile(square, retile.tile).submit()


def _seal(match: SkrabbilMatch, werd: str, seat: Seat, meant: Word) -> None:
    earlier = seat.sealed_at(match.moment)
    if werd in earlier:
        raise RuleError("A word can be sealed only once.")
    seat.sealed, seat.sealed_for = {**earlier, werd: clean_word(meant.word)}, match.moment


def _compare(match: SkrabbilMatch, meant: str, _: Seat, asked: _Guess) -> Page:
    return replace(compare_sounds(match, meant, clean_word(asked.guess)), at_rest=True)
