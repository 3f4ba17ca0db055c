"""The demo's game."""

from device.flow.kit import DemoPilot
from device.games.confabulation.practice import CATEGORY


def play(pilot: DemoPilot) -> None:
    pilot.press("More")
    pilot.choose("Choose the category", "Type our own")
    pilot.type(CATEGORY.text)
    pilot.press("Start the clock")
    pilot.wait_for("hand in")
    pilot.press("Read the lists")
    pilot.wait_for("lists", "letter doubt", "whose list")
    while pilot.screen in ("letter doubt", "whose list"):
        pilot.press(pilot.view.buttons[-1])
    pilot.press("Next mark", "Accept")
    pilot.wait_for("round over")
    pilot.press("End the game")
