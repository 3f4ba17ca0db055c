"""The demo's script: a round of Confabulation and a game of Skrabbil, at the practice table."""

from device.demo.pilot import Pilot
from device.flow.setup import CONFABULATION, SKRABBIL
from device.flow.views import Message
from device.practice import script

DOUBTS = ("word doubt", "letter doubt", "tile doubt")
NOT_ALLOWED = ("RABIT", "CHAIR")


def play_both(pilot: Pilot) -> None:
    confabulation(pilot)
    skrabbil(pilot)


def confabulation(pilot: Pilot) -> None:
    pilot.press("Change")
    pilot.choose(CONFABULATION, "Start the game")
    pilot.press("More")
    pilot.choose("Choose the category", "Type our own")
    pilot.type(script.CATEGORY.text)
    pilot.press("Start the clock")
    for _ in script.PLAYERS:
        pilot.wait_for("hand in")
        pilot.press("Read it")
        _take_first_readings(pilot)
        while pilot.screen == "ruling" and isinstance(question := pilot.view.panel, Message):
            pilot.press("No" if any(word in question.headline for word in NOT_ALLOWED) else "Yes")
        pilot.wait(pilot.pace)
        pilot.press(pilot.view.buttons[-1])
    pilot.wait_for("round over")
    pilot.press("End the game")
    _finish(pilot)


def skrabbil(pilot: Pilot) -> None:
    pilot.press("Change")
    pilot.choose(SKRABBIL, "Start the game")
    for verdict in ("Guessed", "Guessed", "Missed"):
        _read_board(pilot)
        pilot.press(verdict)
    pilot.press("Stolen")
    _read_board(pilot)
    pilot.press("Guessed")
    _read_board(pilot)
    pilot.press("Guessed", "More")
    pilot.choose("What JIRAF means")
    pilot.type("giraffe")
    _read_board(pilot)
    pilot.press("Challenge or more")
    pilot.choose("Challenge", script.PLAYERS[1])
    pilot.press("Challenge")
    pilot.wait_for("challenge verdict")
    pilot.press("Carry on")
    for _ in script.PLAYERS:
        pilot.press("Skip", "Skip")
    _finish(pilot)


def _read_board(pilot: Pilot) -> None:
    pilot.wait_for("placing")
    pilot.press("Read the board")
    _take_first_readings(pilot)


def _take_first_readings(pilot: Pilot) -> None:
    while pilot.screen in DOUBTS:
        pilot.press("Choose")


def _finish(pilot: Pilot) -> None:
    pilot.wait_for("final scores")
    pilot.press("Awards")
    pilot.wait_for("awards")
    pilot.press("Finish")
