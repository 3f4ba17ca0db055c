"""A move is one thing that can be done now. The shell lists them all, for buttons and phones alike."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta, Struct

from device.flow.inputs import Gesture
from device.flow.page import Action, Page
from device.flow.widgets import Item

Index = Annotated[int, Meta(ge=0, le=1000)]


@dataclass(frozen=True)
class Move:
    verb: str
    label: str
    seats: Collection[str]
    """Who may make it from a phone. Anyone may at the device, by its `gesture` or its row in the game's menu."""
    make: Callable[[str, Any], Page | None]
    """Given who asks, and what they typed. None leaves the page as it is."""
    about: Mapping[str, str | int] = field(default_factory=dict)
    """Names the thing that it is offered for. A request for anything else is refused."""
    takes: type | None = None
    """The struct of what must be typed or chosen, if anything. A phone makes its form from the fields."""
    gesture: Gesture | None = None
    in_menu: Action | None = None
    """The pages that ask at the device for what a phone would send, and then make it."""
    detail: str = ""
    """Goes beside its row in the menu."""
    for_host: bool = False
    """The host may make it too."""
    lasts: bool = False
    """A phone may still ask for it after other moves have been made, within the same round or turn."""
    interrupts: bool = True
    """It takes over the screen, so it must wait for a page at rest."""
    moment: str = ""
    """The round or turn that it belongs to, if that is not the latest."""
    confirm: str = ""
    """What a phone tells its owner before they commit to it, such as the cost."""
    refusal: str = ""
    """What any other seat is told, where naming those who may would not explain it."""


def closed(verb: str, refusal: str) -> Move:
    """A move that nobody may make now, listed so that a phone which asks for it is told why."""
    return Move(verb, "", (), lambda _name, _given: None, lasts=True, refusal=refusal)


def menu_items(moves: Iterable[Move]) -> list[Item]:
    """Phones are offered the moves themselves, so these rows are for the device."""
    return [Item(move.label, move.in_menu, move.detail, device_only=True) for move in moves if move.in_menu]


class Square(Struct):
    row: Index
    col: Index


class TypedText(Struct):
    text: str


class Word(Struct):
    word: str
