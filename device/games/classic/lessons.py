"""How to play Classic."""

from device.flow.kit import Lesson
from device.flow.views import Message
from device.games.crossword.practice import tiles_from
from device.games.crossword.proposal import board_with
from engine.crossword.board import ACROSS, DOWN

_QUILT = tiles_from("QUILT", (7, 5), ACROSS)
_TIGER = tiles_from(".IGER", (7, 9), DOWN)
_QOG = tiles_from(".OG", (7, 5), DOWN)

LESSONS = (
    Lesson(
        Message(
            "Spell it right",
            (
                "Take seven tiles each and build a crossword of real words, starting on the centre square.",
                "Place your tiles, and have me read them. All seven at once earn 50 more.",
            ),
        ),
        board_with({}, _QUILT),
    ),
    Lesson(
        Message(
            "Join on",
            (
                "Each play lies in one line, and touches the tiles that are there.",
                "Stuck? Swap some tiles, or pass. Both are in the menu, and take your turn.",
            ),
        ),
        board_with(_QUILT, _TIGER),
    ),
    Lesson(
        Message(
            "Is that a word?",
            (
                "I say nothing until you challenge, which you must do before the next turn.",
                "A bad word, like QOG, comes off and scores nothing. If it is good, you lose a turn.",
            ),
        ),
        board_with({**_QUILT, **_TIGER}, _QOG, _QOG),
    ),
    Lesson(
        Message(
            "The end",
            (
                "It ends when someone plays their last tile, or everyone fails to score twice.",
                "You lose what is on your rack. Whoever went out gains it all.",
            ),
        ),
    ),
)
