"""Saved games, players and rulings, in SQLite."""

from device.store.database import Database
from device.store.errors import AlreadyRunningError, DamagedGameError, StoreError
from device.store.health import inspect_store
from device.store.saved import SavedGame, Store
from device.store.schema import NO_GAME

__all__ = [
    "NO_GAME",
    "AlreadyRunningError",
    "DamagedGameError",
    "Database",
    "SavedGame",
    "Store",
    "StoreError",
    "inspect_store",
]
