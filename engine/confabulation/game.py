"""The moves of Confabulation. Each returns the event to record, or raises a RuleError; none changes the game."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from engine.confabulation import events
from engine.confabulation.cards import MOST_CARDS, Hand
from engine.confabulation.scoring import Check, Entry, Finding
from engine.confabulation.state import MOST_PLAYERS, Category, Confabulation, Round, Rules, Sheet, Stage
from engine.errors import RuleError
from engine.players import check_players

HAND_SIZES = range(2, MOST_CARDS + 1)
ROUND_SECONDS = range(30, 601)
REFUSALS = {
    Check.SPELLING: "misspelled",
    Check.CARDS: "the cards cannot spell it",
    Check.CATEGORY: "not in the category",
    Check.TIME: "too late",
}


def start(players: Sequence[str], rules: Rules) -> events.Started:
    check_players(players, MOST_PLAYERS)
    if rules.cards not in HAND_SIZES:
        raise RuleError(f"A hand is {HAND_SIZES[0]} to {HAND_SIZES[-1]} cards.")
    if rules.seconds not in ROUND_SECONDS or any(seconds < 0 for _, seconds in rules.extra_seconds):
        raise RuleError("A round lasts from 30 seconds to 10 minutes, and extra time only adds to that.")
    return events.Started(tuple(players), rules)


def change_rules(game: Confabulation, rules: Rules) -> events.TableChanged:
    return _change_table(game, game.players, rules, game.away)


def join(game: Confabulation, name: str) -> events.TableChanged:
    """A newcomer starts from 0."""
    return _change_table(game, (*game.players, name), game.rules, game.away)


def set_away(game: Confabulation, player: int, *, away: bool) -> events.TableChanged:
    """To sit out, leave, or come back."""
    return _change_table(game, game.players, game.rules, game.away | {player} if away else game.away - {player})


def can_remove(game: Confabulation, player: int) -> bool:
    """Only someone who has never handed in a word, since past rounds stand."""
    return not any(round_.entries[player] for round_ in game.rounds)


def remove(game: Confabulation, player: int) -> events.TableChanged:
    if not can_remove(game, player):
        raise RuleError(f"{game.players[player]} has played, and keeps those points. They can leave instead.")
    others = [other for other in range(len(game.players)) if other != player]
    away = [at for at, other in enumerate(others) if other in game.away]
    return replace(_change_table(game, [game.players[other] for other in others], game.rules, away), removed=player)


def _change_table(
    game: Confabulation, players: Sequence[str], rules: Rules, away: Collection[int]
) -> events.TableChanged:
    _check_between_rounds(game)
    if len(away) == len(players):
        raise RuleError("Somebody has to play. End the game instead.")
    return events.TableChanged(start(players, rules).players, rules, tuple(sorted(away)))


def begin_round(game: Confabulation, category: Category, hands: Mapping[int, Hand] | None = None) -> events.RoundBegan:
    """`hands` are those that the device has dealt, by player."""
    _check_between_rounds(game)
    if not category.text.strip():
        raise RuleError("A round needs a category.")
    if not hands:
        return events.RoundBegan(category)
    cards = [card for hand in hands.values() for card in hand]
    if len(set(cards)) < len(cards):
        raise RuleError("No card can be in two hands.")
    return events.RoundBegan(category, tuple(hands.get(player, ()) for player in range(len(game.players))))


def call_time(game: Confabulation) -> events.TimeCalled:
    _round_at(game, Stage.WRITING)
    return events.TimeCalled()


def hand_in(game: Confabulation, index: int, player: int, sheet: Sheet) -> events.HandedIn:
    """A player's judged list. Handing in again corrects it, in an earlier round too."""
    _check_scorable(game, index, player)
    dealt = game.rounds[index].dealt_to(player)
    if dealt and sheet.hand != dealt:
        raise RuleError(f"{game.players[player]}'s cards were dealt, so they cannot be changed.")
    if dealt and any(not (entry.word or entry.reading) for entry in sheet.entries):
        raise RuleError("Words from a dealt hand are checked against it, so spell them out.")
    return events.HandedIn(index, player, sheet)


