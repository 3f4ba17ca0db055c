"""The demo's game."""

from device.flow.kit import DemoPilot
from device.games.classic.practice import PLAYS
from device.games.crossword.demo import read_board


def play(pilot: DemoPilot) -> None:
    for _ in PLAYS:
        read_board(pilot)
    pilot.press("More")
    pilot.choose("Challenge this play")
    pilot.press("Challenge")
    pilot.wait_for("challenge verdict")
    pilot.press("Carry on", "More")
    pilot.choose("Swap tiles")
    pilot.press("1 to 3", "3")
    while pilot.screen == "placing":
        pilot.press("More")
        pilot.choose("Pass")
    pilot.press("Count the racks")
    for rack in ("aadenox", "effmpuz"):
        pilot.type(rack)
    pilot.press("That's right")
