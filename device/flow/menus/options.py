"""The device itself: sound, screen, camera, self-check, and switching off."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from device.flow.cues import Cue
from device.flow.effects import Leave
from device.flow.menus.help import how_to_play
from device.flow.menus.joining import join_by_phone
from device.flow.page import Action, Choice, Job, Page, Timer
from device.flow.table import Table
from device.flow.views import Message, Mood, Picture
from device.flow.widgets import Item, confirm, menu, tell, working
from engine.log import title_of
from vision.reading import Aim, Image

VOLUME_STEP = 20
AIM_PAUSE = 0.15  # seconds between preview frames, which leaves a Pi time for everything else


def in_game_items(table: Table, back: Action) -> list[Item]:
    """The foot of either game's menu."""
    assert table.game is not None

    def put_away() -> Page:
        table.put_away()
        return table.resume()

    return [
        Item("How to play", partial(how_to_play, title_of(table.game), back)),
        Item("Join by phone", partial(join_by_phone, table, back)),
        Item("Sound, screen and camera", partial(options, table, back)),
        Item("Leave the practice table", put_away)
        if table.practising
        else Item("Put this game away", put_away, "finish it later"),
        leave_item(table, back),
    ]


def end_item(title: str, end: Action, back: Action) -> Item:
    yes = Choice("End the game", end)
    return Item("End the game", partial(confirm, "end", title, "End the game?", "The highest score wins.", yes, back))


def leave_item(table: Table, back: Action) -> Item:
    shut_down = table.appliance.can_shut_down
    label = "Shut down" if shut_down else "Quit"

    def leave() -> Page:
        table.effects.append(Leave(shut_down))
        lines = ("Wait for the green light to stop before you unplug.",) if shut_down else ()
        return Page("goodbye", label, Message("Goodbye", lines), no=Choice("Back", table.resume))

    return Item(
        label, partial(confirm, "leave", label, f"{label}?", "Games carry on next time.", Choice(label, leave), back)
    )


def options(table: Table, back: Action, selected: int = 0) -> Page:
    comfort = table.comfort
    here = partial(options, table, back)

    def change_volume() -> Page:
        louder = min(100, (comfort.volume // VOLUME_STEP + 1) * VOLUME_STEP)
        table.change_comfort(replace(comfort, volume=0 if comfort.volume == 100 else louder))
        table.say(f"Volume {table.comfort.volume}." if table.comfort.volume else "")
        return here(0)

    def change_theme() -> Page:
        table.change_comfort(replace(comfort, theme="table" if comfort.theme == "contrast" else "contrast"))
        return here(1)

    items = [
        Item("Volume", change_volume, str(comfort.volume or "mute"), verb="Change", repeats=True),
        Item("High contrast", change_theme, "on" if comfort.theme == "contrast" else "off", verb="Change"),
        Item("Self-check", partial(_self_check, table, partial(here, 2))),
    ]
    if table.readers.has_camera:
        items.append(Item("Aim the camera", partial(aim, table, partial(here, 3))))
    return menu("options", "Sound, screen and camera", items, back, selected=selected)


def aim(table: Table, back: Action, seen: tuple[Image, Aim] | None = None) -> Page:
    """A live preview. Each frame's page waits a moment, and then sends for the next."""
    title = "Aim the camera"
    if seen is None:
        panel, figure = Message("Looking"), None
    else:
        frame, found = seen
        figure = Picture(frame, found.outline)
        panel = (
            Message("Not yet", (found.advice,), Mood.ASKING) if found.advice else Message("Just right", mood=Mood.GOOD)
        )
    page = Page("aim", title, panel, Choice("Back", back), yes=Choice("Done", back), figure=figure, shows_scores=False)
    look = Job(
        lambda _: table.readers.aim(),
        partial(aim, table, back),
        lambda problem: tell("failed", title, Message("No picture", (problem,), Mood.BAD), back),
    )
    return replace(page, timer=Timer(table.now + AIM_PAUSE, lambda: replace(page, job=look)))


def _self_check(table: Table, back: Action) -> Page:
    def report(checks: Sequence[tuple[str, bool, str]], selected: int = 0) -> Page:
        items = []
        for index, (part, ok, advice) in enumerate(checks):
            mood = Mood.GOOD if ok else Mood.BAD
            message = Message(part.capitalize(), (advice or "It works.",), mood)
            details = partial(tell, "check", "Self-check", message, partial(report, checks, index))
            items.append(Item(part.capitalize(), details, "OK" if ok else "needs mending", mood=mood, verb="Details"))
        return menu("self-check", "Self-check", items, back, selected=selected)

    table.sound(Cue.GO)
    table.say("You should hear the buzzer, and me.")
    return working("Self-check", "Checking each part", lambda _: table.appliance.self_check(), report, back)
