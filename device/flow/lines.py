"""What the host says in any game.

The voice renders a clause at a time and remembers each, so a line keeps its names and numbers in clauses of their own.
"""

from collections.abc import Iterator, Sequence

from device.flow.phrases import count, listed
from engine.games import rulebook_of
from engine.players import leaders
from engine.rulebook import Game

USUAL_SCORES = range(101)  # These are rendered ahead.

_TAKES_THE_LEAD = ("Into the lead: {}!", "A new leader: {}!", "Out in front: {}!")
_LEVEL = ("All square at the top!", "Neck and neck!")
_FROM_THE_SHELL = (
    "Undone.",
    "The final scores.",
    "Best word:",
    "Longest word:",
    "A family record!",
    "It stays as it was.",
    "The host is now:",
    "This seat is free:",
    "Nothing was played, so that game does not count.",
    "You should hear the buzzer, and me.",
)


def vary(game: Game, *ways: str) -> str:
    """The next of these at each round or turn. It follows from nothing else, so it can give nothing away."""
    return ways[len(game.steps) % len(ways)]


def side_name(game: Game, side: int) -> str:
    return listed(game.sides[side])


def in_words(game: Game, points: int) -> str:
    return count(points, "point") if rulebook_of(game).in_points(game) else f"{count(points, 'round')} won"


def change_of_lead(before: Sequence[int], game: Game) -> str:
    """Nothing if the lead has stayed where it was with these totals, or with no score before or after."""
    was, now = leaders(before), leaders(game.totals)
    if now == was or not (any(before) and any(game.totals)):
        return ""
    return vary(game, *_LEVEL) if len(now) > 1 else vary(game, *_TAKES_THE_LEAD).format(side_name(game, now[0]))


def winners(game: Game) -> tuple[tuple[str, ...], str]:
    """Who, and what they did."""
    if len(game.sides) == 1:
        return game.players[:1], f"finishes with {in_words(game, game.totals[0])}!"
    sides = leaders(game.totals)
    names = tuple(name for side in sides for name in game.sides[side])
    if len(sides) == len(game.sides):
        return ("Everyone",), "shares the win!"
    return names, "share the win!" if len(sides) > 1 else "wins!" if len(names) == 1 else "win!"


def in_any_game(game: Game) -> Iterator[str]:
    """What is likely to be said sooner or later."""
    names = [side_name(game, side) for side in range(len(game.sides))]
    yield from (f"{name}." for name in (*game.players, *names))
    yield from (*(way.format(names[0]) for way in _TAKES_THE_LEAD), *_LEVEL, *_FROM_THE_SHELL)
    yield from (f"{in_words(game, points)}." for points in USUAL_SCORES)
    yield from (f"{name} {does}" for does in ("asks the table.", "wins!") for name in game.players)
