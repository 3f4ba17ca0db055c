"""The saved games as two identical SQLite files, so that damage to one of them loses nothing."""

import fcntl
import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from device.store import files

T = TypeVar("T")
Statement = tuple[str, Sequence[object]]

NOT_SAVING = "Games are not being saved."
NEWER = "The saved games are from a newer Wordwarden: upgrade to open them."


class StoreError(Exception):
    """Something could not be saved or read. The message says why, and what to do."""


class AlreadyRunningError(StoreError):
    """Another copy of the program has the games open."""


class Database:
    def __init__(self, connection: sqlite3.Connection | None = None, problem: str = "") -> None:
        self.problem = problem
        """Stands for as long as it is true."""
        self.repair = ""
        """What was mended, to be told once."""
        self._main = connection or files.in_memory()
        self._spare: sqlite3.Connection | None = None
        self._path: Path | None = None
        self._lock: int | None = None

    @classmethod
    def open(cls, path: Path) -> "Database":
        """As the one writer. Where the files cannot be written, play goes on in memory and `problem` says why."""
        database = cls()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            database._lock = _lock(path.parent)
            database._open_pair(path, thorough=False)
        except files.NewerFormatError:
            database.problem = f"{NEWER} {NOT_SAVING}"
        except (sqlite3.Error, OSError) as error:
            with suppress(StoreError), closing(cls.open_to_read(path)) as old:
                database._main = files.in_memory(old._main)
            database.problem = f"{files.cause(error, path.parent)} {NOT_SAVING}"
        return database

    @classmethod
    def open_to_read(cls, path: Path) -> "Database":
        """Changes nothing, and works beside a running game."""
        trouble = ""
        for copy in filter(os.path.exists, (path, files.spare_of(path))):
            try:
                return cls(files.open_for_reading(copy))
            except files.NewerFormatError as error:
                raise StoreError(NEWER) from error
            except sqlite3.Error as error:
                trouble = f"The saved games in {path} cannot be read ({error}). Starting a game mends them if it can."
        if trouble:
            raise StoreError(trouble)
        return cls()

    def read(self, query: str, values: Sequence[object], convert: Callable[[Any], T]) -> list[T]:
        return self._mending(lambda: [convert(row) for row in self._main.execute(query, values)])

    def write(self, statements: Sequence[Statement]) -> None:
        """All or nothing, and on the disk when it returns."""
        self._mending(lambda: _commit(self._main, statements))
        if self._spare:
            try:
                _commit(self._spare, statements)
            except sqlite3.Error:  # The next start sees that the spare is behind, and copies it afresh.
                self._spare.close()
                self._spare = None

    def stop_saving(self) -> None:
        """Carry on in memory, leaving the files as they are."""
        memory = self._mending(lambda: files.in_memory(self._main))
        self._close_files()
        self._main, self._path, self.problem = memory, None, f"{NOT_SAVING} Mend the storage, then restart."

    def close(self) -> None:
        self._close_files()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _mending(self, work: Callable[[], T]) -> T:
        """Start-up checks little, to stay quick, so damage may first show here."""
        try:
            try:
                return work()
            except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
                if self._path is None or (isinstance(error, sqlite3.Error) and not files.is_damage(error)):
                    raise
                self._mend(self._path)
                return work()
        except msgspec.DecodeError as error:
            raise StoreError(f"A saved game is damaged ({error}).") from error
        except (sqlite3.Error, OSError) as error:
            raise StoreError(files.cause(error, self._path.parent if self._path else Path())) from error

    def _mend(self, path: Path) -> None:
        """Trust the spare instead of the main file, unless the spare is known to lack something."""
        has_spare = self._spare is not None and files.is_sound(self._spare)
        if not has_spare and files.is_sound(self._main):
            return
        self._close_files()
        self._main, self._path, self.problem = files.in_memory(), None, f"{NOT_SAVING} Check the card, then restart."
        self._set_aside(path)
        self._open_pair(path, thorough=True)
        self.problem = ""

    def _open_pair(self, path: Path, *, thorough: bool) -> None:
        """Bring whichever file is damaged, missing or behind level with the other."""
        paths = (path, files.spare_of(path))
        counts = [self._count(copy, thorough=thorough) for copy in paths]
        if counts[0] != counts[1] and not thorough:
            return self._open_pair(path, thorough=True)
        newest = counts.index(max(counts))
        if newest and path.exists():
            self._set_aside(path)
        if counts[0] != counts[1]:
            with closing(files.open_for_writing(paths[newest])) as source:
                files.copy_to(source, paths[1 - newest])
        if self.repair:
            self.repair += " The other copy took its place." if max(counts) else " There was no sound copy."
        self._main, self._path = files.open_for_writing(path), path
        with suppress(sqlite3.Error):
            self._spare = files.open_for_writing(paths[1])
        return None

    def _count(self, path: Path, *, thorough: bool) -> int:
        """The file's commits: none if it is missing, or damaged and now set aside."""
        if not path.exists():
            return 0
        try:
            with closing(files.open_for_reading(path)) as connection:
                if not thorough or files.is_sound(connection):
                    return files.commits(connection)
        except sqlite3.Error as error:
            if not files.is_damage(error):
                raise
        self._set_aside(path)
        return 0

    def _set_aside(self, path: Path) -> None:
        self.repair = f"A file of saved games was damaged, and is kept as {files.set_aside(path).name}."

    def _close_files(self) -> None:
        self._main.close()
        if self._spare:
            self._spare.close()
            self._spare = None


def inspect_store(path: Path) -> str:
    """What is wrong with the saved games, if anything. It reads them whole, and changes nothing."""
    for copy in filter(os.path.exists, (path, files.spare_of(path))):
        try:
            with closing(files.open_for_reading(copy)) as connection:
                sound = files.is_sound(connection)
        except files.NewerFormatError:
            return NEWER
        except sqlite3.Error as error:
            if not files.is_damage(error):
                return files.cause(error, path.parent)
            sound = False
        if not sound:
            return f"{copy.name} is damaged. Stop Wordwarden and rename that file: it will restore the other copy."
    return ""


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        connection.execute("UPDATE commits SET count = count + 1")
        for query, values in statements:
            connection.execute(query, values)


def _lock(folder: Path) -> int:
    """The lock is on the folder, so it works on a read-only card, and the kernel drops it if we are killed."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        os.close(descriptor)
        raise AlreadyRunningError(
            f"Wordwarden is already running with the games in {folder}. "
            "Close that copy, or set WORDWARDEN_HOME to another folder."
        ) from error
    return descriptor
