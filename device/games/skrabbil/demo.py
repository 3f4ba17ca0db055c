"""The demo's game."""

from typing import TYPE_CHECKING

from device.games.crossword.demo import read_board
from device.games.skrabbil.practice import PRACTICE

if TYPE_CHECKING:
    from device.demo.pilot import Pilot


def play(pilot: "Pilot") -> None:
    for verdict in ("Guessed", "Guessed", "Missed"):
        read_board(pilot)
        pilot.press(verdict)
    pilot.press("Stolen")
    read_board(pilot)
    pilot.press("Guessed")
    read_board(pilot)
    pilot.press("Guessed", "That's it")
    read_board(pilot)
    pilot.press("Challenge or more")
    pilot.choose("Challenge", PRACTICE.players[1])
    pilot.press("Challenge")
    pilot.wait_for("challenge verdict")
    pilot.press("Carry on")
    for _ in PRACTICE.players:
        pilot.press("Skip", "Skip")
