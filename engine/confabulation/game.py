"""The moves of Confabulation. Each returns the event to record, or raises a RuleError; none changes the game."""

from collections.abc import Callable, Sequence

from engine.confabulation.events import Ended, HandedIn, RoundBegan, RoundClosed, Ruled, Started, TimeCalled
from engine.confabulation.scoring import Check, Entry, Finding, Sheet
from engine.confabulation.state import (
    HAND_SIZES,
    MOST_PLAYERS,
    ROUND_SECONDS,
    Category,
    Confabulation,
    Round,
    Rules,
    Stage,
)
from engine.errors import RuleError
from engine.players import check_players

REFUSALS = {
    Check.SPELLING: "misspelled",
    Check.CARDS: "the cards cannot spell it",
    Check.CATEGORY: "not in the category",
}


def start(players: Sequence[str], rules: Rules) -> Started:
    check_players(players, MOST_PLAYERS)
    if rules.cards not in HAND_SIZES:
        raise RuleError(f"A hand is {HAND_SIZES[0]} to {HAND_SIZES[-1]} cards.")
    if rules.seconds not in ROUND_SECONDS or any(seconds < 0 for _, seconds in rules.extra_seconds):
        raise RuleError("A round lasts from 30 seconds to 10 minutes, and extra time only adds to that.")
    return Started(tuple(players), rules)


def begin_round(game: Confabulation, category: Category) -> RoundBegan:
    _check_between_rounds(game)
    if not category.text.strip():
        raise RuleError("A round needs a category.")
    return RoundBegan(category)


def call_time(game: Confabulation) -> TimeCalled:
    _round_at(game, Stage.WRITING)
    return TimeCalled()


def hand_in(game: Confabulation, index: int, player: int, sheet: Sheet) -> HandedIn:
    """A player's judged list. Handing in again corrects it, in an earlier round too."""
    _check_scorable(game, index, player)
    return HandedIn(index, player, sheet)


def table_finding(check: Check, *, passed: bool) -> Finding:
    return Finding(check, passed, "" if passed else REFUSALS[check], by_table=True)


def rule(game: Confabulation, index: int, player: int, entry: int, check: Check, *, passed: bool) -> Ruled:
    """The table's word on one question, which outranks the device's."""
    _entry_at(game, index, player, entry)
    return Ruled(index, player, entry, (table_finding(check, passed=passed),))


def allow(game: Confabulation, index: int, player: int, entry: int) -> Ruled:
    """The table lets a word count, whatever stood against it."""
    against = (finding for finding in _entry_at(game, index, player, entry).findings if not finding.passed)
    return Ruled(index, player, entry, tuple(table_finding(finding.check, passed=True) for finding in against))


def challenge(game: Confabulation, player: int, entry: int, check_spelling: Callable[[str], Finding]) -> Ruled:
    """Look a word up. It costs the challenger nothing, and a word that the device does not know goes to the table."""
    _round_at(game, Stage.SCORING)
    index = len(game.rounds) - 1
    challenged = _entry_at(game, index, player, entry)
    if challenged.fault:
        raise RuleError("That word does not count as it is.")
    if not challenged.word:
        raise RuleError("That word was only counted, so there is no spelling to look up.")
    return Ruled(index, player, entry, (check_spelling(challenged.word),))


def object_to(game: Confabulation, player: int, entry: int, check: Check, objector: str) -> Ruled:
    """Put a word to the table, whatever the device made of it."""
    _round_at(game, Stage.SCORING)
    index = len(game.rounds) - 1
    if not _entry_at(game, index, player, entry).stands:
        raise RuleError("That word does not count as it is.")
    return Ruled(index, player, entry, (Finding(check, None, f"{objector} objects"),))


def close_round(game: Confabulation, missed: Sequence[str] = ()) -> RoundClosed:
    for name, sheet in zip(game.players, _round_at(game, Stage.SCORING).sheets, strict=True):
        if sheet is None:
            raise RuleError(f"{name} has not handed in a list.")
        if any(entry.question for entry in sheet.entries):
            raise RuleError(f"The table has still to rule on a word of {name}'s.")
    return RoundClosed(tuple(missed))


def end(game: Confabulation) -> Ended:
    _check_between_rounds(game)
    return Ended()


def _check_between_rounds(game: Confabulation) -> None:
    if game.over:
        raise RuleError("The game is over.")
    if game.open_round:
        raise RuleError("Finish this round first.")


def _round_at(game: Confabulation, stage: Stage) -> Round:
    if game.open_round is None or game.open_round.stage is not stage:
        raise RuleError(f"No round is at its {stage} stage.")
    return game.open_round


def _check_scorable(game: Confabulation, index: int, player: int) -> None:
    if not (0 <= index < len(game.rounds) and 0 <= player < len(game.players)):
        raise RuleError("There is no such list.")
    if game.rounds[index].stage is Stage.WRITING:
        raise RuleError("Wait for the buzzer.")


def _entry_at(game: Confabulation, index: int, player: int, entry: int) -> Entry:
    _check_scorable(game, index, player)
    entries = (game.rounds[index].sheets[player] or Sheet()).entries
    if not 0 <= entry < len(entries):
        raise RuleError("There is no such word on that list.")
    return entries[entry]
