"""The demo's way of taking a turn."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from device.demo.pilot import Pilot


def read_board(pilot: "Pilot") -> None:
    pilot.wait_for("placing")
    pilot.press("Read the board")
    while pilot.screen == "tile doubt":
        pilot.press("Choose")
