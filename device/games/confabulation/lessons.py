"""How to play Confabulation."""

from device.flow.views import Message

LESSONS = (
    Message(
        "Hunt for words",
        (
            "Take six letter cards each. I call a category and give you three minutes.",
            "Write down every word in that category that your cards can spell.",
        ),
    ),
    Message(
        "Shuffle your cards about",
        (
            "Turn them, slide them, lay one over another.",
            "A word is a path of touching letters, corners too. It cannot use the same square twice.",
        ),
    ),
    Message(
        "Longer is better",
        (
            "Three or four letters earn 1 point, and each further letter 1 more.",
            "A plural counts as its singular. Names count if they fit. Misspellings earn nothing.",
        ),
    ),
)
