"""How to play Confabulation."""

from device.flow.kit import Lesson
from device.flow.views import Message
from device.games.confabulation.figure import Cards
from engine.confabulation.cards import Layout, Placement

_HAND = ("HORTASCEI", "GERILPTDN", "ELEHPYANT", "MOUKESINA", "DAFOGBLRE", "STOWAVIUC")
_HORSE = Layout((Placement(0, 0, 0, 0), Placement(1, 2, 2, 0)), ((0, 0), (0, 1), (0, 2), (1, 2), (2, 3)))
_TIGER = Layout((Placement(1, 0, 0, 0),), ((2, 0), (1, 0), (0, 0), (0, 1), (0, 2)))

LESSONS = (
    Lesson(
        Message(
            "Hunt for words",
            (
                "Take six letter cards each. I call a category and give you three minutes.",
                "Write down every word in that category that your cards can spell.",
            ),
        ),
        Cards(_HAND),
    ),
    Lesson(
        Message(
            "Shuffle your cards about",
            (
                "Turn them, slide them, lay one over another. These two spell horse.",
                "A word is a path of touching letters, corners too. It cannot use the same square twice.",
            ),
        ),
        Cards(_HAND, _HORSE),
    ),
    Lesson(
        Message(
            "Longer is better",
            (
                "Three or four letters earn 1 point, and each further letter 1 more, so tiger earns 2.",
                "A plural counts as its singular. Names count if they fit. Misspellings earn nothing.",
            ),
        ),
        Cards(_HAND, _TIGER),
    ),
)
