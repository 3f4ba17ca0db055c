"""A game is its log of events. Undo is an event too, so nothing is ever erased."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

from engine.errors import RuleError
from engine.games import rulebook_of
from engine.rulebook import Game as Game
from engine.rulebook import Started as Started

Event = object
"""One of a rulebook's events, or `Undone`."""


@dataclass(frozen=True)
class Undone:
    """Takes back the latest event that still stands."""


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
    if not isinstance(started, Started):
        raise RuleError("This game has no beginning.")
    rulebook = rulebook_of(started)
    game: Game = reduce(rulebook.apply, moves, rulebook.game(started.players, started.rules))
    return game


def latest_stage(log: Sequence[Event]) -> tuple[int, int]:
    """The number of the latest round or turn, and which try at it this is: one undone and begun again is a second."""
    opening = rulebook_of(log[0]).opening_event
    tries: Counter[int] = Counter()
    stages: list[tuple[int, int]] = []  # One for each event that stands.
    for event in log:
        stage = stages[-1] if stages else (0, 1)
        if isinstance(event, Undone):
            stages.pop()
        elif isinstance(event, opening):
            number = stage[0] + 1
            tries[number] += 1
            stages.append((number, tries[number]))
        else:
            stages.append(stage)
    return stages[-1]


def title_of(game: Game | Started) -> str:
    return rulebook_of(game).title
