"""Reads both files whole, and works out what was saved and which file needs replacing. It changes nothing."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from device.store import checking, files, format_1, salvage
from device.store.errors import FAILURES, NewerFormatError, StoreError, is_damage
from device.store.salvage import Source
from device.store.schema import SAME_TABLES, VERSION


@dataclass
class Copy:
    """One of the two files, as found."""

    path: Path
    version: int = 0
    source: Source | None = None
    is_format_1: bool = False
    damaged: bool = False
    current: bool = False
    """Sound, up to date and in today's format."""
    failure: BaseException | None = None
    """Why it could not be read, where that is no fault of the file's."""

    @property
    def commits(self) -> int:
        return (self.source and self.source.commits) or 0

    @property
    def whole(self) -> bool:
        return self.source is not None and self.source.whole


@dataclass
class Survey:
    main: Copy
    spare: Copy
    saved: files.Connection
    """What the files hold between them, in a temporary database that the caller closes."""
    has_losses: bool
    has_games: bool

    @property
    def copies(self) -> tuple[Copy, Copy]:
        return self.main, self.spare

    @property
    def has_sound_copy(self) -> bool:
        return any(copy.source and not copy.damaged for copy in self.copies)

    @property
    def nothing_left(self) -> bool:
        """There was a file, and no game can be had from it."""
        return any(copy.damaged for copy in self.copies) and not self.has_sound_copy and not self.has_games

    def check_readable(self) -> None:
        if self.nothing_left:
            raise StoreError(f"The saved games in {self.main.path} are damaged, and cannot be read. Restore a backup.")
        if self.main.failure and not self.spare.commits:
            raise StoreError(f"The saved games in {self.main.path} cannot be read ({self.main.failure}).")

    @property
    def outcome(self) -> str:
        """What comes of mending."""
        if self.has_sound_copy and not self.has_losses:
            return "The other copy took its place."
        if self.nothing_left:
            return "There was no sound copy."
        return "There was no sound copy, so all that could be read was saved. The self-check names any lost game."


def survey(path: Path) -> Survey:
    """Raises NewerFormatError."""
    with closing(salvage.open_pool()) as pool:
        spare = _read(pool, files.spare_of(path))  # First, or a running game could put it ahead of the main file.
        main = _read(pool, path)
        _refuse_newer(main, spare)
        _refuse_newer(spare, main)
        sources = [copy.source for copy in (main, spare) if copy.source and not copy.is_format_1]
        if old := [copy.source for copy in (main, spare) if copy.source and copy.is_format_1]:
            sources.append(format_1.upgrade(old))
        saved = salvage.merge(pool, sources)
        commits = checking.count_commits(saved)
        for copy in (main, spare):
            if source := copy.source:
                same = copy.is_format_1 or salvage.agrees_with_merge(source)
                # A power cut can leave the spare behind, but never the main file.
                behind = copy is spare and source.commits not in (None, commits)
                copy.damaged = not (source.intact and (same or behind))
                copy.current = source.intact and same and copy.version == VERSION
        (has_games,) = saved.execute("SELECT EXISTS (SELECT * FROM games) OR EXISTS (SELECT * FROM events)").fetchone()
        return Survey(main, spare, saved, salvage.has_losses(pool), bool(has_games))


def merged_copy(connections: Sequence[sqlite3.Connection] = ()) -> files.Connection:
    """What these open files hold between them, in a temporary database."""
    with closing(salvage.open_pool()) as pool:
        return salvage.merge(pool, [salvage.salvage(pool, connection) for connection in connections])


def _read(pool: sqlite3.Connection, path: Path) -> Copy:
    copy = _read_with(pool, path, files.open_for_reading)
    # Before format 3 a log bore no stamp. One that spoils a sound file was left beside a restored backup.
    if copy.version < VERSION and files.has_log(path) and not (copy.failure or copy.whole):
        alone = _read_with(pool, path, files.open_without_log)
        return alone if alone.whole and alone.version < VERSION else copy
    return copy


def _read_with(pool: sqlite3.Connection, path: Path, open_file: Callable[[Path], sqlite3.Connection]) -> Copy:
    copy = Copy(path)
    try:
        if path.exists():
            with closing(open_file(path)) as connection, checking.snapshot(connection):
                copy.version = files.version(connection)
                checksums = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'checksums'").fetchall()
                copy.is_format_1 = not checksums and copy.version not in SAME_TABLES
                copy.source = (format_1.read if copy.is_format_1 else salvage.salvage)(pool, connection)
    except FAILURES as error:
        copy.damaged, copy.failure = (True, None) if is_damage(error) else (False, error)
    return copy


def _refuse_newer(copy: Copy, other: Copy) -> None:
    """The format's number can be damaged like any other byte, so weigh it against the other file's.

    The very next number is always believed, since an upgrade that is cut short leaves it in one file.
    """
    if copy.version == VERSION + 1 or (copy.version > VERSION and not 0 < other.version <= VERSION):
        raise NewerFormatError("The saved games are from a newer Wordwarden: upgrade to open them.")
