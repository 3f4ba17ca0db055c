"""The saved games as two identical SQLite files, so that damage to one of them loses nothing."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from device.store import checking, files, recovery
from device.store.errors import FAILURES, MismatchError, NewerFormatError, StoreError, cause, is_damage, is_our_mistake
from device.store.schema import VERSION, SqlTable, Statement

T = TypeVar("T")
Allowance = Callable[[], AbstractContextManager[None]]
"""Surrounds any reading of the whole files, which takes about a second for each hundred games."""


class Database:
    """Every write goes to both files, and every read is asked of both. Where they differ, they are mended."""

    def __init__(self, connection: files.Connection | None = None) -> None:
        self.problem = ""
        """What is wrong with saving, for as long as it is wrong."""
        self.repair = ""
        """What was mended, to be told once."""
        self._main = connection or recovery.merged_copy()
        self._spare: files.Connection | None = None
        self._path = Path()
        self._in_memory = True
        self._lock: int | None = None
        """Held by the one writer."""
        self._while_mending: Allowance = nullcontext

    @classmethod
    def open(cls, path: Path, while_mending: Allowance = nullcontext) -> "Database":
        """As the one writer. Where the files cannot be written, play goes on in memory and `problem` says why."""
        database = cls()
        database._path, database._while_mending = path, while_mending
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            database._lock = files.lock(path.parent)
            with suppress(NewerFormatError):  # `problem` tells of it.
                database._open()
        except FAILURES as error:
            with suppress(NewerFormatError, *FAILURES), while_mending():
                database._hold_in_memory(recovery.survey(path).saved)
            database.problem = _not_saving(database._cause(error))
        return database

    @classmethod
    def open_to_read(cls, path: Path) -> "Database":
        """Changes nothing, and works beside a running game. What is damaged is mended in memory."""
        database = cls()
        database._path = path
        with database._explaining():
            database._open()
        return database

    def find(self, table: SqlTable, *key: object) -> checking.Found:
        """The rows whose key begins so, each checked against its checksum."""
        return self._mending(lambda: self._ask_both(lambda copy: checking.find(copy, table, key)))

    def write(self, statements: Sequence[Statement]) -> None:
        """All or nothing, and on the disk when it returns."""
        self._mending(lambda: self._main.write(statements))
        try:
            if self._spare:
                self._spare.write(statements)
        except FAILURES as error:
            self._do_without_spare(error)
            if is_damage(error):
                with suppress(StoreError):  # The move is saved, and `problem` tells the rest.
                    self.mend()

    def mend(self) -> None:
        """Read both files whole, and restore whatever either lacks."""
        if not self._in_memory:
            with self._explaining(), self._while_mending():
                self._recover()

    def stop_saving(self) -> None:
        """Carry on in memory, leaving the files as they are."""
        with self._while_mending():
            self._hold_in_memory(recovery.merged_copy([copy for copy in (self._main, self._spare) if copy]))
        self.problem = "Games are not being saved. Mend the storage, then restart."

    def close(self) -> None:
        self._close_files()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _ask_both(self, ask: Callable[[sqlite3.Connection], T]) -> T:
        answer = ask(self._main)
        try:
            if self._spare and ask(self._spare) != answer:
                raise MismatchError("the two files differ")
        except FAILURES as error:
            if is_damage(error):
                raise
            self._do_without_spare(error)
        return answer

    def _mending(self, work: Callable[[], T]) -> T:
        """Start-up checks little, to stay quick, so damage may first show here. Then mend it, and try once more."""
        with self._explaining(unless=is_our_mistake):
            try:
                return work()
            except FAILURES as error:
                if not is_damage(error):
                    raise
            self.mend()
            return work()

    @contextmanager
    def _explaining(self, unless: Callable[[BaseException], bool] = lambda _: False) -> Iterator[None]:
        """A failure becomes a StoreError, which says what to do."""
        try:
            yield
        except FAILURES as error:
            if unless(error):
                raise
            raise StoreError(self._cause(error)) from error

    def _open(self) -> None:
        """If the two files are of today's format and agree at a glance, that is all that is read."""
        with suppress(*FAILURES):
            if self._lock is None or not any(map(files.claims_read_only, (self._path, files.spare_of(self._path)))):
                self._connect(files.open_for_reading)
                self._ask_both(checking.count_commits)
                if self._spare and self._ask_both(files.version) == VERSION:
                    if self._lock is not None:  # Only now, since a writer alters even a file that it merely opens.
                        self._connect(files.open_for_writing)
                    if self._spare:
                        return
        with self._while_mending():
            self._recover()

    def _connect(self, open_file: Callable[[Path], files.Connection]) -> None:
        main = open_file(self._path)
        self._close_files()
        self._main, self._in_memory, self.problem = main, False, ""
        try:
            self._spare = open_file(files.spare_of(self._path))
        except FAILURES as error:
            self._do_without_spare(error)

    def _recover(self) -> None:
        """Gather all that the files hold into memory. The writer then puts that on the disk, and goes back to it."""
        try:
            found = recovery.survey(self._path)
        except NewerFormatError as error:
            self._hold_in_memory(recovery.merged_copy(), _not_saving(str(error)))
            raise
        self._hold_in_memory(found.saved)
        if self._lock is None:
            found.check_readable()
            return
        try:
            self._replace_files(found)
            self._connect(files.open_for_writing)
        except FAILURES as error:
            self.problem = _not_saving(self._cause(error))
        else:
            if found.spare.failure:
                self._do_without_spare(found.spare.failure)

    def _replace_files(self, found: recovery.Survey) -> None:
        """The worse file goes first, so that a power cut always leaves one that has everything."""
        if found.main.failure:  # It may hold more than the spare does, so neither is touched.
            raise found.main.failure
        for copy in sorted((found.spare, found.main), key=lambda copy: (not copy.damaged, copy.commits)):
            try:
                is_due = not copy.failure and (not copy.current or files.claims_read_only(copy.path))
                if is_due and (kept := files.replace(copy.path, found.saved, keep_old=copy.damaged)):
                    self.repair = f"A file of saved games was damaged, and is kept as {kept.name}. {found.outcome}"
            except FAILURES as error:
                copy.failure = error
        if found.main.failure:
            raise found.main.failure

    def _hold_in_memory(self, saved: files.Connection, problem: str = "") -> None:
        self._close_files()
        self._main, self._in_memory, self.problem = saved, True, problem

    def _do_without_spare(self, error: BaseException) -> None:
        """The next start sees that the spare is behind, and copies it afresh."""
        self._close_spare()
        self.problem = f"Games are saved, but with no spare copy. {self._cause(error)}"

    def _cause(self, error: BaseException) -> str:
        return cause(error, self._path.parent)

    def _close_files(self) -> None:
        self._main.close()
        self._close_spare()

    def _close_spare(self) -> None:
        if self._spare:
            self._spare.close()
        self._spare = None


def _not_saving(why: str) -> str:
    return f"{why} Games are not being saved."
