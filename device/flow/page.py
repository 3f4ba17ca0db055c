"""A page is one screen together with what each input does there. It holds only what a power cut may lose."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from device.flow.inputs import Button, Gesture, Hold, Press
from device.flow.views import Figure, Panel

Action = Callable[[], "Page"]
Progress = Callable[[float], None]


@dataclass(frozen=True)
class Choice:
    label: str
    action: Action
    repeats: bool = False
    """Meant to be pressed several times running, so it is spared the guard against double taps."""


@dataclass(frozen=True)
class Timer:
    at: float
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
    """A question that phones can vote on."""

    question: str
    yes: Action
    no: Action


@dataclass(frozen=True)
class Page:
    name: str
    title: str
    panel: Panel
    no: Choice | None = None
    more: Choice | None = None
    yes: Choice | None = None
    figure: Figure | None = None
    shortcut: Callable[[Gesture], "Page | None"] | None = None
    """Answers touches and typing."""
    undo: Action | None = None
    """What holding NO does. Without it, the page is abandoned for wherever the game stands."""
    timer: Timer | None = None
    job: Job | None = None
    shows_scores: bool = True
    at_rest: bool = False
    """Nobody is part-way through something here, so a phone may move the game on."""
    upload: Upload | None = None
    poll: Poll | None = None

    def choice(self, button: Button) -> Choice | None:
        return {Button.NO: self.no, Button.MORE: self.more, Button.YES: self.yes}[button]

    def answer(self, gesture: Gesture, abandon: Action) -> "Page":
        match gesture:
            case Press(button):
                choice = self.choice(button)
                return choice.action() if choice else self
            case Hold(button):
                return (self.undo or abandon)() if button is Button.NO else self
            case _:
                return (self.shortcut and self.shortcut(gesture)) or self
