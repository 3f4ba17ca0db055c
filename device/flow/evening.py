"""The parts that pages work with, each with one job. It holds no rules, and knows no particular game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from device.flow.announcer import Announcer
from device.flow.appliance import Appliance
from device.flow.kit import GameKit
from device.flow.match import Match
from device.flow.page import Page
from device.flow.phones.seats import Phones
from device.flow.preferences import Preferences
from device.flow.tonight import Tonight
from device.reading.readers import Readers
from device.store import NO_GAME, Store
from engine.words.lexicon import Lexicon


@dataclass(kw_only=True)
class Evening:
    kits: Mapping[str, GameKit[Any, Any]]
    """The games that can be played, by title."""
    store: Store
    lexicon: Lexicon
    readers: Readers
    announcer: Announcer
    preferences: Preferences
    phones: Phones
    appliance: Appliance
    current_page: Callable[["Evening"], Page]
    folder: Path | None = None
    """The home folder, where a game may look for a file of its own."""
    tonight: Tonight = field(default_factory=Tonight)
    match: Match[Any, Any] | None = None
    """The game in play."""
    chance: Random = field(default_factory=Random)
    now: float = 0
    """Seconds on the monotonic clock."""
    typing: bool = False
    """The last text came from a keyboard or the screen, not the buttons."""

    def resume(self) -> Page:
        """The page for wherever the game stands, or home."""
        return self.current_page(self)

    def open(self, game_id: int) -> None:
        self.match = Match(self, self.store, self.readers, game_id)

    def put_away(self) -> Page:
        """Leave the game, so that the next power-on does not come back to it."""
        if not (self.match and self.match.practising):
            self.store.set_current_game(NO_GAME)
        self.match = None
        return self.resume()
