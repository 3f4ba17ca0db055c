"""What can happen in Skrabbil. Events carry their verdicts and points, so a newer glossary cannot rewrite a game.

Saved games hold these classes by name and field: see docs/saved-games.md before changing one.
"""

from dataclasses import dataclass, replace

from engine.skrabbil.state import Challenge, Outcome, Rules, Skrabbil, Turn


@dataclass(frozen=True)
class Started:
    players: tuple[str, ...]
    rules: Rules


@dataclass(frozen=True)
class TurnTaken:
    turn: Turn


@dataclass(frozen=True)
class Judged:
    outcome: Outcome
    got: tuple[int, ...] = ()
    meanings: tuple[str, ...] = ()
    """One for each werd, when the guessing revealed them."""


@dataclass(frozen=True)
class Challenged:
    challenge: Challenge


@dataclass(frozen=True)
class Corrected:
    first: int
    turns: tuple[Turn, ...]
    """These replace as many turns, from `first` on."""


@dataclass(frozen=True)
class Ended:
    pass


Event = TurnTaken | Judged | Challenged | Corrected | Ended


def apply(game: Skrabbil, event: Event) -> Skrabbil:
    match event:
        case TurnTaken(turn):
            return replace(game, turns=(*game.turns, turn))
        case Judged(outcome, got, meanings):
            werds = game.turns[-1].werds
            if meanings:
                werds = tuple(replace(werd, meaning=meaning) for werd, meaning in zip(werds, meanings, strict=True))
            judged = replace(game.turns[-1], outcome=outcome, got=got, werds=werds)
            return replace(game, turns=(*game.turns[:-1], judged))
        case Challenged(challenge):
            return replace(game, turns=(*game.turns[:-1], replace(game.turns[-1], challenge=challenge)))
        case Corrected(first, turns):
            return replace(game, turns=(*game.turns[:first], *turns, *game.turns[first + len(turns) :]))
        case Ended():
            return replace(game, ended=True)
