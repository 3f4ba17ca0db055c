"""The parts that the shell's pages work with. No game sees it: a game is given a `Match`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from device.flow.announcer import Announcer
from device.flow.kit import GameKit
from device.flow.match import Match
from device.flow.page import Page
from device.flow.spelling import Keyboard
from device.reading.readers import Readers
from device.shell.appliance import Appliance
from device.shell.preferences import Preferences
from device.shell.seats import Phones
from device.store import NO_GAME, SavedGame, Store
from engine.rulebook import Game
from engine.words.lexicon import Lexicon

MOST_UNFINISHED = 5
BETWEEN_NIGHTS = 6 * 3600  # seconds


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
    finished: dict[int, Game] = field(default_factory=dict)
    """The games that the night's awards cover, by number: those finished since power-on, or since a long rest."""
    match: Match[Any, Any] | None = None
    """The game in play."""
    chance: Random = field(default_factory=Random)
    now: float = 0
    """Seconds on the monotonic clock."""
    keyboard: Keyboard = field(default_factory=Keyboard)
    came_by_wire: bool = False
    """The press that is being answered came from a real button."""

    _unfinished: list[SavedGame] | None = None
    _last_move = 0.0
    _last_title = ""
    """Of the game whose readers may be loaded."""

    def note_move(self, game_id: int, game: Game) -> None:
        if self.now - self._last_move > BETWEEN_NIGHTS:
            self.finished.clear()
        self._last_move = self.now
        self.finished.pop(game_id, None)  # Its end may have been undone.
        if game.over:
            self.finished[game_id] = game

    def unfinished_games(self) -> list[SavedGame]:
        """The latest few, newest first. Listing games is slow, so they are kept until `games_changed`."""
        if self._unfinished is None:
            self._unfinished = [saved for saved in reversed(self.store.games()) if not saved.summary.finished]
        return self._unfinished[:MOST_UNFINISHED]

    def games_changed(self) -> None:
        self._unfinished = None

    def resume(self) -> Page:
        """The page for wherever the game stands, or home."""
        return self.current_page(self)

    @property
    def kit(self) -> GameKit[Any, Any]:
        """Of the game in play or, between games, of the one that is being set up."""
        return self.kits[self.match.title] if self.match else self.preferences.setup.kit

    def play(self, match: Match[Any, Any]) -> None:
        if self._last_title not in ("", match.title):
            self.readers.unload()
        self.match, self._last_title = match, match.title

    def put_away(self) -> Page:
        """Leave the game, so that the next power-on does not come back to it."""
        if not (self.match and self.match.practising):
            self.store.set_current_game(NO_GAME)
        self.match = None
        self.games_changed()
        return self.resume()
