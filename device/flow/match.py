"""The game in play: its log, its scratch state, and the one way to change it."""

import secrets
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from device.flow.page import Page
from device.flow.views import Picture
from device.reading.readers import Readers
from device.store import Store
from engine import log
from engine.rulebook import Game

if TYPE_CHECKING:
    from device.flow.evening import Evening
    from device.flow.kit import GameKit

G = TypeVar("G", bound=Game)
S = TypeVar("S")


class Match(Generic[G, S]):
    """The practice table is a match with a store and readers of its own."""

    def __init__(self, evening: "Evening", store: Store, readers: Readers, game_id: int) -> None:
        self.evening, self.store, self.readers, self.id = evening, store, readers, game_id
        self.log, game = store.load(game_id)
        self.game = cast(G, game)
        self.kit: GameKit[G, S] = evening.kits[log.title_of(game)]
        self.votes: dict[str, bool] = {}
        """By seat, on the question before the table."""
        self.pictures: dict[str, Picture] = {}
        """What events refer to by name. They outlast an undo, but not a power cut."""
        self._name = f"practice {secrets.token_hex(4)}" if self.practising else f"game {game_id}"
        self.moment = self._name_moment(self.log)
        """Names the latest round or turn, so that what a phone typed for one is never used for another."""
        self.scratch: S = self.kit.new_scratch(self)
        """Where people have got to between moves. An undo or a power cut starts it afresh."""

    @property
    def practising(self) -> bool:
        return self.store is not self.evening.store

    def resume(self) -> Page:
        return self.evening.resume()

    def say(self, text: str) -> None:
        self.evening.announcer.say(text)

    def record(self, event: log.Event) -> None:
        """Save the event, and only then let it change the game."""
        if isinstance(event, log.Undone):
            after = cast(G, log.game_from([*self.log, event]))
        else:
            after = self.kit.rulebook.apply(self.game, event)
        self.store.append(self.id, len(self.log), event, self.game, after)
        self.log.append(event)
        self.game, self.moment = after, self._name_moment(self.log)
        self.votes.clear()
        if not self.practising:
            self.evening.tonight.note_move(self.id, after, self.evening.now)

    def make(self, event: log.Event) -> Page:
        """Record a move, and go to wherever the game then stands."""
        self.record(event)
        return self.resume()

    def undo(self) -> Page:
        self.record(log.undo(self.log))
        self.say("Undone.")
        return self.start_afresh()

    def reload(self) -> None:
        """After a player's change of name."""
        self.log, game = self.store.load(self.id)
        self.game = cast(G, game)

    def start_afresh(self) -> Page:
        """Forget all but what is saved."""
        self.scratch = self.kit.new_scratch(self)
        return self.resume()

    @property
    def earlier_moment(self) -> str:
        """What `moment` was until the latest round or turn began."""
        opening = self.kit.rulebook.opening_event
        latest = next((event for event in reversed(log.standing(self.log)) if isinstance(event, opening)), None)
        at = next((at for at, event in enumerate(self.log) if event is latest), 0)
        return self._name_moment(self.log[:at]) if at else ""

    def _name_moment(self, events: list[log.Event]) -> str:
        """Saved seats hold these names, so a first try's must stay as it is."""
        number, attempt = log.latest_stage(events)
        return f"{self._name}, {number}" + (f", try {attempt}" if attempt > 1 else "")
