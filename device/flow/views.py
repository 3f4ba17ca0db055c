"""What is shown, as plain data: a panel, perhaps a figure beside it, and what the buttons do."""

from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from device.flow.phrases import listed

if TYPE_CHECKING:
    from vision.reading import Image, Outline


Json = dict[str, Any]


class Mood(Enum):
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    ASKING = "asking"
    SUSPENSE = "suspense"
    TRIUMPH = "triumph"


@dataclass(frozen=True)
class Message:
    """A headline to read across the table, and a few short paragraphs."""

    headline: str
    lines: tuple[str, ...] = ()
    mood: Mood = Mood.PLAIN


@dataclass(frozen=True)
class Row:
    label: str
    detail: str = ""
    """A setting's value, a word's reason or an award's winner."""
    points: int | None = None
    mood: Mood = Mood.PLAIN
    ink: "Picture | None" = None
    """The handwriting that the label was read from."""


@dataclass(frozen=True)
class Answers:
    """A whole list at one look: each answer beside its ink. A row whose mood is ASKING is marked."""

    headline: str
    rows: tuple[Row, ...]
    selected: int | None = None
    note: str = ""


@dataclass(frozen=True)
class Lists:
    """Several lists side by side. Each is headed by its `headline`, with its `note` as its score."""

    columns: tuple[Answers, ...]
    selected: tuple[int, int] | None = None
    """A column, and a row in it."""
    note: str = ""
    ink: "Picture | None" = None
    """Of the selected row."""


@dataclass(frozen=True)
class Photo:
    """A picture that needs the whole screen."""

    picture: "Picture"


@dataclass(frozen=True)
class Menu:
    """Rows to choose from, scrolled to keep the selected one in view."""

    rows: tuple[Row, ...]
    selected: int = 0
    prompt: str = ""


@dataclass(frozen=True)
class Table:
    """Rows to read, such as a judged list or the awards. Those that do not fit are counted: "and 4 more"."""

    rows: tuple[Row, ...]
    headline: str = ""


@dataclass(frozen=True)
class Werds:
    """The werds of a play, large, each with its points."""

    rows: tuple[Row, ...]
    prompt: str


@dataclass(frozen=True)
class Speller:
    """Text being entered. Each button keeps one of the three groups, until one letter is left."""

    prompt: str
    text: str
    groups: tuple[str, str, str]
    hint: str = ""
    wholes: tuple[tuple[str, ...], ...] = ((), (), ())
    """For each button that has no letters, the whole texts that it offers."""


DONE = "\n"
"""In a Speller's groups, the symbol that ends the text. For a tile it is "?", the blank."""


@dataclass(frozen=True)
class Clock:
    seconds: int
    total: int
    category: str
    paused: bool = False
    note: str = ""


@dataclass(frozen=True)
class Countdown:
    number: int
    category: str


@dataclass(frozen=True)
class Busy:
    text: str
    progress: float | None = None


@dataclass(frozen=True)
class Score:
    name: str
    points: int
    note: str = ""
    """Such as "+12" or "winner"."""
    active: bool = False
    """It is this side's turn or, in Standings, this side leads."""


@dataclass(frozen=True)
class Standings:
    """Best first. Only the last `shown` are revealed so far."""

    scores: tuple[Score, ...]
    shown: int
    headline: str = ""


@dataclass(frozen=True)
class Winner:
    names: tuple[str, ...]
    feat: str
    """Follows the names: "wins!"."""
    lines: tuple[str, ...] = ()

    @property
    def headline(self) -> str:
        return f"{listed(self.names)} {self.feat}"


@dataclass(frozen=True, eq=False)
class Picture:
    """A crop or a camera frame. Pictures compare by identity."""

    image: "Image" = field(repr=False)
    outline: "Outline | None" = None


class GameFigure(Protocol):
    """A game's own picture, such as its board. The game draws it, here and in its `phone.js`."""

    @property
    def aspect(self) -> float:
        """The width that it would like, for a height of 1. With `math.inf`, it replaces the title and panel."""

    def draw(self, canvas: Any, box: Any) -> None:
        """Given the screen's `Canvas`, and a pygame `Rect` to fill."""

    def for_phone(self) -> Json:
        """Its `kind` names one of the `figures` that the game's `phone.js` exports."""


@runtime_checkable
class Described(Protocol):
    """A figure that holds something which the panel does not, and so is read aloud for poor sight."""

    def in_words(self) -> list[str]: ...


@dataclass(frozen=True)
class QrCode:
    text: str


Panel = (
    Message | Menu | Answers | Lists | Photo | Table | Werds | Speller | Clock | Countdown | Busy | Standings | Winner
)
Figure = Picture | QrCode | GameFigure


def heading_of(panel: Panel) -> str:
    """What the panel asks or tells, in a line that stays the same while a cursor moves or a clock ticks."""
    match panel:
        case Message() | Answers() | Table() | Standings() | Winner():
            return panel.headline
        case Menu() | Werds() | Speller():
            return panel.prompt
        case Clock() | Countdown():
            return panel.category
        case Busy():
            return panel.text
        case Lists():
            return "The lists"
        case Photo():
            return "The photo"


@dataclass(frozen=True)
class View:
    title: str
    panel: Panel
    buttons: tuple[str, str, str]
    """What NO, MORE and YES do now; empty for nothing."""
    figure: Figure | None = None
    scores: tuple[Score, ...] = ()
    """The running scoreboard: up to eight sides."""
    caption: str = ""
    """The last thing spoken."""
    notice: str = ""
    """Something wrong with the device or the last press."""
    large_text: bool = False
    goes_up: bool = False
    """Holding MORE moves up a menu."""
