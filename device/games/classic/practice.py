"""Teaching Classic: the make-believe game of the practice table and the demo, and How to play."""

from functools import partial

from device.flow.kit import DemoPilot, Lesson, Practice
from device.games.crossword.figure import board_with
from device.games.crossword.practice import photo_of_next_play, read_board, tiles_from
from engine.classic.state import Rules
from engine.crossword.board import ACROSS, DOWN

PLAYS = (
    tiles_from("QUILT", (7, 5), ACROSS),
    tiles_from(".IGER", (7, 9), DOWN),
    tiles_from("WHISPE.S", (11, 3), ACROSS),
    tiles_from("CRO.N", (8, 3), DOWN),
    tiles_from("JOV.AL", (4, 7), DOWN),
    tiles_from(".UMPZ", (4, 7), ACROSS),
)
"""WHISPERS takes all seven tiles. JUMPZ is there for someone to challenge."""


def _demo(pilot: DemoPilot) -> None:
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


PRACTICE = Practice(("Ann", "Bob"), Rules(), partial(photo_of_next_play, PLAYS), _demo)


_QUILT = tiles_from("QUILT", (7, 5), ACROSS)
_TIGER = tiles_from(".IGER", (7, 9), DOWN)
_QOG = tiles_from(".OG", (7, 5), DOWN)

LESSONS = (
    Lesson(
        "Spell it right",
        "Take seven tiles each and build a crossword of real words, starting on the centre square.",
        "Place your tiles, and have me read them. All seven at once earn 50 more.",
        figure=board_with({}, _QUILT),
    ),
    Lesson(
        "Join on",
        "Each play lies in one line, and touches the tiles that are there.",
        "Stuck? Swap some tiles, or pass. Both are in the menu, and take your turn.",
        figure=board_with(_QUILT, _TIGER),
    ),
    Lesson(
        "Is that a word?",
        "I say nothing until you challenge, which you must do before the next turn.",
        "A bad word, like QOG, comes off and scores nothing. If it is good, you lose a turn.",
        figure=board_with({**_QUILT, **_TIGER}, _QOG, _QOG),
    ),
    Lesson(
        "The end",
        "It ends when someone plays their last tile, or everyone fails to score twice.",
        "You lose what is on your rack. Whoever went out gains it all.",
    ),
)
