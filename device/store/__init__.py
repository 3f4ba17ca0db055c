"""Saved games, players and rulings, in SQLite."""

from device.store.database import AlreadyRunningError, Database, StoreError, inspect_store
from device.store.saved import NO_GAME, SavedGame, Store

__all__ = ["NO_GAME", "AlreadyRunningError", "Database", "SavedGame", "Store", "StoreError", "inspect_store"]
