"""The table: the game in play, what is remembered, and the ways for a page to change them and be heard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from device.flow.cues import Cue
from device.flow.effects import Effect, Say
from device.flow.page import Page
from device.flow.phones.seats import Seats
from device.flow.setup import Setup
from device.reading.readers import Readers
from device.store import NO_GAME, Store
from engine import log
from engine.confabulation.state import Category, Confabulation
from engine.crossword.board import Tiles
from engine.skrabbil.state import Skrabbil
from engine.words.lexicon import Lexicon

BETWEEN_NIGHTS = 6 * 3600  # seconds


class PhoneLine(Protocol):
    address: str
    """Where phones join; empty while nothing listens."""

    def open(self, code: str) -> str:
        """Start listening, and return the problem if that fails."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Appliance:
    """What the menu can ask of the machine that it runs on."""

    phones: PhoneLine
    self_check: Callable[[], Sequence[tuple[str, bool, str]]]
    """Each part, whether it is well, and advice. Slow."""
    can_shut_down: bool


@dataclass(frozen=True)
class Comfort:
    volume: int
    theme: str


@dataclass
class RoundClock:
    """Counts on the monotonic clock, so the time of day cannot disturb it."""

    elapsed: float = 0
    running_since: float | None = None

    def reading(self, now: float) -> float:
        return self.elapsed + (0 if self.running_since is None else now - self.running_since)


@dataclass
class Scratch:
    """Where people have got to between moves. An undo or a power cut loses it, and no harm is done."""

    category: Category | None = None
    clock: RoundClock | None = None
    reviewing: tuple[int, int] | None = None
    """The round and player whose list is on show."""
    second_play: Tiles | None = None
    playing_on_after: int = -1
    """The turn after which the table said that the game is not over."""
    votes: dict[str, bool] = field(default_factory=dict)
    said: set[str] = field(default_factory=set)


class Table:
    def __init__(
        self,
        store: Store,
        readers: Readers,
        lexicon: Lexicon,
        appliance: Appliance,
        comfort: Comfort,
        resume: Callable[["Table"], Page],
    ) -> None:
        self.store = self.family_store = store
        """The practice table plays in a store of its own."""
        self.readers = self.family_readers = readers
        self.lexicon = lexicon
        self.appliance = appliance
        self.chance = Random()
        self.now = 0.0
        self.effects: list[Effect] = []
        self.typing = False
        """The last text came from a keyboard or the screen, not the buttons."""
        self.showing = 0
        """The player whose list or cards are under the camera."""
        self.game_id = NO_GAME
        self.log: list[log.Event] = []
        self.game: log.Game | None = None
        self.scratch = Scratch()
        self.tonight: dict[int, log.Game] = {}
        """The games finished since power-on, or since the last long rest."""
        self._last_move = 0.0
        self.setup = store.note("setup", Setup) or Setup()
        self.seats = store.note("seats", Seats)
        self._resume = resume
        self._configured = self.comfort = comfort
        configured, chosen = store.note("comfort", tuple[Comfort, Comfort]) or (comfort, comfort)
        if configured == comfort:  # An edit to the settings file outranks what was chosen in the menu before it.
            self.comfort = chosen

    def resume(self) -> Page:
        """The page for wherever the game stands, or home."""
        return self._resume(self)

    @property
    def practising(self) -> bool:
        return self.store is not self.family_store

    @property
    def skrabbil(self) -> Skrabbil:
        assert isinstance(self.game, Skrabbil)
        return self.game

    @property
    def confabulation(self) -> Confabulation:
        assert isinstance(self.game, Confabulation)
        return self.game

    @property
    def moment(self) -> str:
        """Names the latest round or turn, so that what a phone typed for one is never used for another."""
        stages = self.game.rounds if isinstance(self.game, Confabulation) else self.game.turns if self.game else ()
        return f"{'practice' if self.practising else 'game'} {self.game_id}, {len(stages)}"

    def begin(self, started: log.Started) -> None:
        self.open(self.store.begin(started))

    def open(self, game_id: int) -> None:
        self.log, self.game = self.store.load(game_id)
        self.game_id, self.scratch = game_id, Scratch()

    def put_away(self) -> None:
        """Leave the game, so that the next power-on does not come back to it."""
        self.store.set_current_game(NO_GAME)
        self.close_game()

    def close_game(self) -> None:
        self.store, self.readers = self.family_store, self.family_readers
        self.game_id, self.log, self.game, self.scratch = NO_GAME, [], None, Scratch()

    def record(self, event: log.Move | log.Undone) -> None:
        """Save the event, and only then let it change the game."""
        assert self.game is not None
        after = log.game_from([*self.log, event])
        self.store.append(self.game_id, len(self.log), event, self.game, after)
        self.log.append(event)
        self.game = after
        self.scratch.said.clear()
        self.scratch.votes.clear()
        if not self.practising:
            if self.now - self._last_move > BETWEEN_NIGHTS:
                self.tonight.clear()
            self._last_move = self.now
            self.tonight.pop(self.game_id, None)
            if after.over:
                self.tonight[self.game_id] = after

    def undo(self) -> Page:
        self.record(log.undo(self.log))
        self.scratch = Scratch()
        self.say("Undone.")
        return self.resume()

    def change_setup(self, setup: Setup) -> None:
        self.family_store.set_note("setup", setup)
        self.setup = setup

    def change_comfort(self, comfort: Comfort) -> None:
        self.family_store.set_note("comfort", (self._configured, comfort))
        self.comfort = comfort

    def change_seats(self, seats: Seats | None) -> None:
        self.family_store.set_note("seats", seats)
        self.seats = seats

    def sound(self, cue: Cue) -> None:
        self.effects.append(cue)

    def say(self, text: str) -> None:
        if text:
            self.effects.append(Say(text))

    def say_once(self, text: str) -> None:
        """For a page that announces itself: coming back to it from a menu says nothing."""
        if text not in self.scratch.said:
            self.scratch.said.add(text)
            self.say(text)

    def sayable(self, word: str, otherwise: str = "that word") -> str:
        """In small letters, which a synthesiser pronounces where it would spell out capitals."""
        return otherwise if self.lexicon.is_rude(word) else word.capitalize()
