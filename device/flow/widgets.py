"""The kinds of page that every flow uses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from device.flow.cues import Cue
from device.flow.inputs import Gesture, Pick
from device.flow.page import Action, Choice, Job, Page, Progress, Timer
from device.flow.table import Table
from device.flow.views import Busy, Figure, Menu, Message, Mood, Panel, Picture, Row

T = TypeVar("T")

PHOTO_SECONDS = 3


@dataclass(frozen=True)
class Item:
    label: str
    action: Action
    detail: str = ""
    points: int | None = None
    mood: Mood = Mood.PLAIN
    verb: str = "Choose"
    repeats: bool = False
    figure: Figure | None = None
    """Shown while this item is selected."""


def menu(
    name: str,
    title: str,
    items: Sequence[Item],
    back: Action,
    *,
    prompt: str = "",
    selected: int = 0,
    figure: Figure | None = None,
    shortcut: Callable[[Gesture], Page | None] = lambda _: None,
    at_rest: bool = False,
    leave: str = "Back",
) -> Page:
    """MORE moves down, YES chooses and NO goes back."""
    rows = tuple(Row(item.label, item.detail, item.points, item.mood) for item in items)

    def touch(gesture: Gesture) -> Page | None:
        if isinstance(gesture, Pick) and gesture.index < len(items):
            return items[gesture.index].action()
        return shortcut(gesture)

    def at(index: int) -> Page:
        item = items[index]
        return Page(
            name,
            title,
            Menu(rows, index, prompt),
            no=Choice(leave, back),
            more=Choice("Next", partial(at, (index + 1) % len(items)), repeats=True) if len(items) > 1 else None,
            yes=Choice(item.verb, item.action, item.repeats),
            figure=item.figure or figure,
            shortcut=touch,
            at_rest=at_rest,
        )

    return at(min(selected, len(items) - 1))


def tell(name: str, title: str, panel: Panel, then: Action, *, figure: Figure | None = None) -> Page:
    return Page(name, title, panel, no=Choice("Back", then), yes=Choice("OK", then), figure=figure)


def confirm(name: str, title: str, question: str, detail: str, yes: Choice, back: Action) -> Page:
    return Page(name, title, Message(question, (detail,), Mood.ASKING), no=Choice("Back", back), yes=yes)


def working(
    title: str,
    text: str,
    work: Callable[[Progress], T],
    done: Callable[[T], Page],
    back: Action,
    failed: Callable[[str], Page] | None = None,
) -> Page:
    def report(problem: str) -> Page:
        return tell("failed", title, Message("That did not work", (problem,), Mood.BAD), back)

    return Page(
        "working", title, Busy(text), no=Choice("Cancel", back), job=Job(work, done, failed or report), undo=back
    )


@dataclass(frozen=True)
class Scene:
    name: str
    panel: Panel
    seconds: float
    says: str = ""
    cue: Cue | None = None
    figure: Figure | None = None


def ceremony(table: Table, title: str, scenes: Sequence[Scene], then: Action) -> Page:
    """Scenes that play by themselves, with the scoreboard hidden. Any press skips what is left."""
    if not scenes:
        return then()
    scene = scenes[0]
    if scene.cue:
        table.sound(scene.cue)
    table.say(scene.says)
    skip = Choice("Skip", then)
    onward = Timer(table.now + scene.seconds, partial(ceremony, table, title, scenes[1:], then), bool(scene.says))
    return Page(scene.name, title, scene.panel, skip, skip, skip, scene.figure, timer=onward, shows_scores=False)


def showing_photo(table: Table, done: Callable[[T], Page]) -> Callable[[T], Page]:
    """The practice table has no real board or list to look at, so its photo is shown before what was read from it."""

    def show(reading: T) -> Page:
        if not table.practising or table.readers.latest is None:
            return done(reading)
        scene = Scene("practice photo", Message("My photo"), PHOTO_SECONDS, figure=Picture(table.readers.latest))
        return ceremony(table, "Practice table", [scene], partial(done, reading))

    return show


def resting(table: Table, page: Page) -> Page:
    """A page where the game waits: holding NO takes back the last move, and phones may act."""
    return replace(page, undo=table.undo, at_rest=True)
