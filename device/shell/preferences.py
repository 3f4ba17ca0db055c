"""What was chosen in the menus, and is still so after a restart."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from device.flow.kit import GameKit
from device.shell.setup import Setup
from device.store import Store
from engine.errors import RuleError

_SETUP_NOTE = "setup"
_SOUND_AND_SCREEN_NOTE = "comfort"
_CAMERAS_NOTE = "cameras"
_POOR_SIGHT_NOTE = "poor sight"


@dataclass(frozen=True)
class SoundAndScreen:
    volume: int
    theme: str
    talk: str = "chatty"


class Preferences:
    """A change is saved before it takes effect."""

    def __init__(self, store: Store, kits: Mapping[str, GameKit[Any, Any]], configured: SoundAndScreen) -> None:
        self._store, self._kits, self._configured = store, kits, configured
        self.setup = _setup_from(store.note(_SETUP_NOTE, dict[str, Any]) or {}, kits)
        then, chosen = store.note(_SOUND_AND_SCREEN_NOTE, tuple[SoundAndScreen, SoundAndScreen]) or (configured,) * 2
        # An edit to a key in the settings file outranks what was chosen for that key in the menu before it.
        unedited = (key for key, value in vars(configured).items() if getattr(then, key) == value)
        self.sound_and_screen = replace(configured, **{key: getattr(chosen, key) for key in unedited})
        self.cameras = store.note(_CAMERAS_NOTE, dict[str, bool]) or {}
        """Whether each camera that has been asked about looks at the table, by its source."""
        self.poor_sight = store.note(_POOR_SIGHT_NOTE, bool)
        """Every page is read aloud, and the text is large. None until somebody has chosen."""

    @property
    def talk(self) -> str:
        talk = self.sound_and_screen.talk
        return "brief" if talk == "silent" and self.poor_sight else talk

    def change_cameras(self, cameras: dict[str, bool]) -> None:
        self._store.set_note(_CAMERAS_NOTE, cameras)
        self.cameras = cameras

    def change_poor_sight(self, *, on: bool) -> None:
        self._store.set_note(_POOR_SIGHT_NOTE, on)
        self.poor_sight = on

    def change_setup(self, setup: Setup) -> None:
        self._store.set_note(_SETUP_NOTE, _note_of(setup))
        self.setup = setup

    def rename_player(self, old: str, new: str) -> None:
        """At the table and in the saved games, in one commit."""
        if new != old and new in self.setup.players:
            raise RuleError(f"There is already a player called {new}. Choose another name.")
        rulebooks = {kit.rulebook.key: kit.rulebook for kit in self._kits.values()}
        players = tuple(new if name == old else name for name in self.setup.players)
        rules = {key: rulebooks[key].renamed(each, old, new) for key, each in self.setup.rules_by_game.items()}
        setup = Setup(self.setup.kit, players, rules)
        self._store.rename_player(old, new, notes={_SETUP_NOTE: _note_of(setup)})
        self.setup = setup

    def change_sound_and_screen(self, chosen: SoundAndScreen) -> None:
        self._store.set_note(_SOUND_AND_SCREEN_NOTE, (self._configured, chosen))
        self.sound_and_screen = chosen


def _note_of(setup: Setup) -> dict[str, Any]:
    return {"game": setup.kit.title, "players": setup.players, **setup.rules_by_game}


def _setup_from(note: Mapping[str, Any], kits: Mapping[str, GameKit[Any, Any]]) -> Setup:
    """Any part of the wrong shape gives way to its default."""
    players: tuple[str, ...] = ()
    with suppress(msgspec.ValidationError):
        players = msgspec.convert(note.get("players"), tuple[str, ...])
    rules_by_game: dict[str, Any] = {}
    for rulebook in (kit.rulebook for kit in kits.values()):
        with suppress(msgspec.ValidationError):
            rules_by_game[rulebook.key] = msgspec.convert(note.get(rulebook.key), rulebook.rules)
    return Setup(kits.get(str(note.get("game"))) or next(iter(kits.values())), players, rules_by_game)
