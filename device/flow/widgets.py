"""The kinds of page that every flow uses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from device.flow.cues import Cue
from device.flow.page import Action, Choice, Job, Page, Progress, Timer
from device.flow.views import Busy, Figure, Menu, Message, Mood, Panel, Row

T = TypeVar("T")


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
    device_only: bool = False
    host_only: bool = False


def menu(
    name: str,
    title: str,
    items: Sequence[Item],
    back: Action,
    *,
    prompt: str = "",
    selected: int = 0,
    figure: Figure | None = None,
    on_square: Callable[[tuple[int, int]], Page] | None = None,
    at_rest: bool = False,
    leave: str = "Back",
) -> Page:
    """MORE moves down and, held, up. YES chooses and NO goes back."""
    rows = tuple(Row(item.label, item.detail, item.points, item.mood) for item in items)
    touches = tuple(
        Choice(item.label, item.action, device_only=item.device_only, host_only=item.host_only) for item in items
    )

    def at(index: int, *, moved: bool = True) -> Page:
        item = items[index]
        down = Choice("Next", partial(at, (index + 1) % len(items)), repeats=True, device_only=True)
        return Page(
            name,
            title,
            Menu(rows, index, prompt),
            no=Choice(leave, back),
            more=down if len(items) > 1 else None,
            yes=Choice(item.verb, item.action, item.repeats, device_only=True),
            figure=item.figure or figure,
            rows=touches,
            up=partial(at, (index - 1) % len(items)) if moved or index else None,
            on_square=on_square,
            at_rest=at_rest,
        )

    return at(min(selected, len(items) - 1), moved=False)


def tell(name: str, title: str, panel: Panel, then: Action, *, figure: Figure | None = None) -> Page:
    return Page(name, title, panel, no=Choice("Back", then), yes=Choice("OK", then), figure=figure)


def confirm(name: str, title: str, question: str, detail: str, yes: Choice, back: Action) -> Page:
    return Page(name, title, Message(question, (detail,), Mood.ASKING), no=Choice("Back", back), yes=yes)


def end_item(title: str, end: Action, back: Action) -> Item:
    yes = Choice("End the game", end, host_only=True)
    return Item(
        "End the game",
        partial(confirm, "end", title, "End the game?", "The highest score wins.", yes, back),
        host_only=True,
    )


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
    remark: str = ""


def ceremony(title: str, scenes: Sequence[Scene], then: Action) -> Page:
    """One or more scenes that play by themselves, with the scores hidden. Any press skips what is left."""
    scene, *rest = scenes
    skip = Choice("Skip", then)
    onward = partial(ceremony, title, rest, then) if rest else then
    return Page(
        scene.name,
        title,
        scene.panel,
        no=skip,
        more=skip,
        yes=skip,
        figure=scene.figure,
        says=scene.says,
        cue=scene.cue,
        remark=scene.remark,
        next_lines=tuple(line for later in rest for line in (later.says, later.remark)),
        timer=Timer(scene.seconds, onward, waits_for_speech=bool(scene.says or scene.remark)),
        shows_scores=False,
        in_suspense=True,
    )
