"""Scores as they are shown and read out."""

from collections.abc import Sequence
from typing import Any

from device.flow.match import Match
from device.flow.phrases import count, listed
from device.flow.views import Score, Standings
from device.flow.widgets import Scene
from engine.games import rulebook_of
from engine.players import leaders
from engine.rulebook import Game

SECONDS_A_PLACE = 1.2


def scoreboard(match: Match[Any, Any]) -> tuple[Score, ...]:
    game = match.game
    active = None if game.over else match.kit.active_side(game)
    sides = enumerate(zip(game.sides, game.totals, strict=True))
    return tuple(Score(" & ".join(side), total, active=at == active) for at, (side, total) in sides)


def ranked(game: Game, notes: Sequence[str], headline: str) -> Standings:
    totals = game.totals
    scores = [
        Score(" & ".join(side), total, note, active=at in leaders(totals))
        for at, (side, total, note) in enumerate(zip(game.sides, totals, notes, strict=True))
    ]
    return Standings(tuple(sorted(scores, key=lambda score: -score.points)), len(scores), headline)


def in_words(game: Game, points: int) -> str:
    return count(points, "point") if rulebook_of(game).in_points(game) else f"{count(points, 'round')} won"


def last_place_first(game: Game, standings: Standings) -> list[Scene]:
    return [
        Scene(
            "reveal",
            Standings(standings.scores, shown, standings.headline),
            SECONDS_A_PLACE,
            f"{score.name.replace(' & ', ' and ')}, {in_words(game, score.points)}.",
        )
        for shown, score in enumerate(reversed(standings.scores), start=1)
    ]


def winners(game: Game) -> str:
    if len(game.sides) == 1:
        return f"{game.players[0]} finishes with {in_words(game, game.totals[0])}!"
    sides = leaders(game.totals)
    names = [name for side in sides for name in game.sides[side]]
    if len(sides) > 1:
        return "Everyone shares the win!" if len(sides) == len(game.sides) else f"{listed(names)} share the win!"
    return f"{listed(names)} {'wins' if len(names) == 1 else 'win'}!"
