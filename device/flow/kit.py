"""Everything that the device needs to play a game. Each game fills in one `GameKit`, in its own folder."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol

from device.flow.announcer import Announcer
from device.flow.house_rules import HouseRule
from device.flow.match import G, Match, S
from device.flow.moves import Move
from device.flow.page import Action, Page
from device.flow.views import Figure, Json, Message, Row, View
from device.flow.widgets import Item
from device.store import Store
from engine.rulebook import Rulebook
from vision.reading import Image


class Lesson:
    """One page of How to play, beside the cards or tiles that it describes."""

    def __init__(self, headline: str, *lines: str, figure: Figure | None = None) -> None:
        self.message, self.figure = Message(headline, lines), figure


class DemoPilot(Protocol):
    """Works the buttons, going by what is on the screen."""

    @property
    def screen(self) -> str: ...

    @property
    def view(self) -> View: ...

    def press(self, *labels: str) -> None: ...

    def choose(self, *labels: str) -> None: ...

    def type(self, text: str) -> None: ...

    def wait(self, seconds: float) -> None: ...

    def wait_for(self, *screens: str) -> None: ...


@dataclass(frozen=True)
class Practice:
    """A make-believe game, whose drawn photos go through the real readers."""

    players: tuple[str, ...]
    rules: Any
    camera: Callable[[Any], Image]
    """Given the game as it stands, draws a photo of what is about to be read."""
    demo: Callable[[DemoPilot], None]
    """Plays it from its first page to its end."""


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
    current_page: Callable[[Match[G, S]], Page | None]
    """It follows from the game and the scratch state. None hands a game that is over to the finale."""
    active_side: Callable[[G], int | None] = lambda _: None
    keep_time: Callable[[Match[G, S], Page], None] = lambda _match, _page: None
    """Called as each page arrives, and at every turn of the loop, for a clock that runs whatever is on show."""
    score_notes: Callable[[Match[G, S]], Mapping[int, str]] = lambda _: {}
    """By side: a few characters beside its running score, such as its clock."""

    concerned: Callable[[Match[G, S]], Collection[str]]
    """Who may answer the device from their phone now, besides the host."""
    moves: Callable[[Match[G, S]], Iterable[Move]]
    """What can be done now, besides answering the page."""
    phone_view: Callable[[Match[G, S], str], Json] = lambda _match, _name: {}
    """What one person's phone is told of the game, for the folder's `phone.js`."""
    status: Callable[[G], str] = lambda _: ""
    """The round, or whose turn it is, which stays at the top of every phone."""
    history: Callable[[G], Sequence[Row]] = lambda _: ()
    """The game so far, latest first, for phones."""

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
    pronounces_words: bool = False
    """For poor sight, words in capitals are spelled out unless this is so, since saying one may give it away."""
    lessons: Sequence[Lesson]
    books: Mapping[str, Callable[[Store], Sequence[Row]]] = field(default_factory=dict)
    """What phones can browse at any time, by title. The rows are filed under their first letters."""
    menu_items: Callable[[Store, Announcer, Action], Sequence[Item]] = lambda _store, _announcer, _back: ()
    """The game's own rows in the main menu."""
    with_no_equipment: Message | None = None
    """Offers the game to a newcomer who has no camera, if the device can supply all that it is played with."""
    practice: Practice

    @property
    def title(self) -> str:
        return self.rulebook.title
