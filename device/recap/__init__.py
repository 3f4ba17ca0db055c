"""A game to take home, as one self-contained page: the scores, their chart, the awards, and the game's own section."""

from functools import cache
from typing import TYPE_CHECKING

from device.flow.phrases import long_date
from device.games.kits import KITS
from device.recap.chart import chart_of
from engine.awards import awards
from engine.log import Game, title_of
from engine.summary import summarise
from engine.words.lexicon import Lexicon

if TYPE_CHECKING:
    from jinja2 import Template


def recap_page(game: Game, started: str, lexicon: Lexicon) -> str:
    kit = KITS[title_of(game)]
    return _template().render(
        summary=summarise(game),
        started=long_date(started),
        chart=chart_of(game) if game.steps else None,
        awards=awards([game], lexicon),
        game=game,
        section=f"games/{kit.rulebook.key}/recap.html",
        **kit.recap(game),
    )


@cache
def _template() -> "Template":
    from jinja2 import Environment, PackageLoader, StrictUndefined  # Slow to import, and most evenings need none.

    loader = PackageLoader("device", ".")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.get_template("recap/recap.html")
