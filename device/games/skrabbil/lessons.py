"""How to play Skrabbil."""

from device.flow.kit import Lesson
from device.flow.views import Message
from device.games.crossword.practice import tiles_from
from device.games.crossword.proposal import board_with
from engine.crossword.board import ACROSS, DOWN

_KWAKK = tiles_from("KWAKK", (7, 5), ACROSS)
_WURM = tiles_from(".URM", (7, 6), DOWN)
_MELON = tiles_from(".ELON", (10, 6), ACROSS)

LESSONS = (
    Lesson(
        Message(
            "Spell it wrong",
            (
                "Take seven tiles each and build a crossword, starting on the centre square.",
                "Every werd you make must be a real word, badly spelled: KWAKK for quack.",
            ),
        ),
        board_with({}, _KWAKK),
    ),
    Lesson(
        Message(
            "Get it guessed",
            (
                "You score only if every werd is guessed: worm, for WURM. One that sounds the same will do. No hints!",
                "With four, your partner guesses. With one or two, I do.",
            ),
        ),
        board_with(_KWAKK, _WURM),
    ),
    Lesson(
        Message(
            "With three, steal",
            (
                "The player on your left guesses, and you both score.",
                "After a miss, the third player can take the werds that are left by guessing them all.",
            ),
        ),
    ),
    Lesson(
        Message(
            "Caught spelling well?",
            (
                "Challenge a real word, like MELON, and that turn scores nothing. Challenge wrongly and you lose 20.",
                "The game ends when someone's tiles run out, or everyone skips.",
            ),
        ),
        board_with({**_KWAKK, **_WURM}, _MELON, _MELON),
    ),
)
