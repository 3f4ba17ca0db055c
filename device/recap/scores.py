"""Every game's scores, for a spreadsheet."""

import csv
from collections.abc import Iterable
from pathlib import Path

from device.store import SavedGame

FORMULA_STARTS = ("=", "+", "-", "@")


def write_scores(games: Iterable[SavedGame], path: Path) -> None:
    """The byte-order mark is how Excel knows to show accented names rightly."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["number", "game", "started", "finished", "player", "score", "won"])
        writer.writerows(
            [game.id, game.summary.title, game.started, game.summary.finished, _as_text(name), side.points, side.won]
            for game in games
            for side in game.summary.sides
            for name in side.players
        )


def _as_text(name: str) -> str:
    """A spreadsheet would run a name like =HYPERLINK(...) as a formula."""
    return f"'{name}" if name.startswith(FORMULA_STARTS) else name
