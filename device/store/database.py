"""The saved games as two identical SQLite files, so that damage to one of them loses nothing."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from device.store import checking, files, recovery
from device.store.checking import Found
from device.store.errors import (
    FAILURES,
    NEWER,
    NOT_SAVING,
    MismatchError,
    NewerFormatError,
    StoreError,
    cause,
    is_damage,
    is_our_mistake,
)
from device.store.schema import VERSION, SqlTable, Statement

T = TypeVar("T")
Allowance = Callable[[], AbstractContextManager[None]]
"""Surrounds a mend, which takes about a second for each hundred games."""


class Database:
    """Every write goes to both files, and every read is asked of both. Where they differ, they are mended."""

    def __init__(self, connection: files.Connection | None = None) -> None:
        self.problem = ""
        """Stands for as long as it is true."""
        self.repair = ""
        """What was mended, to be told once."""
        self._main = connection or recovery.merged_copy()
        self._spare: files.Connection | None = None
        self._path: Path | None = None
        """None while the games are in memory alone."""
        self._lock: int | None = None
        """Held by the one writer."""
        self._while_mending: Allowance = nullcontext

    @classmethod
    def open(cls, path: Path, while_mending: Allowance = nullcontext) -> "Database":
        """As the one writer. Where the files cannot be written, play goes on in memory and `problem` says why."""
        database = cls()
        database._while_mending = while_mending
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            database._lock = files.lock(path.parent)
            database._open(path)
        except NewerFormatError:
            database.problem = f"{NEWER} {NOT_SAVING}"
        except FAILURES as error:
            with suppress(NewerFormatError, *FAILURES):
                database._hold_in_memory(recovery.survey(path).saved)
            database.problem = f"{cause(error, path.parent)} {NOT_SAVING}"
        return database

    @classmethod
    def open_to_read(cls, path: Path) -> "Database":
        """Changes nothing, and works beside a running game. What is damaged is mended in memory."""
        database = cls()
        try:
            database._open(path)
        except NewerFormatError as error:
            raise StoreError(NEWER) from error
        except FAILURES as error:
            raise StoreError(cause(error, path.parent)) from error
        return database

    def find(self, table: SqlTable, *key: object) -> Found:
        """The rows whose key begins so, each checked against its checksum."""
        return self._mending(lambda: self._ask_both(lambda copy: checking.find(copy, table, key)))

    def write(self, statements: Sequence[Statement]) -> None:
        """All or nothing, and on the disk when it returns."""
        self._mending(lambda: self._main.write(statements))
        if self._spare is None:
            return
        try:
            self._spare.write(statements)
        except FAILURES as error:
            self._do_without_spare(error)
            if is_damage(error):
                with suppress(StoreError):  # The move is saved, and `problem` tells the rest.
                    self.mend()

    def mend(self) -> None:
        """Read both files whole, and restore whatever either lacks."""
        try:
            if self._path:
                self._recover(self._path)
        except NewerFormatError as error:
            raise StoreError(NEWER) from error
        except FAILURES as error:
            raise StoreError(self._cause(error)) from error

    def stop_saving(self) -> None:
        """Carry on in memory, leaving the files as they are."""
        self._hold_in_memory(recovery.merged_copy([copy for copy in (self._main, self._spare) if copy]))
        self.problem = f"{NOT_SAVING} Mend the storage, then restart."

    def close(self) -> None:
        self._close_files()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _ask_both(self, ask: Callable[[sqlite3.Connection], T]) -> T:
        answer = ask(self._main)
        if self._spare:
            try:
                if ask(self._spare) != answer:
                    raise MismatchError("the two files differ")
            except FAILURES as error:
                if is_damage(error):
                    raise
                self._do_without_spare(error)
        return answer

    def _mending(self, work: Callable[[], T]) -> T:
        """Start-up checks little, to stay quick, so damage may first show here."""
        try:
            try:
                return work()
            except FAILURES as error:
                if self._path is None or not is_damage(error):
                    raise
            self.mend()
            return work()
        except FAILURES as error:
            if is_our_mistake(error):
                raise
            raise StoreError(self._cause(error)) from error

    def _open(self, path: Path) -> None:
        """If the two files are of today's format and agree at a glance, that is all that is read."""
        with suppress(*FAILURES):
            if self._lock is None or not any(map(files.claims_read_only, (path, files.spare_of(path)))):
                self._connect(path, files.open_for_reading)
                self._ask_both(checking.count_commits)
                if self._spare and self._ask_both(files.version) == VERSION:
                    if self._lock is not None:  # Only now, since a writer alters even a file that it merely opens.
                        self._connect(path, files.open_for_writing)
                    if self._spare:
                        return
        self._recover(path)

    def _connect(self, path: Path, open_file: Callable[[Path], files.Connection]) -> None:
        main = open_file(path)
        self._close_files()
        self._main, self._path, self.problem = main, path, ""
        try:
            self._spare = open_file(files.spare_of(path))
        except FAILURES as error:
            self._do_without_spare(error)

    def _recover(self, path: Path) -> None:
        with self._while_mending():
            self._survey_and_replace(path)

    def _survey_and_replace(self, path: Path) -> None:
        try:
            found = recovery.survey(path)
        except NewerFormatError:
            self._hold_in_memory(recovery.merged_copy())
            self.problem = f"{NEWER} {NOT_SAVING}"
            raise
        if self._lock is None:
            self._recover_in_memory(found)
            return
        self._hold_in_memory(found.saved)
        failures = self._replace_files(found)
        try:
            if path in failures:
                raise failures[path]
            self._connect(path, files.open_for_writing)
        except FAILURES as error:
            self.problem = f"{cause(error, path.parent)} {NOT_SAVING}"
            return
        if found.spare.path in failures:
            self._do_without_spare(failures[found.spare.path])

    def _recover_in_memory(self, found: recovery.Survey) -> None:
        self._hold_in_memory(found.saved)
        if found.nothing_left:
            raise StoreError(f"The saved games in {found.main.path} are damaged, and cannot be read. Restore a backup.")
        if found.main.failure and not found.spare.commits:
            raise StoreError(f"The saved games in {found.main.path} cannot be read ({found.main.failure}).")

    def _replace_files(self, found: recovery.Survey) -> dict[Path, BaseException]:
        """The worse file goes first, so that a power cut always leaves one that has everything."""
        failures = {copy.path: copy.failure for copy in found.copies if copy.failure}
        if found.main.failure:  # It may hold more than the spare does.
            return failures
        for copy in sorted((found.spare, found.main), key=lambda copy: (not copy.damaged, copy.commits)):
            try:
                if not copy.failure and (not copy.current or files.claims_read_only(copy.path)):
                    kept = files.replace(copy.path, self._main, keep_old=copy.damaged)
                    if kept:
                        self.repair = f"A file of saved games was damaged, and is kept as {kept.name}. {found.outcome}"
            except FAILURES as error:
                failures[copy.path] = error
        return failures

    def _hold_in_memory(self, saved: files.Connection) -> None:
        self._close_files()
        self._main, self._path, self.problem = saved, None, ""

    def _do_without_spare(self, error: BaseException) -> None:
        """The next start sees that the spare is behind, and copies it afresh."""
        if self._spare:
            self._spare.close()
        self._spare = None
        self.problem = f"Games are saved, but with no spare copy. {self._cause(error)}"

    def _cause(self, error: BaseException) -> str:
        return cause(error, self._path.parent if self._path else Path())

    def _close_files(self) -> None:
        self._main.close()
        if self._spare:
            self._spare.close()
            self._spare = None
