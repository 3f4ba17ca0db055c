"""What can happen in Confabulation. Events carry their verdicts, so a newer word list cannot rewrite a game.

Saved games hold these classes by name and field: see docs/saved-games.md before changing one.
"""

from dataclasses import dataclass, replace
from functools import reduce
from typing import TypeVar

from engine.confabulation.cards import Hand
from engine.confabulation.scoring import Check, Finding
from engine.confabulation.state import Category, Confabulation, Round, Rules, Ruling, Sheet, Stage

T = TypeVar("T")


@dataclass(frozen=True)
class Started:
    players: tuple[str, ...]
    rules: Rules


@dataclass(frozen=True)
class RoundBegan:
    category: Category
    hands: tuple[Hand, ...] = ()
    """By player, if the device dealt any. Whoever has real cards has an empty one."""


@dataclass(frozen=True)
class TimeCalled:
    pass


@dataclass(frozen=True)
class HandedIn:
    round: int
    player: int
    sheet: Sheet


@dataclass(frozen=True)
class ListsHandedIn:
    """Several at once, as from one photo, so that one undo takes them all back."""

    round: int
    sheets: tuple[tuple[int, Sheet], ...]
    """Each after its player."""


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
class TableChanged:
    """Who plays the coming rounds, and by what rules (C17)."""

    players: tuple[str, ...]
    """A newcomer goes at the end."""
    rules: Rules
    away: tuple[int, ...]
    removed: int | None = None
    """The place of a player who is struck from the game, with their empty lists."""


@dataclass(frozen=True)
class Ended:
    pass


Event = RoundBegan | TimeCalled | HandedIn | ListsHandedIn | Ruled | PluralRuled | RoundClosed | TableChanged | Ended


def apply(game: Confabulation, event: Event) -> Confabulation:
    last = len(game.rounds) - 1
    match event:
        case RoundBegan(category, hands):
            sheets = tuple(Sheet() if player in game.away else None for player in range(len(game.players)))
            rules = replace(game.rules, cards=max(map(len, hands))) if hands else game.rules  # The deck may run short.
            return replace(game, rounds=(*game.rounds, Round(category, rules, sheets, away=game.away, hands=hands)))
        case TimeCalled():
            return _with_round(game, last, replace(game.rounds[last], stage=Stage.SCORING))
        case HandedIn(index, player, sheet):
            round_ = game.rounds[index]
            sheets = _swapped(round_.sheets, player, sheet)
            return _with_round(game, index, replace(round_, sheets=sheets, away=round_.away - {player}))
        case ListsHandedIn(index, lists):
            return reduce(apply, (HandedIn(index, player, sheet) for player, sheet in lists), game)
        case TableChanged():
            return _reseated(game, event)
        case Ruled():
            return _with_round(game, event.round, _ruled(game.rounds[event.round], event))
        case PluralRuled(index, _, word, natural):
            words = game.rounds[index].natural_plurals
            words = words | {word} if natural else words - {word}
            return _with_round(game, index, replace(game.rounds[index], natural_plurals=words))
        case RoundClosed(missed):
            return _with_round(game, last, replace(game.rounds[last], stage=Stage.CLOSED, missed=missed))
        case Ended():
            return replace(game, over=True)


def _reseated(game: Confabulation, event: TableChanged) -> Confabulation:
    kept = [player for player in range(len(game.players)) if player != event.removed]
    newcomers = range(len(kept), len(event.players))

    def reseated(round_: Round) -> Round:
        return replace(
            round_,
            sheets=(*(round_.sheets[player] for player in kept), *(Sheet() for _ in newcomers)),
            missed=round_.missed and (*(round_.missed[player] for player in kept), *("" for _ in newcomers)),
            hands=round_.hands and (*(round_.hands[player] for player in kept), *(() for _ in newcomers)),
            away=frozenset([*(at for at, player in enumerate(kept) if player in round_.away), *newcomers]),
        )

    removed = game.removed if event.removed is None else (*game.removed, game.number_of(event.removed))
    rounds = tuple(map(reseated, game.rounds))
    return Confabulation(event.players, event.rules, rounds, away=frozenset(event.away), removed=removed)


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
