"""Classic, as the rest of the engine sees it: its events, its words and its awards."""

from collections.abc import Iterator, Sequence

from engine.classic import events
from engine.classic.game import FEWEST_PLAYERS, MOST_PLAYERS, start
from engine.classic.state import Classic, Rules
from engine.highlights import Award, ScoredWord, best_of, shared
from engine.rulebook import Rulebook
from engine.words.lexicon import Lexicon


def scored_words(game: Classic) -> Iterator[ScoredWord]:
    """A play's main word is credited with all its points."""
    for turn in game.turns:
        if turn.standing_tiles:
            for at, word in enumerate(turn.words):
                points = word.points if at else turn.points
                yield ScoredWord(game.players[turn.player], word.text, len(word.text), points)


def awards(games: Sequence[Classic], _: Lexicon) -> Iterator[Award]:
    plays = [(game.players[turn.player], turn) for game in games for turn in game.turns if turn.standing_tiles]
    yield from best_of(
        (turn.points, Award("Best play", name, (turn.words[0].text,), f"for {turn.points}")) for name, turn in plays
    )
    yield from shared(
        Award("All seven tiles", name, (turn.words[0].text,)) for name, turn in plays if turn.uses_whole_rack
    )
    bluffs = ((name, turn.phonies) for name, turn in plays if turn.phonies and not turn.challenge)
    yield from shared(Award("Bluffs that nobody called", name, words) for name, words in bluffs)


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
    scored_words=scored_words,
    awards=awards,
)
