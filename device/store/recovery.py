"""Reads both files whole, and works out what was saved and which file needs replacing. It changes nothing."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from device.store import files, format_1, reading
from device.store.errors import FAILURES, NewerFormatError, is_damage
from device.store.reading import Contents
from device.store.schema import COMMITS, EVENTS, GAMES, VERSION, locate


@dataclass
class Copy:
    """One of the two files, as found."""

    path: Path
    version: int = 0
    contents: Contents | None = None
    old: format_1.OldFile | None = None
    damaged: bool = False
    current: bool = False
    """Sound, up to date and in today's format."""
    failure: BaseException | None = None
    """Why it could not be read, where that is no fault of the file's."""

    @property
    def commits(self) -> int:
        return self.old.commits if self.old else (self.contents and self.contents.commits) or 0


@dataclass
class Survey:
    main: Copy
    spare: Copy
    saved: Contents = field(default_factory=Contents)

    @property
    def copies(self) -> tuple[Copy, Copy]:
        return self.main, self.spare

    @property
    def has_sound_copy(self) -> bool:
        return any((copy.contents or copy.old) and not copy.damaged for copy in self.copies)

    @property
    def nothing_left(self) -> bool:
        """There was a file, and no game can be had from it."""
        has_games = any(table in (GAMES, EVENTS) for table, _ in self.saved.rows.values())
        return any(copy.damaged for copy in self.copies) and not self.has_sound_copy and not has_games

    @property
    def outcome(self) -> str:
        """What comes of mending."""
        if self.has_sound_copy and not self.saved.expected:
            return "The other copy took its place."
        if self.nothing_left:
            return "There was no sound copy."
        return "There was no sound copy, so all that could be read was saved. The self-check names any lost game."


def survey(path: Path) -> Survey:
    """Raises NewerFormatError."""
    spare = _read(files.spare_of(path))  # A running game writes it last, so read first it is never ahead.
    found = Survey(_read(path), spare)
    _refuse_newer(found.main, spare)
    _refuse_newer(spare, found.main)
    versions = [copy.contents for copy in found.copies if copy.contents]
    if old := [copy for copy in found.copies if copy.old]:
        versions.append(_upgrade(old))
    found.saved = saved = merge(versions)
    for copy in found.copies:
        if contents := copy.contents:
            same = contents.rows == saved.rows and contents.expected.keys() == saved.expected.keys()
            # A power cut can leave the spare behind, but never the main file.
            behind = copy is spare and contents.commits is not None and contents.commits != saved.commits
            copy.current = contents.intact and same
            copy.damaged = not (copy.current or (contents.intact and behind))
    return found


def merge(copies: Sequence[Contents]) -> Contents:
    """The newest copy if it is whole, and otherwise each row from wherever it can be proved."""
    commits = max((copy.commits or 0 for copy in copies), default=0)
    level = [copy for copy in copies if copy.commits in (commits, None)]
    if whole := [copy for copy in level if copy.whole]:
        return max(whole, key=lambda copy: len(copy.rows))
    merged = Contents(intact=not copies)
    for copy in reversed(level):
        merged.rows |= copy.rows
    expected = {address: checksum for copy in level for address, checksum in copy.expected.items()}
    checksums = {checksum for copy in level for checksum in copy.expected.values()}
    proven = {table.checksum(row) for table, row in merged.rows.values()}

    # A row may be sound in one file, and its checksum in the other. Failing that, a row may have no checksum left.
    unproven = [pair for copy in copies for pair in (copy.doubtful | copy.rows).items() if pair[0] not in merged.rows]
    for address, (table, row) in unproven:
        if (checksum := table.checksum(row)) in checksums:
            merged.rows[address] = table, row
            proven.add(checksum)
    if not any(copy.has_every_checksum for copy in level):
        for address, found in unproven:
            if address not in expected:
                merged.rows.setdefault(address, found)

    merged.add(COMMITS, (commits,))
    for address, checksum in expected.items():
        if address not in merged.rows and checksum not in proven and locate(address):
            merged.expected[address] = checksum
    return merged


def _read(path: Path) -> Copy:
    copy = Copy(path)
    try:
        if path.exists():
            with closing(files.open_for_reading(path)) as connection, reading.snapshot(connection):
                copy.version = files.version(connection)
                if _is_format_1(connection):
                    copy.old = format_1.read(connection)
                else:
                    copy.contents = reading.salvage(connection)
    except FAILURES as error:
        if is_damage(error):
            copy.damaged = True
        else:
            copy.failure = error
    return copy


def _is_format_1(connection: sqlite3.Connection) -> bool:
    checksums = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'checksums'").fetchall()
    return not checksums and files.version(connection) != VERSION


def _refuse_newer(copy: Copy, other: Copy) -> None:
    """The format's number can be damaged like any other byte, so weigh it against the other file's."""
    if copy.version <= VERSION:
        return
    if not 0 < other.version <= VERSION:
        raise NewerFormatError
    # An upgrade that was cut short leaves one file in the next format, with a header that SQLite has rewritten.
    if copy.version == VERSION + 1 and files.header_changes(copy.path) != files.header_changes(other.path):
        raise NewerFormatError


def _upgrade(copies: Sequence[Copy]) -> Contents:
    best = format_1.best_of([copy.old for copy in copies if copy.old])
    for copy in copies:
        if copy.old:
            copy.damaged = not copy.old.intact or (copy.old.commits == best.commits and copy.old != best)
    return format_1.upgrade(best)
