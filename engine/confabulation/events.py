"""What can happen in Confabulation. Events carry their verdicts, so a newer word list cannot rewrite a game.

Saved games hold these classes by name and field: see docs/saved-games.md before changing one.
"""

from dataclasses import dataclass, replace
from typing import TypeVar

from engine.confabulation.scoring import Check, Finding, Sheet
from engine.confabulation.state import Category, Confabulation, Round, Rules, Ruling, Stage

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
    for_every_list: bool = False
    """It is about the word itself, not this one piece of ink."""


@dataclass(frozen=True)
class PluralRuled:
    round: int
    player: int
    """On whose list it came up. It holds for every list."""
    word: str
    natural: bool


@dataclass(frozen=True)
class RoundClosed:
    missed: tuple[str, ...]


@dataclass(frozen=True)
class Ended:
    pass


Event = RoundBegan | TimeCalled | HandedIn | Ruled | PluralRuled | RoundClosed | Ended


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
        case Ruled():
            return _with_round(game, event.round, _ruled(game.rounds[event.round], event))
        case PluralRuled(index, _, word, natural):
            words = game.rounds[index].natural_plurals
            words = words | {word} if natural else words - {word}
            return _with_round(game, index, replace(game.rounds[index], natural_plurals=words))
        case RoundClosed(missed):
            return _with_round(game, last, replace(game.rounds[last], stage=Stage.CLOSED, missed=missed))
        case Ended():
            return replace(game, ended=True)


def _ruled(round_: Round, event: Ruled) -> Round:
    sheet = round_.sheets[event.player] or Sheet()
    entry = sheet.entries[event.entry].with_findings(*event.findings)
    verdicts = [finding for finding in event.findings if finding.by_table]
    if verdicts:
        entry = entry.with_sure_reading()
    about = {Check.SPELLING: entry.word, Check.CATEGORY: entry.scores_as}
    rulings = (Ruling(about[each.check], each, event.for_every_list) for each in verdicts if about.get(each.check))
    sheet = replace(sheet, entries=_swapped(sheet.entries, event.entry, entry))
    return replace(round_, sheets=_swapped(round_.sheets, event.player, sheet), rulings=(*round_.rulings, *rulings))


def _with_round(game: Confabulation, index: int, round_: Round) -> Confabulation:
    return replace(game, rounds=_swapped(game.rounds, index, round_))


def _swapped(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
