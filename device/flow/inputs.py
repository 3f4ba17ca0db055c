"""What people do. Buttons, keys and touches all arrive in the loop as these."""

from dataclasses import dataclass
from enum import Enum


class Button(Enum):
    NO = "no"
    MORE = "more"
    YES = "yes"


@dataclass(frozen=True)
class Press:
    button: Button


@dataclass(frozen=True)
class Hold:
    """A long press: NO undoes, and MORE repeats what was said. It comes instead of a Press."""

    button: Button


@dataclass(frozen=True)
class Pick:
    """A touch on a row of a menu or a word list."""

    index: int


@dataclass(frozen=True)
class TapSquare:
    row: int
    col: int


class Contact(Enum):
    DOWN = "down"
    MOVED = "moved"
    LIFTED = "lifted"


@dataclass(frozen=True)
class Drag:
    """A finger or the mouse, from when it comes down on a figure's `Grid`. It is measured in that grid's squares."""

    contact: Contact
    row: float
    col: float


@dataclass(frozen=True)
class Typed:
    """One character from a keyboard, or BACKSPACE."""

    character: str


BACKSPACE = "\b"

Gesture = Press | Hold | Pick | TapSquare | Drag | Typed
