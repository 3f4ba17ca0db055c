"""The demo's way of taking a turn."""

from device.flow.kit import DemoPilot


def read_board(pilot: DemoPilot) -> None:
    pilot.wait_for("placing")
    pilot.press("Read the board")
    if pilot.screen == "practice photo":
        pilot.press("Skip")
    while pilot.screen == "tile doubt":
        pilot.press("Choose")
