"""The recap that phones can take home: that of the last game finished, even before a restart."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from device.flow.page import Page
from device.flow.phrases import listed
from device.recap import recap_page
from device.shell.evening import Evening
from device.store import SavedGame, StoreError


@dataclass(frozen=True)
class Recap:
    saved: SavedGame
    render: Callable[[], str]
    """Slow, and safe on any thread."""

    @property
    def name(self) -> str:
        summary = self.saved.summary
        winners = listed([name for side in summary.sides if side.won for name in side.players])
        return f"{summary.title}, {self.saved.started[:10]}, won by {winners}"


class Recaps:
    def __init__(self) -> None:
        self._looked_at: object = None
        self._latest: Recap | None = None

    def latest(self, evening: Evening, page: Page) -> Recap | None:
        """Listing the games is slow, so it is done only when one may have been finished, reopened or deleted."""
        match = evening.match
        point = (match, match.game.over and len(match.log)) if match else page.name
        if point != self._looked_at:
            self._looked_at, self._latest = point, self._find(evening)
        return self._latest

    def _find(self, evening: Evening) -> Recap | None:
        with suppress(StoreError):
            finished = {saved.id: saved for saved in evening.store.games() if saved.summary.finished}
            # An old game that was carried on tonight may be the last one finished.
            for game_id in reversed([*finished, *evening.finished]):
                if saved := finished.get(game_id):
                    _, game = evening.store.load(game_id)
                    return Recap(saved, partial(recap_page, game, saved.started, evening.lexicon))
        return None
