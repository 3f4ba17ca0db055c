"""Where a game of Confabulation has got to between moves."""

import math
from dataclasses import dataclass
from random import Random
from typing import cast

from device.flow.match import Match
from device.games.confabulation import practice
from device.games.confabulation.mat import Mat
from engine.confabulation.choosing import next_category
from engine.confabulation.events import HandedIn, ListsHandedIn, PluralRuled, RoundBegan, Ruled
from engine.confabulation.state import Category, Confabulation
from engine.log import Undone, game_from, standing

CLOCK_NOTE = "seconds gone"


@dataclass
class RoundClock:
    """Counts on the monotonic clock, so the time of day cannot disturb it."""

    elapsed: float = 0
    running_since: float | None = None

    def reading(self, now: float) -> float:
        return self.elapsed + (0 if self.running_since is None else now - self.running_since)


@dataclass
class Scratch:
    seed: float
    """Fixes the category that is drawn for each round, so that looking again does not draw another."""
    clock: RoundClock
    category: Category | None = None
    """For the next round, once the players have chosen it."""
    correcting: int | None = None
    """A closed round whose lists are on show."""
    opened: int | None = None
    """The player whose list is on show by itself."""
    at_standings: bool = False
    """Between rounds, the totals are on show, and not yet the next category."""
    mat: Mat | None = None
    """The hand on the device's own screen, once it has been touched."""
    typed: str = ""
    """The word that is being typed beside it."""


ConfabulationMatch = Match[Confabulation, Scratch]


def new_scratch(match: ConfabulationMatch) -> Scratch:
    """The clock stands paused, at the time last saved. A round that has been undone is offered again."""
    clock = RoundClock(match.note(CLOCK_NOTE, float) or 0)
    undone = as_last_begun(match)
    category = undone.rounds[-1].category if undone else None
    return Scratch(match.chance.random(), clock, category, _correction_undone(match))


def seconds_left(match: ConfabulationMatch, player: int | None) -> int:
    game = match.game
    allowed = game.rules.seconds if player is None else game.seconds_for(player)
    return max(0, math.ceil(allowed - match.scratch.clock.reading(match.now())))


def category_on_offer(match: ConfabulationMatch) -> Category:
    if match.scratch.category:
        return match.scratch.category
    if match.practising:
        return practice.CATEGORY
    return next_category(match.game, Random(match.scratch.seed + len(match.game.rounds)))


def as_last_begun(match: ConfabulationMatch) -> Confabulation | None:
    """The game just after the coming round began, if that round has been begun before and undone."""
    for index, event in reversed(list(enumerate(match.log))):
        if isinstance(event, RoundBegan):
            rounds_before = sum(isinstance(earlier, RoundBegan) for earlier in standing(match.log[:index]))
            if rounds_before == len(match.game.rounds):
                return cast(Confabulation, game_from(match.log[: index + 1]))
            if rounds_before < len(match.game.rounds):
                return None
    return None


def _correction_undone(match: ConfabulationMatch) -> int | None:
    """The closed round in which a change has just been undone. Its lists go on show, so that people see the undo."""
    event = standing(match.log[:-1])[-1] if isinstance(match.log[-1], Undone) else None
    if not isinstance(event, HandedIn | ListsHandedIn | Ruled | PluralRuled):
        return None
    return None if match.game.rounds[event.round] is match.game.open_round else event.round
