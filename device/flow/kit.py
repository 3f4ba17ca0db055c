"""Everything that the device needs to play a game. Each game fills in one `GameKit`, in its own folder."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic

from device.flow.match import G, Match, S
from device.flow.page import Action, Page
from device.flow.phones.seats import Seat
from device.flow.views import Message, Row
from engine.rulebook import Rulebook

if TYPE_CHECKING:
    from device.flow.evening import Evening
    from device.flow.moves import Move
    from device.flow.widgets import Item
    from device.reading.readers import PracticeCamera

Json = dict[str, Any]

OFF_ON = {False: "off", True: "on"}


@dataclass(frozen=True)
class HouseRule:
    key: str
    """The field of the game's rules that it sets, unless a subclass reads and writes it another way."""
    label: str
    choices: Mapping[Any, str]

    def value_in(self, rules: Any) -> Any:
        return getattr(rules, self.key)

    def set_in(self, rules: Any, value: Any) -> Any:
        return replace(rules, **{self.key: value})


@dataclass(frozen=True)
class Practice:
    """A make-believe game, whose drawn photos go through the real readers."""

    players: tuple[str, ...]
    rules: Any
    camera: PracticeCamera


@dataclass(frozen=True, kw_only=True, eq=False)
class GameKit(Generic[G, S]):
    rulebook: Rulebook[G]

    house_rules: Callable[[Sequence[str]], Sequence[HouseRule]]
    """Those that apply to these players."""
    line_up: Callable[[Sequence[str]], str]
    """A few words on how these players would play."""
    takes_turns: bool
    """It matters who starts."""

    new_scratch: Callable[[Match[G, S]], S]
    current_page: Callable[[Match[G, S]], Page]
    """For a game that is not over. It follows from the game and the scratch state."""
    active_side: Callable[[G], int | None] = lambda _: None
    score_notes: Callable[[Match[G, S]], Mapping[int, str]] = lambda _: {}
    """By side: a few characters beside its running score, such as its clock."""

    concerned: Callable[[Match[G, S]], Collection[str]]
    """Who may answer the device from their phone now, besides the host."""
    moves: Callable[[Match[G, S], Page], Iterable[Move]]
    """What phones can do now, besides answering the page."""
    phone_view: Callable[[Match[G, S], Seat, Sequence[Move]], Json]
    """What a seat is told of the game, given that seat's moves, for the folder's `phone.js` if it has one."""
    status: Callable[[G], str] = lambda _: ""
    """The round, or whose turn it is, which stays at the top of every phone."""
    history: Callable[[G], Sequence[Row]] = lambda _: ()
    """The game so far, latest first, for phones."""
    only_on_phones: Callable[[Match[G, S]], Sequence[str]] = lambda _: ()
    """The players who have typed something by phone that is not yet part of the game."""

    lines: Callable[[G], Iterable[str]] = lambda _: ()
    """What is likely to be said in this game, soonest first, for the voice to get ready."""
    handshake: str = "Handshakes all round."
    """What the table is told to do when the game has been won."""

    look_back: Callable[[G, Action], Page] | None = None
    """A past game's board or lists. The action leads back."""
    recap: Callable[[G], Json]
    """The values for the folder's `recap.html`, which is the game's section of a recap."""
    exports: Callable[[G], Mapping[str, str]] = lambda _: {}
    """The text of any files that `history --export` writes beside the recap, by their suffixes."""
    lessons: Sequence[Message]
    """How to play."""
    menu_items: Callable[[Evening, Action], Sequence[Item]] = lambda _evening, _back: ()
    """The game's own rows in the main menu."""
    practice: Practice
    demo: Callable[[Any], None]
    """Given the demo's pilot at the game's first page, it plays the practice game to its end."""

    @property
    def title(self) -> str:
        return self.rulebook.title
