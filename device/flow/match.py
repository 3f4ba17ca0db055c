"""The game in play, with the few things that its pages may use."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar, cast

from device.flow.announcer import Announcer
from device.flow.ballots import Ballots, Motion
from device.flow.page import Action, Page
from device.flow.spelling import Keyboard
from device.flow.views import Message, Picture
from device.flow.widgets import Item, Scene, ceremony
from device.reading.readers import Readers
from device.store import Store
from engine import log
from engine.games import rulebook_of
from engine.players import gains_ground, leaders
from engine.rulebook import Game
from engine.words.lexicon import Lexicon

G = TypeVar("G", bound=Game)
S = TypeVar("S")
T = TypeVar("T")

AT_THE_DEVICE = ""
"""In place of a player's name: whoever presses a button."""
PHOTO_SECONDS = 3


@dataclass(kw_only=True, eq=False)
class Match(Generic[G, S]):
    store: Store
    id: int
    practising: bool
    """The practice table is a match with a store and readers of its own."""
    readers: Readers
    announcer: Announcer
    lexicon: Lexicon
    keyboard: Keyboard
    chance: Random
    now: Callable[[], float]
    """Seconds on the monotonic clock."""
    on_phones: Callable[[], list[str]]
    """The names of those who have joined by phone."""
    folder: Path | None
    """The home folder, where a game may look for a file of its own."""
    resume: Action
    """The page for wherever the game stands."""
    device_items: Callable[[Action], list[Item]]
    """The foot of the game's menu, given the way back to that menu."""
    new_scratch: Callable[["Match[G, S]"], S]
    on_move: Callable[[G, G], None]
    """Told the game before and after."""
    on_discard: Callable[[], None]

    game: G = field(init=False)
    scratch: S = field(init=False)
    """Where people have got to between moves. An undo or a power cut starts it afresh."""
    actor: str = field(init=False, default=AT_THE_DEVICE)
    """Whose phone made the latest request, unless a button has been pressed since."""
    _notes: dict[str, object] = field(init=False, default_factory=dict)
    """Those that have been read, since every page may ask for them. Nobody may change one in place."""

    def __post_init__(self) -> None:
        self.reload()
        self.rulebook = rulebook_of(self.game)
        self.title = self.rulebook.title
        self.name = f"practice {secrets.token_hex(4)}" if self.practising else f"game {self.id}"
        self.ballots = Ballots(self.store, self.id, len(self.log))
        self.scratch = self.new_scratch(self)

    def reload(self) -> None:
        """Also after a player's change of name."""
        self.log, game = self.store.load(self.id)
        self.game = cast(G, game)

    def start_afresh(self) -> Page:
        """Forget all but what is saved."""
        self.scratch = self.new_scratch(self)
        return self.resume()

    @property
    def moment(self) -> str:
        """Names the latest round or turn, so that what a phone sent for one is never used for another."""
        return self.moment_of(log.latest_stage(self.log)[0])

    def moment_of(self, number: int) -> str:
        return f"{self.name}, {number}"

    def say(self, text: str) -> None:
        self.announcer.say(text)

    def note(self, key: str, kind: type[T]) -> T | None:
        """Something of this game's that is no move, and so outlasts an undo as well as a power cut."""
        if key not in self._notes:
            self._notes[key] = self.store.note(key, kind, self.id)
        return cast("T | None", self._notes[key])

    def set_note(self, key: str, value: object) -> None:
        self.store.set_note(key, value, self.id)
        self._notes.pop(key, None)

    def record(self, event: log.Event) -> None:
        """Save the event, and only then let it change the game. One that ends an unplayed game discards it (T2)."""
        before, after = self.game, self._after(event)
        if after.over and not self.rulebook.was_played(after):
            self.store.delete_game(self.id)
            self.say("Nothing was played, so that game does not count.")
            self.on_discard()
            return
        self.store.append(self.id, len(self.log), event, before, after)
        self.log.append(event)
        self.game = after
        self.ballots.lapse(len(self.log))
        self.on_move(before, after)

    def make(self, event: log.Event, says: str = "") -> Page:
        """Record a move, and go to wherever the game then stands."""
        self.record(event)
        self.say(says)
        return self.resume()

    def rule(self, event: log.Event, question: str, then: Action | None = None, *, table_only: bool = False) -> Page:
        """Record a verdict and go on to `then`, unless it is not the actor's to give (ruling T1).

        From a phone, one that favours that player, or is for the `table_only`, is put to the vote as `question`.
        """
        then = then or self.resume
        if self.actor != AT_THE_DEVICE and len(self.game.players) > 1 and (table_only or self._favours_actor(event)):
            self.ballots.propose(Motion(question, self.actor, event, then))
            return self.resume()
        self.record(event)
        return then()

    def undo(self) -> Page:
        def undone() -> Page:
            self.say("Undone.")
            return self.start_afresh()

        event = log.undo(self.log)
        is_verdict = self.rulebook.is_verdict(log.standing(self.log)[-1])
        return self.rule(event, f"Undo the last {'ruling' if is_verdict else 'move'}?", undone, table_only=is_verdict)

    def _after(self, event: log.Event) -> G:
        if isinstance(event, log.Undone):
            return cast(G, log.game_from([*self.log, event]))
        return cast(G, self.rulebook.apply(self.game, event))

    def _favours_actor(self, event: log.Event) -> bool:
        """It gains them ground, or ends the game while they lead. A host who is only watching has no stake."""
        game = self._after(event)
        before, after = self.rulebook.at_stake(self.game), self.rulebook.at_stake(game)
        winners = leaders(game.totals) if game.over and self.rulebook.was_played(game) else ()
        theirs = (at for at, side in enumerate(self.game.sides) if self.actor in side)
        return any(at in winners or gains_ground(at, before, after) for at in theirs)


def showing_photo(match: Match[Any, Any], done: Callable[[T], Page]) -> Callable[[T], Page]:
    """At the practice table and in the demo, the photo is shown before what was read from it."""

    def show(reading: T) -> Page:
        if not match.readers.shows_photos or match.readers.latest is None:
            return done(reading)
        scene = Scene("practice photo", Message("My photo"), PHOTO_SECONDS, figure=Picture(match.readers.latest))
        return ceremony("Practice table" if match.practising else match.title, [scene], partial(done, reading))

    return show


def resting(match: Match[Any, Any], page: Page) -> Page:
    """A page where the game waits: holding NO takes back the last move, and phones may act."""
    return replace(page, undo=match.undo, at_rest=True)