def hand_in_all(game: Confabulation, index: int, sheets: Mapping[int, Sheet]) -> events.ListsHandedIn:
    for player, sheet in sheets.items():
        hand_in(game, index, player, sheet)
    return events.ListsHandedIn(index, tuple(sheets.items()))


def table_finding(check: Check, *, passed: bool) -> Finding:
    return Finding(check, passed, "" if passed else REFUSALS[check], by_table=True)


def rule(game: Confabulation, index: int, player: int, entry: int, check: Check, *, passed: bool) -> events.Ruled:
    """The table's word on one question, which outranks the device's, on every list of the round."""
    _entry_at(game, index, player, entry)
    return events.Ruled(index, player, entry, (table_finding(check, passed=passed),), for_every_list=True)


def allow(game: Confabulation, index: int, player: int, entry: int) -> events.Ruled:
    """The table lets a word count, whatever stood against it."""
    against = (finding for finding in _entry_at(game, index, player, entry).findings if not finding.passed)
    findings = tuple(table_finding(finding.check, passed=True) for finding in against)
    return events.Ruled(index, player, entry, findings, for_every_list=True)


def rule_on_plural(game: Confabulation, index: int, player: int, entry: int, *, natural: bool) -> events.PluralRuled:
    """A natural plural counts as written."""
    return events.PluralRuled(index, player, _entry_at(game, index, player, entry).word, natural)


def challenge(game: Confabulation, player: int, entry: int, check_spelling: Callable[[str], Finding]) -> events.Ruled:
    """Look a word up, which costs the challenger nothing."""
    challenged = _open_to_objection(game, player, entry, Check.SPELLING)
    if not challenged.word:
        raise RuleError("That word was only counted, so there is no spelling to look up.")
    return events.Ruled(len(game.rounds) - 1, player, entry, (check_spelling(challenged.label),))


def object_to(game: Confabulation, player: int, entry: int, check: Check, objector: str) -> events.Ruled:
    """Put a word to the table, whatever the device made of it. One that its cards cannot spell simply falls."""
    objected_to = _open_to_objection(game, player, entry, check)
    opinion = objected_to.held_to_the_cards().finding(check) or Finding(check, None)
    finding = opinion if opinion.passed is False else replace(opinion, objector=objector)
    return events.Ruled(len(game.rounds) - 1, player, entry, (finding,))


def drop_objection(game: Confabulation, player: int, entry: int) -> events.Ruled:
    """The table could not agree, so the device's proposal stands, and nothing is remembered."""
    last = len(game.rounds) - 1
    findings = _entry_at(game, last, player, entry).findings
    return events.Ruled(last, player, entry, tuple(replace(each, objector="") for each in findings if each.objector))


def next_objection(game: Confabulation) -> tuple[int, int] | None:
    """The player and entry that the table must rule on."""
    lists = enumerate(game.open_round.entries if game.open_round else ())
    return next(((player, at) for player, entries in lists for at, each in enumerate(entries) if each.objection), None)


def close_round(game: Confabulation, missed: Sequence[str] = ()) -> events.RoundClosed:
    """Closing accepts every proposal that is left."""
    for name, sheet in zip(game.players, _round_at(game, Stage.SCORING).sheets, strict=True):
        if sheet is None:
            raise RuleError(f"{name} has not handed in a list.")
    if next_objection(game):
        raise RuleError("The table has still to rule on an objection.")
    return events.RoundClosed(tuple(missed))


def end(game: Confabulation) -> events.Ended:
    _check_between_rounds(game)
    return events.Ended()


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
    entries = game.rounds[index].entries[player]
    if not 0 <= entry < len(entries):
        raise RuleError("There is no such word on that list.")
    return entries[entry]


def _open_to_objection(game: Confabulation, player: int, entry: int, check: Check) -> Entry:
    _round_at(game, Stage.SCORING)
    found = _entry_at(game, len(game.rounds) - 1, player, entry)
    if not found.stands:
        raise RuleError("That word does not count as it is.")
    about = found.word if check is Check.SPELLING else found.scores_as
    if any((ruling.word, ruling.finding.check) == (about, check) for ruling in game.rounds[-1].rulings):
        raise RuleError("The table has already ruled on that.")
    return found
