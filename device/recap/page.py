"""One game's recap: the scores, their chart, the awards, and the game's own section."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

from device.games.kits import KITS
from engine.awards import awards
from engine.log import Game, title_of
from engine.summary import summarise
from engine.words.lexicon import Lexicon

if TYPE_CHECKING:
    from jinja2 import Template

CHART = (600, 240)


@dataclass(frozen=True)
class Chart:
    lines: list[str]
    """Each side's running total, as an SVG polyline's points."""
    ticks: dict[int, float]
    """Heights, by score."""


def recap_page(game: Game, started: str, lexicon: Lexicon) -> str:
    kit = KITS[title_of(game)]
    return _template().render(
        summary=summarise(game),
        started=started,
        chart=_chart(game) if game.steps else None,
        chart_size=CHART,
        awards=awards([game], lexicon),
        game=game,
        section=f"games/{kit.rulebook.key}/recap.html",
        **kit.recap(game),
    )


def _chart(game: Game) -> Chart:
    width, height = CHART
    totals = [list(accumulate(gains, initial=0)) for gains in zip(*game.steps, strict=True)]
    low, high = min(map(min, totals)), max(1, *map(max, totals))

    def y(score: int) -> float:
        return round(height * (high - score) / (high - low), 1)

    lines = [
        " ".join(f"{width * at / (len(side) - 1):.1f},{y(score)}" for at, score in enumerate(side)) for side in totals
    ]
    return Chart(lines, {score: y(score) for score in (0, high // 2, high)})


@cache
def _template() -> "Template":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader("device", ".")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.get_template("recap/recap.html")
