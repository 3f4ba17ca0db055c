"""Classic, as the rest of the engine sees it."""

from engine.classic import events, highlights
from engine.classic.game import start
from engine.classic.state import FEWEST_PLAYERS, MOST_PLAYERS, Classic, Rules
from engine.rulebook import Rulebook

CLASSIC = Rulebook(
    title="Classic",
    players=range(FEWEST_PLAYERS, MOST_PLAYERS + 1),
    rules=Rules,
    game=Classic,
    start=start,
    apply=events.apply,
    events={
        "classic started": events.Started,
        "classic turn": events.TurnTaken,
        "classic challenged": events.Challenged,
        "classic corrected": events.Corrected,
        "classic ended": events.Ended,
    },
    opening_event=events.TurnTaken,
    was_played=lambda game: any(turn.tiles for turn in game.turns),
    is_verdict=lambda event: isinstance(event, events.Challenged | events.Corrected),
    scored_words=highlights.scored_words,
    awards=highlights.awards,
)
