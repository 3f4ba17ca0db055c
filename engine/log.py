"""A game is its log of events. Undo is an event too, so nothing is ever erased."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from engine.confabulation import events as confabulation
from engine.confabulation.state import Confabulation
from engine.errors import RuleError
from engine.skrabbil import events as skrabbil
from engine.skrabbil.state import Skrabbil


@dataclass(frozen=True)
class Undone:
    """Takes back the latest event that still stands."""


Game = Confabulation | Skrabbil
Started = confabulation.Started | skrabbil.Started
Move = confabulation.Event | skrabbil.Event
Event = Started | Move | Undone


def standing(log: Iterable[Event]) -> list[Event]:
    """The events that have not been undone."""
    events: list[Event] = []
    for event in log:
        if isinstance(event, Undone):
            events.pop()
        else:
            events.append(event)
    return events


def undo(log: Sequence[Event]) -> Undone:
    if len(standing(log)) < 2:
        raise RuleError("There is nothing to undo.")
    return Undone()


def game_from(log: Iterable[Event]) -> Game:
    started, *moves = standing(log)
    game: Game
    if isinstance(started, confabulation.Started):
        game = Confabulation(started.players, started.rules)
        for move in moves:
            game = confabulation.apply(game, cast(confabulation.Event, move))
    elif isinstance(started, skrabbil.Started):
        game = Skrabbil(started.players, started.rules)
        for move in moves:
            game = skrabbil.apply(game, cast(skrabbil.Event, move))
    else:
        raise RuleError("This game has no beginning.")
    return game


def title_of(game: Game | Started) -> str:
    return "Skrabbil" if isinstance(game, Skrabbil | skrabbil.Started) else "Confabulation"
