"""Skrabbil, as the rest of the engine sees it."""

from dataclasses import replace

from engine.rulebook import Rulebook
from engine.skrabbil import events, highlights
from engine.skrabbil.game import start
from engine.skrabbil.state import MOST_PLAYERS, Outcome, Rules, Skrabbil


def _at_stake(game: Skrabbil) -> tuple[int, ...]:
    """As if the guess, or the steal, that is under way will succeed."""
    if (turn := game.open_turn) is None:
        return game.totals
    hoped_for = Outcome.STOLEN if turn.outcome is Outcome.STEALING else Outcome.GUESSED
    return replace(game, turns=(*game.turns[:-1], replace(turn, outcome=hoped_for))).totals


SKRABBIL = Rulebook(
    title="Skrabbil",
    players=range(1, MOST_PLAYERS + 1),
    rules=Rules,
    game=Skrabbil,
    start=start,
    apply=events.apply,
    events={
        "skrabbil started": events.Started,
        "turn taken": events.TurnTaken,
        "judged": events.Judged,
        "challenged": events.Challenged,
        "corrected": events.Corrected,
        "skrabbil ended": events.Ended,
    },
    opening_event=events.TurnTaken,
    was_played=lambda game: any(turn.tiles for turn in game.turns),
    at_stake=_at_stake,
    is_verdict=lambda event: isinstance(event, events.Challenged | events.Corrected),
    scored_words=highlights.scored_words,
    awards=highlights.awards,
    coinages=highlights.coinages,
)
