"""The demo's game."""

from device.flow.kit import DemoPilot
from device.games.crossword.demo import read_board
from device.games.skrabbil.practice import PRACTICE


def play(pilot: DemoPilot) -> None:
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
    pilot.choose("Challenge this play", PRACTICE.players[1])
    pilot.press("Challenge")
    pilot.wait_for("challenge verdict")
    pilot.press("Carry on")
    for _ in PRACTICE.players:
        pilot.press("Skip", "Skip")
