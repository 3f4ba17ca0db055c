"""What can happen in Classic. Events carry their verdicts and points, so another word list cannot rewrite a game.

Saved games hold these classes by name and field: see docs/saved-games.md before changing one.
"""

from dataclasses import dataclass, replace

from engine.classic.state import Challenge, Classic, Rules, Settlement, Turn


@dataclass(frozen=True)
class Started:
    players: tuple[str, ...]
    rules: Rules


@dataclass(frozen=True)
class TurnTaken:
    turn: Turn
    lost_before: tuple[Turn, ...] = ()


@dataclass(frozen=True)
class Challenged:
    challenge: Challenge


@dataclass(frozen=True)
class Corrected:
    first: int
    turns: tuple[Turn, ...]
    """These replace every turn from `first` on."""


@dataclass(frozen=True)
class Ended:
    went_out: int | None
    settlements: tuple[Settlement, ...]


Event = TurnTaken | Challenged | Corrected | Ended


def apply(game: Classic, event: Event) -> Classic:
    match event:
        case TurnTaken(turn, lost_before):
            return replace(game, turns=(*game.turns, *lost_before, turn))
        case Challenged(challenge):
            return replace(game, turns=(*game.turns[:-1], replace(game.turns[-1], challenge=challenge)))
        case Corrected(first, turns):
            return replace(game, turns=(*game.turns[:first], *turns))
        case Ended(went_out, settlements):
            return replace(game, went_out=went_out, settlements=settlements)
