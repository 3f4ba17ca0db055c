"""The table's rulings. Each belongs to the game in which it was made, and the latest that still stands wins."""

from collections.abc import Iterator

from device.store.database import Database
from device.store.schema import RULINGS, Statement
from engine.rulebook import Rulings


def in_force(database: Database, category_key: str) -> dict[str, bool]:
    """Rows come in the order in which they were made, so the latest for each word is the one left."""
    return {word: bool(fits) for _, word, _, _, fits in database.find(RULINGS, category_key).rows}


def changes(database: Database, game_id: int, before: Rulings, after: Rulings, *, undo: bool) -> Iterator[Statement]:
    """What to write when one game's rulings go from `before` to `after`. No other game's are touched."""
    for key in sorted({key for key, _ in before.items() ^ after.items()}):
        history = database.find(RULINGS, *key).rows
        own = [(place, bool(fits)) for _, _, place, game, fits in history if game == game_id]
        if key not in after:
            yield from (_withdraw(key, place) for place, _ in own)
        elif undo and len(own) > 1 and own[-2][1] == after[key]:  # The earlier ruling returns, as old as it was.
            yield _withdraw(key, own[-1][0])
        else:
            next_place = max((place + 1 for _, _, place, _, _ in history), default=0)
            yield RULINGS.put(*key, next_place, game_id, after[key])


def _withdraw(key: tuple[str, str], place: int) -> Statement:
    return "DELETE FROM rulings WHERE category = ? AND word = ? AND place = ?", (*key, place)
