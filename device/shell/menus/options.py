"""The device itself: sound, screen, camera, self-check, and switching off."""

from dataclasses import replace
from functools import partial
from typing import Any

from device.flow.aiming import aim
from device.flow.effects import Leave
from device.flow.match import AT_THE_DEVICE
from device.flow.narration import INTRODUCTION
from device.flow.page import Action, Choice, Page
from device.flow.views import Message
from device.flow.widgets import Item, confirm, menu
from device.settings import TALK
from device.shell.evening import Evening
from device.shell.menus.help import how_to_play
from device.shell.menus.joining import join_by_phone
from device.shell.menus.names import choose_whom_to_rename
from device.shell.menus.self_check import self_check

VOLUME_STEP = 20
PUT_AWAY = "Put this game away"


def in_game_items(evening: Evening, back: Action) -> list[Item]:
    """The foot of every game's menu."""
    assert evening.match
    items = [
        Item("How to play", partial(how_to_play, evening.kit, back)),
        Item("Join by phone", partial(join_by_phone, evening, back), device_only=True),
        Item("Sound, screen and camera", partial(options, evening, back), host_only=True),
    ]
    if evening.match.practising:
        items.append(Item("Leave the practice table", evening.put_away, host_only=True))
    else:
        items.append(Item("Rename a player", partial(choose_whom_to_rename, evening), host_only=True))
        items.append(Item(PUT_AWAY, partial(_put_away, evening, back), "finish it later", host_only=True))
    return [*items, leave_item(evening, back)]


def _put_away(evening: Evening, back: Action) -> Page:
    """A phone is asked first, since a slip of one thumb would stop the game for everyone."""
    assert evening.match
    if evening.match.actor == AT_THE_DEVICE:
        return evening.put_away()
    yes = Choice("Put it away", evening.put_away, host_only=True)
    return confirm("put away", evening.match.title, f"{PUT_AWAY}?", "The host can carry it on later.", yes, back)


def leave_item(evening: Evening, back: Action) -> Item:
    shut_down = evening.appliance.can_shut_down
    label = "Shut down" if shut_down else "Quit"

    def leave() -> Page:
        evening.announcer.add(Leave(shut_down))
        lines = ("Wait for the green light to stop before you unplug.",) if shut_down else ()
        return Page("goodbye", label, Message("Goodbye", lines), no=Choice("Back", evening.resume))

    yes = Choice(label, leave, device_only=True)
    ask = partial(confirm, "leave", label, f"{label}?", "Games carry on next time.", yes, back)
    return Item(label, ask, device_only=True)


def options(evening: Evening, back: Action, selected: int = 0) -> Page:
    preferences = evening.preferences
    chosen = preferences.sound_and_screen
    here = partial(options, evening, back)

    def change(row: int, **choice: Any) -> Page:
        preferences.change_sound_and_screen(replace(chosen, **choice))
        return here(row)

    def change_volume() -> Page:
        volume = 0 if chosen.volume == 100 else min(100, (chosen.volume // VOLUME_STEP + 1) * VOLUME_STEP)
        evening.announcer.say(f"Volume {volume}." if volume else "", asked_for=True)
        return change(0, volume=volume)

    def change_sight() -> Page:
        switch_poor_sight(evening, on=not preferences.poor_sight)
        return here(3)

    def forget_cameras() -> Page:
        preferences.change_cameras({})
        return evening.resume()

    next_talk = TALK[(TALK.index(chosen.talk) + 1) % len(TALK)]
    other_theme, contrast = ("table", "on") if chosen.theme == "contrast" else ("contrast", "off")
    items = [
        Item("Volume", change_volume, str(chosen.volume or "mute"), verb="Change", repeats=True),
        Item("Talk", partial(change, 1, talk=next_talk), chosen.talk, verb="Change", repeats=True),
        Item("High contrast", partial(change, 2, theme=other_theme), contrast, verb="Change"),
        Item("Poor sight", change_sight, "on" if preferences.poor_sight else "off", verb="Change"),
        Item("Self-check", partial(self_check, evening, partial(here, 4)), device_only=True),
    ]
    if evening.readers.camera:
        items.append(Item("Aim the camera", partial(aim, evening.readers, partial(here, 5))))
    if preferences.cameras:
        items.append(Item("Choose the camera again", forget_cameras))
    return menu("options", "Sound, screen and camera", items, back, selected=selected)


def switch_poor_sight(evening: Evening, *, on: bool) -> None:
    evening.preferences.change_poor_sight(on=on)
    evening.announcer.say(INTRODUCTION if on else "")
