"""The chart of a game: each side's running total, and who led."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from engine.players import leaders
from engine.rulebook import Game

WIDTH, HEIGHT = 600, 240


@dataclass(frozen=True)
class Chart:
    lines: list[str]
    """Each side's running total, as an SVG polyline's points."""
    ticks: dict[int, float]
    """Heights, by score."""
    leaders: list[int | None]
    """The side alone in front after each round or turn."""
    width: int = WIDTH
    height: int = HEIGHT

    @property
    def changes_of_lead(self) -> int:
        return sum(before != after for before, after in pairwise(side for side in self.leaders if side is not None))


def chart_of(game: Game) -> Chart:
    """For a game with at least one round or turn."""
    totals = [list(accumulate(gains, initial=0)) for gains in zip(*game.steps, strict=True)]
    low, high = min(map(min, totals)), max(1, *map(max, totals))

    def y(score: int) -> float:
        return round(HEIGHT * (high - score) / (high - low), 1)

    lines = [
        " ".join(f"{WIDTH * at / (len(side) - 1):.1f},{y(score)}" for at, score in enumerate(side)) for side in totals
    ]
    in_front = [leaders(scores) for scores in zip(*totals, strict=True)][1:]
    ticks = {score: y(score) for score in (0, high // 2, high)}
    return Chart(lines, ticks, [sides[0] if len(sides) == 1 else None for sides in in_front])
