"""Skrabbil, as the rest of the engine sees it."""

from engine.rulebook import Rulebook
from engine.skrabbil import events, highlights
from engine.skrabbil.game import start
from engine.skrabbil.state import MOST_PLAYERS, Rules, Skrabbil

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
    scored_words=highlights.scored_words,
    awards=highlights.awards,
    coinages=highlights.coinages,
)
