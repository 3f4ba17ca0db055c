"""The self-check's view of the saved games."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from device.store import checking, files, recovery
from device.store.database import Database
from device.store.errors import FAILURES, DamagedGameError, NewerFormatError, cause
from device.store.saved import Store
from device.store.schema import GAMES, NOTES, PLAYERS, RULINGS

MEND = "Stop Wordwarden and run `wordwarden history --mend`."
# A running game writes the spare a moment after the main file, so one look could catch it between the two.
LOOKS = 4
SECONDS_BETWEEN_LOOKS = 0.1
_SMALL_LOSSES = {"dates": GAMES, "players": PLAYERS, "rulings": RULINGS, "notes": NOTES}


def inspect_store(path: Path) -> str:
    """What is wrong with the saved games, if anything. It reads them whole, and changes nothing."""
    try:
        found = recovery.survey(path)
    except NewerFormatError as error:
        return str(error)
    except FAILURES as error:
        return f"The saved games could not be checked. {cause(error, path.parent)}"
    with closing(Store(Database(found.saved))) as store:
        if found.nothing_left:
            return "The saved games are damaged, with no sound copy. Restore a backup, or play on without them."
        faults = list(_faults_in_files(found))
        lost_games = ", ".join(map(str, _unopenable(store)))
        lost_rows = [name for name, table in _SMALL_LOSSES.items() if store.database.find(table).lost]
        mendable = faults or lost_rows or store.unlisted_games()
    if lost_games:
        faults.append(f"Damaged in both copies: game {lost_games}. Restore a backup, or delete it under Past games.")
    if lost_rows:
        faults.append(f"Some {' and '.join(lost_rows)} are damaged in both copies.")
    if faults and found.has_sound_copy and not (lost_games or lost_rows):
        faults.append("The other copy is sound.")
    return " ".join([*faults, MEND] if mendable else faults)


def _faults_in_files(found: recovery.Survey) -> Iterator[str]:
    for copy in found.copies:
        if copy.failure:
            yield f"{copy.path.name} cannot be read ({copy.failure}): check the card and the file's permissions."
        elif copy.damaged:
            yield f"{copy.path.name} is damaged."
        elif not copy.source and any(other.commits for other in found.copies):
            yield f"{copy.path.name} is missing."
        elif copy is found.spare and copy.commits < found.main.commits and _spare_stays_behind(found.main.path):
            yield f"{copy.path.name} lacks the latest moves."


def _spare_stays_behind(path: Path) -> bool:
    for _ in range(LOOKS):
        try:
            if _commits(path) <= _commits(files.spare_of(path)):
                return False
        except FAILURES:
            return False  # The main file's own fault is told instead.
        time.sleep(SECONDS_BETWEEN_LOOKS)
    return True


def _commits(path: Path) -> int:
    with closing(files.open_for_reading(path)) as connection:
        return checking.count_commits(connection)


def _unopenable(store: Store) -> list[int]:
    lost = store.unlisted_games()
    for saved in store.games():
        try:
            store.load(saved.id)
        except DamagedGameError:
            lost.append(saved.id)
    return sorted(lost)
