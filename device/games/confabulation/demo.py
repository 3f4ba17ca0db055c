"""The demo's game."""

from typing import TYPE_CHECKING

from device.flow.views import Message
from device.games.confabulation.practice import CATEGORY, PRACTICE

if TYPE_CHECKING:
    from device.demo.pilot import Pilot

NOT_ALLOWED = ("RABIT", "CHAIR")


def play(pilot: "Pilot") -> None:
    pilot.press("More")
    pilot.choose("Choose the category", "Type our own")
    pilot.type(CATEGORY.text)
    pilot.press("Start the clock")
    for _ in PRACTICE.players:
        pilot.wait_for("hand in")
        pilot.press("Read it")
        while pilot.screen in ("word doubt", "letter doubt"):
            pilot.press("Choose")
        while pilot.screen == "ruling" and isinstance(question := pilot.view.panel, Message):
            pilot.press("No" if any(word in question.headline for word in NOT_ALLOWED) else "Yes")
        pilot.wait(pilot.pace)
        pilot.press(pilot.view.buttons[-1])
    pilot.wait_for("round over")
    pilot.press("End the game")
