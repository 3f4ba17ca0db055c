"""Teaching Skrabbil: the make-believe game of the practice table and the demo, and How to play."""

from functools import partial

from device.flow.kit import DemoPilot, Lesson, Practice
from device.games.crossword.figure import board_with
from device.games.crossword.practice import photo_of_next_play, read_board, tiles_from
from engine.crossword.board import ACROSS, DOWN
from engine.skrabbil.state import Rules

PLAYERS = ("Ann", "Bob", "Cara")
PLAYS = (
    tiles_from("FRUWT", (7, 5), ACROSS),
    tiles_from(".YEGR", (7, 9), DOWN),
    tiles_from("PU.PUL", (11, 7), ACROSS),
    tiles_from("BIZEE", (9, 13), DOWN),
    tiles_from("JIRA.", (3, 5), DOWN),
    tiles_from("N.TE", (4, 4), ACROSS),
)
"""Fruit, tiger, purple, busy with purples, giraffe, and NITE: a real word, for someone to challenge."""


def _demo(pilot: DemoPilot) -> None:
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
    pilot.choose("Challenge this play", PLAYERS[1])
    pilot.press("Challenge")
    pilot.wait_for("challenge verdict")
    pilot.press("Carry on")
    for _ in PLAYERS:
        pilot.press("Skip", "Skip")


PRACTICE = Practice(PLAYERS, Rules(), partial(photo_of_next_play, PLAYS), _demo)


_KWAKK = tiles_from("KWAKK", (7, 5), ACROSS)
_WURM = tiles_from(".URM", (7, 6), DOWN)
_MELON = tiles_from(".ELON", (10, 6), ACROSS)

LESSONS = (
    Lesson(
        "Spell it wrong",
        "Take seven tiles each and build a crossword, starting on the centre square.",
        "Every werd you make must be a real word, badly spelled: KWAKK for quack.",
        figure=board_with({}, _KWAKK),
    ),
    Lesson(
        "Get it guessed",
        "You score only if every werd is guessed: worm, for WURM. One that sounds the same will do. No hints!",
        "With four, your partner guesses. With one or two, I do.",
        figure=board_with(_KWAKK, _WURM),
    ),
    Lesson(
        "With three, steal",
        "The player on your left guesses, and you both score.",
        "After a miss, the third player can take the werds that are left by guessing them all.",
    ),
    Lesson(
        "Caught spelling well?",
        "Challenge a real word, like MELON, and that turn scores nothing. Challenge wrongly and you lose 20.",
        "The game ends when someone's tiles run out, or everyone skips.",
        figure=board_with({**_KWAKK, **_WURM}, _MELON, _MELON),
    ),
)
