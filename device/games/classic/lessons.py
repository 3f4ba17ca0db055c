"""How to play Classic."""

from device.flow.views import Message

LESSONS = (
    Message(
        "Spell it right",
        (
            "Take seven tiles each and build a crossword of real words, starting on the centre square.",
            "Place your tiles, and have me read them. All seven at once earn 50 more.",
        ),
    ),
    Message(
        "Stuck?",
        ("Swap some tiles with the bag, or pass. Either takes your turn.", "Both are in the menu."),
    ),
    Message(
        "Is that a word?",
        (
            "I say nothing until you challenge, which you must do before the next turn.",
            "A bad word comes off and scores nothing. If it is good, you lose a turn.",
        ),
    ),
    Message(
        "The end",
        (
            "It ends when someone plays their last tile, or everyone fails to score twice.",
            "You lose what is on your rack. Whoever went out gains it all.",
        ),
    ),
)
