"""What goes wrong with storage, and how to tell people."""

import errno
import os
import sqlite3
from pathlib import Path

import msgspec

from engine.errors import EngineError


class StoreError(Exception):
    """Something could not be saved or read. The message says why, and what to do."""


class AlreadyRunningError(StoreError):
    """Another copy of the program has the games open."""


class DamagedGameError(StoreError):
    """Neither file holds the whole of a game."""


class NewerFormatError(StoreError):
    """A later release wrote the files, so they are left alone."""


class MismatchError(sqlite3.DatabaseError):
    """SQLite saw nothing wrong, but a file is not as it was written."""


class BusyError(sqlite3.OperationalError):
    """A reader kept a log from being copied into its file."""


FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)
"""What using a file may raise. SQLite's message may quote damaged text, and it allocates for a damaged length."""
UNPLAYABLE = (msgspec.DecodeError, EngineError, LookupError, ValueError, TypeError, AssertionError)
"""What decoding and replaying may raise, given events that no game wrote."""
_REFUSALS = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG, sqlite3.SQLITE_CONSTRAINT)
"""The codes for a wrong statement. A right one gets them too, if the tables are damaged."""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, *_REFUSALS)
_BAD_SECTOR = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_SHORT_READ, sqlite3.SQLITE_IOERR_CORRUPTFS)


def is_damage(error: BaseException) -> bool:
    """Whether the fault may lie in what the file holds, as against a disk that is full, read-only or busy."""
    if isinstance(error, MismatchError | UnicodeDecodeError | MemoryError):
        return True
    return code_of(error) in _DAMAGE or getattr(error, "sqlite_errorcode", 0) in _BAD_SECTOR


def is_our_mistake(error: BaseException) -> bool:
    """Whether a statement that fails on a sound database is itself at fault."""
    return isinstance(error, sqlite3.ProgrammingError | sqlite3.InterfaceError) or code_of(error) in _REFUSALS


def code_of(error: BaseException) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def cause(error: BaseException, folder: Path) -> str:
    """Why the games cannot be saved, and what to do."""
    if code_of(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC or _is_full(folder):
        return "The disk is full: free some space."
    if code_of(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(error, OSError):
        return "The storage is read-only: check the card and the folder's permissions."
    if code_of(error) == sqlite3.SQLITE_BUSY or isinstance(error, BusyError):
        return "Another program is reading the saved games: try again in a moment."
    return f"The storage failed ({error}): check the card."


def _is_full(folder: Path) -> bool:
    try:
        return os.statvfs(folder).f_bavail == 0
    except OSError:
        return False
