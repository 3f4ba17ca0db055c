"""How to play Skrabbil."""

from device.flow.views import Message

LESSONS = (
    Message(
        "Spell it wrong",
        (
            "Take seven tiles each and build a crossword, starting on the centre square.",
            "Every werd you make must be a real word, badly spelled: KWAKK for quack.",
        ),
    ),
    Message(
        "Get it guessed",
        (
            "You score only if every werd is guessed. A word that sounds the same will do. No hints!",
            "With four, your partner guesses. With one or two, I do.",
        ),
    ),
    Message(
        "With three, steal",
        (
            "The player on your left guesses, and you both score.",
            "After a miss, the third player can take the werds that are left by guessing them all.",
        ),
    ),
    Message(
        "Caught spelling well?",
        (
            "Challenge a real word and that turn scores nothing. Challenge wrongly and you lose 20.",
            "The game ends when someone's tiles run out, or everyone skips.",
        ),
    ),
)
