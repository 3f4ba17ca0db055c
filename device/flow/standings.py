"""Scores as they are shown and read out."""

from collections.abc import Sequence

from device.flow.phrases import count, listed
from device.flow.views import Score, Standings
from device.flow.widgets import Scene
from engine.confabulation.state import Confabulation
from engine.log import Game
from engine.players import leaders
from engine.skrabbil.state import Skrabbil

SECONDS_A_PLACE = 1.2


def scoreboard(game: Game) -> tuple[Score, ...]:
    active = None
    if isinstance(game, Skrabbil) and not game.over:
        active = game.side_of(game.open_turn.placer if game.open_turn else game.next_placer)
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
    by_rounds = isinstance(game, Confabulation) and game.rules.longest_word_wins
    return f"{count(points, 'round')} won" if by_rounds else count(points, "point")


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
