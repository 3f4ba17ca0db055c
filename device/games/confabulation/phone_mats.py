"""A dealt hand on its owner's phone. The phone moves the cards itself, and says now and then how they lie."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from device.flow.moves import Move
from device.flow.views import Json
from device.games.confabulation.mat import Laid, spread
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation.cards import Hand
from engine.confabulation.scoring import SHORTEST
from engine.errors import RuleError

_NOTE = "cards on phones"


class _Arrangement(Struct):
    hand: Hand
    cards: Laid


def moves(match: ConfabulationMatch) -> Iterator[Move]:
    """There is one for every round, so that a late one from a phone that was offline is dropped, and not refused."""
    game = match.game
    arrange = partial(_arrange, match)
    dealt = [[name for player, name in enumerate(game.players) if round_.dealt_to(player)] for round_ in game.rounds]
    for index, seats in enumerate([*dealt, list(game.players)]):
        moment = "" if index == len(game.rounds) - 1 else match.moment_of(index + 1)
        yield Move(
            "arrange", "Arrange", seats, arrange, takes=_Arrangement, lasts=True, interrupts=False, moment=moment
        )


def view(match: ConfabulationMatch, player: int) -> Json | None:
    round_ = match.game.rounds[-1]
    if not (hand := round_.dealt_to(player)):
        return None
    side, saved = _side(hand), _saved(match).get(match.game.number_of(player))
    spread_out = spread(len(hand), side, side)
    return {
        "hand": hand,
        "side": side,
        "overlap": round_.rules.overlap,
        "shortest": SHORTEST,
        "spread": spread_out,
        "cards": saved.cards if saved and saved.hand == hand else spread_out,
    }


def _side(hand: Hand) -> int:
    """In squares. Fewer make larger letters, and more leave room to work."""
    return 9 if len(hand) <= 3 else 11 if len(hand) <= 6 else 12


def _saved(match: ConfabulationMatch) -> dict[int, _Arrangement]:
    return match.note(_NOTE, dict[int, _Arrangement]) or {}


def _arrange(match: ConfabulationMatch, name: str, arrangement: _Arrangement) -> None:
    game, hand, cards = match.game, arrangement.hand, arrangement.cards
    player = game.players.index(name)
    if not (hand and game.rounds and game.rounds[-1].dealt_to(player) == hand):
        return
    on_the_mat = range(_side(hand) - 2)
    if sorted(each.card for each in cards) != list(range(len(hand))) or not all(
        each.row in on_the_mat and each.col in on_the_mat and each.turns in range(4) for each in cards
    ):
        raise RuleError("The cards cannot lie like that.")
    match.set_note(_NOTE, _saved(match) | {game.number_of(player): arrangement})
