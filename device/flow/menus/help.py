"""How to play, a few screens for each game."""

from functools import partial

from device.flow.page import Action, Choice, Page
from device.flow.setup import CONFABULATION, SKRABBIL
from device.flow.views import Message

_BUTTONS = Message(
    "Three buttons",
    (
        "The foot of the screen says what NO, MORE and YES do now.",
        "Hold NO to undo. Hold MORE to hear me again.",
        "On a keyboard they are Left, Down and Right.",
    ),
)
_LESSONS = {
    CONFABULATION: (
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
        _BUTTONS,
    ),
    SKRABBIL: (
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
        _BUTTONS,
    ),
}


def how_to_play(game: str, back: Action, index: int = 0) -> Page:
    lessons = _LESSONS[game]
    last = index == len(lessons) - 1
    return Page(
        "how to play",
        f"How to play {game}: {index + 1} of {len(lessons)}",
        lessons[index],
        no=Choice("Back", partial(how_to_play, game, back, index - 1) if index else back),
        yes=Choice("Done", back) if last else Choice("Next", partial(how_to_play, game, back, index + 1)),
        shows_scores=False,
    )
