"""What can happen in Confabulation. Events carry their verdicts, so a newer word list cannot rewrite a game.

Saved games hold these classes by name and field: see docs/saved-games.md before changing one.
"""

from dataclasses import dataclass, replace
from typing import TypeVar

from engine.confabulation.scoring import Finding, Sheet
from engine.confabulation.state import Category, Confabulation, Round, Rules, Stage

T = TypeVar("T")


@dataclass(frozen=True)
class Started:
    players: tuple[str, ...]
    rules: Rules


@dataclass(frozen=True)
class RoundBegan:
    category: Category


@dataclass(frozen=True)
class TimeCalled:
    pass


@dataclass(frozen=True)
class HandedIn:
    round: int
    player: int
    sheet: Sheet


@dataclass(frozen=True)
class Ruled:
    round: int
    player: int
    entry: int
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class RoundClosed:
    missed: tuple[str, ...]


@dataclass(frozen=True)
class Ended:
    pass


Event = RoundBegan | TimeCalled | HandedIn | Ruled | RoundClosed | Ended


def apply(game: Confabulation, event: Event) -> Confabulation:
    last = len(game.rounds) - 1
    match event:
        case RoundBegan(category):
            return replace(game, rounds=(*game.rounds, Round(category, game.rules, (None,) * len(game.players))))
        case TimeCalled():
            return _with_round(game, last, replace(game.rounds[last], stage=Stage.SCORING))
        case HandedIn(index, player, sheet):
            round_ = game.rounds[index]
            return _with_round(game, index, replace(round_, sheets=_swapped(round_.sheets, player, sheet)))
        case Ruled(index, player, entry, findings):
            sheet = game.rounds[index].sheets[player] or Sheet()
            entries = _swapped(sheet.entries, entry, sheet.entries[entry].with_findings(*findings))
            return apply(game, HandedIn(index, player, replace(sheet, entries=entries)))
        case RoundClosed(missed):
            return _with_round(game, last, replace(game.rounds[last], stage=Stage.CLOSED, missed=missed))
        case Ended():
            return replace(game, ended=True)


def _with_round(game: Confabulation, index: int, round_: Round) -> Confabulation:
    return replace(game, rounds=_swapped(game.rounds, index, round_))


def _swapped(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
