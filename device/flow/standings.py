"""Scores as they are shown and read out."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from device.flow.kit import GameKit
from device.flow.lines import in_words
from device.flow.match import Match
from device.flow.views import Score, Standings
from device.flow.widgets import Scene
from engine.highlights import ScoredWord
from engine.players import leaders
from engine.rulebook import Game

SECONDS_A_PLACE = 1.2


def scoreboard(kit: GameKit[Any, Any], match: Match[Any, Any]) -> tuple[Score, ...]:
    game = match.game
    active = None if game.over else kit.active_side(game)
    sides = enumerate(zip(game.sides, game.totals, strict=True))
    notes = kit.score_notes(match)
    return tuple(Score(" & ".join(side), total, notes.get(at, ""), active=at == active) for at, (side, total) in sides)


def ranked(game: Game, notes: Sequence[str], headline: str) -> Standings:
    totals = game.totals
    scores = [
        Score(" & ".join(side), total, note, active=at in leaders(totals))
        for at, (side, total, note) in enumerate(zip(game.sides, totals, notes, strict=True))
    ]
    return Standings(tuple(sorted(scores, key=lambda score: -score.points)), len(scores), headline)


def last_place_first(game: Game, standings: Standings, best_words: Mapping[str, str]) -> list[Scene]:
    """`best_words` are by side, named as in the standings, and fit to be spoken."""
    return [
        Scene(
            "reveal",
            Standings(standings.scores, shown, standings.headline),
            SECONDS_A_PLACE,
            f"{score.name.replace(' & ', ' and ')}, {in_words(game, score.points)}.",
            remark=f"Best word: {word}." if (word := best_words.get(score.name)) else "",
        )
        for shown, score in enumerate(reversed(standings.scores), start=1)
    ]


def best_words(match: Match[Any, Any], words: Iterable[ScoredWord]) -> dict[str, str]:
    """Each side's highest scorer, as it is spoken. A side whose best is rude goes without."""
    side_of = {player: " & ".join(side) for side in match.game.sides for player in side}
    best = {side_of[word.player]: word.text for word in sorted(words, key=lambda word: (word.points, word.length))}
    return {side: match.announcer.sayable(text, "") for side, text in best.items()}
