"""How to play, a few screens for each game."""

from functools import partial
from typing import Any

from device.flow.kit import GameKit, Lesson
from device.flow.page import Action, Choice, Page
from device.flow.views import Message

_BUTTONS = Lesson(
    "Three buttons",
    "The foot of the screen says what NO, MORE and YES do now.",
    "Hold NO to undo. Hold MORE to hear me again, or to move up a menu.",
    "On a keyboard they are Left, Down and Right.",
)


_ON_A_PHONE = Message("On your phone", ("It shows what I show, and offers whatever you may do now.",))


def how_to_play(kit: GameKit[Any, Any], back: Action, index: int = 0) -> Page:
    lessons = (*kit.lessons, _BUTTONS)
    last = index == len(lessons) - 1
    return Page(
        "how to play",
        f"How to play {kit.title}: {index + 1} of {len(lessons)}",
        lessons[index].message,
        figure=lessons[index].figure,
        is_read_out=True,
        no=Choice("Back", partial(how_to_play, kit, back, index - 1) if index else back),
        yes=Choice("Done", back) if last else Choice("Next", partial(how_to_play, kit, back, index + 1)),
        on_phones=_ON_A_PHONE if last else None,
        shows_scores=False,
    )
