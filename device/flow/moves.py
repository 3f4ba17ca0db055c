"""A move is one thing that can be done now. `offers.moves_now` lists them all, for buttons and phones alike."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from device.flow.inputs import Gesture
from device.flow.page import Page
from device.flow.phones.seats import Seat


@dataclass(frozen=True)
class Move:
    verb: str
    label: str
    seats: Collection[str]
    """Who may make it from a phone. Anyone may at the device, if it has a gesture."""
    make: Callable[[Seat, Any], Page | None]
    """Given who asks, and what they typed. None leaves the page as it is."""
    about: Mapping[str, str | int] = field(default_factory=dict)
    """Names the thing that it is offered for. A request for anything else is refused."""
    takes: type | None = None
    """The struct of what must be typed or chosen, if anything. A phone makes its form from the fields."""
    gesture: Gesture | None = None
    lasts: bool = False
    """It means the same after other moves, for as long as this round or turn and the thing that it names remain."""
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
    return Move(verb, "", (), lambda _seat, _given: None, lasts=True, refusal=refusal)
