"""A page is one screen together with what each input does there.

Building a page has no effects: what it says, its timer and its job are data, which the conductor acts on when the page
arrives. Only an action changes anything. A page holds only what a power cut may lose.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from device.flow.cues import Cue
from device.flow.inputs import Button, Drag
from device.flow.views import Figure, Panel
from device.reading.ahead import NextReading

Action = Callable[[], "Page"]
Progress = Callable[[float | Panel], None]
"""A job tells it the share that is done, or gives it a panel of what there is so far."""


@dataclass(frozen=True)
class Choice:
    label: str
    action: Action
    repeats: bool = False
    """Meant to be pressed several times running, so it is spared the guard against double taps."""
    device_only: bool = False
    """Not offered to phones: it moves a cursor, say, or switches the device off."""
    host_only: bool = False
    """Of the phones, only the host's is offered it."""


@dataclass(frozen=True)
class Timer:
    seconds: float
    """From when the page arrives."""
    action: Action
    waits_for_speech: bool = False


@dataclass(frozen=True, eq=False)
class Job:
    """Slow work, done off the loop. Its answer is dropped if the page has gone by then."""

    work: Callable[[Progress], Any]
    done: Callable[[Any], "Page"]
    failed: Callable[[str], "Page"]
    seconds: float = 60


@dataclass(frozen=True)
class Upload:
    """A photo that the page would take from a phone, in place of the camera's."""

    wanted: str
    read: Callable[[bytes], "Page"]


@dataclass(frozen=True)
class Poll:
    """A question for the table: a press on the device answers it, or a majority of the players on their phones."""

    question: str
    yes: Action
    no: Action
    dropped: Action
    """For a tie, or when nobody wants the change any longer. Things stay as they were."""
    asker: str
    asks_for: bool
    """The answer that would change things. It is the asker's vote, until they cast another."""


@dataclass(frozen=True)
class Page:
    name: str
    title: str
    panel: Panel
    no: Choice | None = None
    more: Choice | None = None
    yes: Choice | None = None
    figure: Figure | None = None
    says: str = ""
    cue: Cue | None = None
    """It and `says` are heard when the page arrives. For a page at rest, that is only the first time."""
    is_read_out: bool = False
    """Its panel is spoken to everyone, and not only for poor sight."""
    remark: str = ""
    """A chatty device adds it to `says`."""
    next_lines: tuple[str, ...] = ()
    """What may well be said next, likeliest first, for the voice to get ready."""
    rows: tuple[Choice, ...] = ()
    """What touching each of the panel's rows does."""
    on_square: Callable[[tuple[int, int]], "Page"] | None = None
    on_drag: Callable[[Drag], "Page"] | None = None
    on_key: Callable[[str], "Page | None"] | None = None
    on_text: Callable[[str], "Page"] | None = None
    """Takes from a phone, all at once, the text that the buttons would spell."""
    undo: Action | None = None
    """What holding NO does. Without it, the page is abandoned for wherever the game stands."""
    up: Action | None = None
    """What holding MORE does. Without it, the last thing said is said again."""
    timer: Timer | None = None
    job: Job | None = None
    reads_next: NextReading | None = None
    """What YES would have the camera read, so that it can be read ahead."""
    needs_room: bool = False
    """A whole table may be read here, which needs the memory in which the voice renders ahead."""
    upload: Upload | None = None
    poll: Poll | None = None
    also_asks: tuple[str, ...] = ()
    """Players who may answer it by phone, though it is not their turn."""
    on_phones: Panel | None = None
    """What phones show in place of a panel whose words are about the buttons."""
    on_the_clock: bool | None = None
    """Starts or stops a player's clock. Left out, a clock that is running goes on through a menu."""
    shows_scores: bool = True
    in_suspense: bool = False
    """The scores are about to be revealed, so phones must not show them yet."""
    at_rest: bool = False
    """Nobody is part-way through something here, so a phone may move the game on."""
    stays_up: bool = False
    """People are still looking at it, so a change of set-up from a phone leaves it on show."""

    @property
    def is_free(self) -> bool:
        """A phone may take over the screen."""
        return self.at_rest and not self.poll

    def choice(self, button: Button) -> Choice | None:
        return {Button.NO: self.no, Button.MORE: self.more, Button.YES: self.yes}[button]
