"""The demo's game."""

from typing import TYPE_CHECKING

from device.games.confabulation.practice import CATEGORY, PRACTICE

if TYPE_CHECKING:
    from device.demo.pilot import Pilot


def play(pilot: "Pilot") -> None:
    pilot.press("More")
    pilot.choose("Choose the category", "Type our own")
    pilot.type(CATEGORY.text)
    pilot.press("Start the clock")
    for _ in PRACTICE.players:
        pilot.wait_for("hand in")
        pilot.press("Read it")
        while pilot.screen == "letter doubt":
            pilot.press("Choose")
        pilot.wait(pilot.pace)
        pilot.press(pilot.view.buttons[-1])
    pilot.wait_for("round over")
    pilot.press("End the game")
