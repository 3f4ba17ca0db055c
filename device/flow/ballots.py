"""The votes on the question before the table. They are saved as they come, and lapse with the next move."""

from dataclasses import dataclass, field

from device.flow.page import Action
from device.store import Store
from device.store.codec import decode_event, encode_event
from engine.log import Event

_NOTE = "ballot"


@dataclass(frozen=True)
class Motion:
    """A verdict that one player has asked for, and that only the table can give."""

    question: str
    asker: str
    event: Event
    then: Action | None = None
    """What follows if it passes. A restart forgets this, and goes to wherever the game stands."""


@dataclass(frozen=True)
class _Saved:
    moves: int
    """The length of the game's log when the question was put."""
    votes: dict[str, bool] = field(default_factory=dict)
    motion: tuple[str, str, tuple[str, str]] | None = None
    """The question, the asker and the event."""


class Ballots:
    def __init__(self, store: Store, game_id: int, moves: int) -> None:
        self._store, self._game_id, self._moves = store, game_id, moves
        self.votes: dict[str, bool] = {}
        self.motion: Motion | None = None
        saved = store.note(_NOTE, _Saved, game_id)
        if saved and saved.moves == moves:
            self.votes = saved.votes
            if saved.motion:
                question, asker, event = saved.motion
                self.motion = Motion(question, asker, decode_event(*event))

    def lapse(self, moves: int) -> None:
        self._moves, self.votes, self.motion = moves, {}, None

    def propose(self, motion: Motion | None) -> None:
        """With None, drop the one that is before the table."""
        self._save({}, motion)

    def cast(self, name: str, vote: bool) -> None:
        self._save(self.votes | {name: vote}, self.motion)

    def _save(self, votes: dict[str, bool], motion: Motion | None) -> None:
        saved = (motion.question, motion.asker, encode_event(motion.event)) if motion else None
        self._store.set_note(_NOTE, _Saved(self._moves, votes, saved), self._game_id)
        self.votes, self.motion = votes, motion
