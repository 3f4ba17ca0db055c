"""The demo: each game's practice game, played for real from the first page."""

from collections.abc import Iterable
from typing import Any

from device.demo.pilot import Pilot
from device.flow.kit import GameKit
from device.shell.evening import Evening
from device.shell.setup import Setup


def lay_table(evening: Evening, kit: GameKit[Any, Any]) -> None:
    """Seat the practice game's players, and put its drawn photos in place of the camera."""
    evening.readers.practice_camera = lambda: kit.practice.camera(evening.match and evening.match.game)
    evening.preferences.change_setup(Setup(kit, kit.practice.players).with_rules(kit.practice.rules))


def play(pilot: Pilot, kits: Iterable[GameKit[Any, Any]]) -> None:
    evening = pilot.app.evening
    evening.readers.shows_photos = True
    for kit in kits:
        lay_table(evening, kit)
        pilot.app.conductor.run(evening.put_away)  # An earlier demo into the same folder may have been cut short.
        pilot.press("Play")
        kit.practice.demo(pilot)
        pilot.wait_for("final scores")
        pilot.press("Awards")
        pilot.wait_for("awards")
        pilot.press("Finish")
