"""Teaching Confabulation: the make-believe game of the practice table and the demo, and How to play."""

from device.flow.kit import DemoPilot, Lesson, Practice
from device.games.confabulation.figure import Cards
from engine.confabulation.cards import Layout, Placement
from engine.confabulation.state import Category, Rules, Source
from vision.reading import Image

PLAYERS = ("Ann", "Bob", "Cara")
CATEGORY = Category("animals", Source.TYPED)
HANDS = (
    ("HORTASCEI", "GERILPTDN", "ELEHPYANT", "MOUKESINA", "DAFOGBLRE", "STOWAVIUC"),
    ("RABTIBEOS", "GOLTANPEH", "CAMDLEUKS", "DOLHPINEW", "SEYFARTIN", "OTBURECAG"),
    ("CHARIOTES", "MONEKIYAL", "SHEPTEDUR", "GIRFFAELO", "BADINCOWS", "TENVAPLUR"),
)
LISTS = (
    ("TIGER", "HORSES", "CAT", "MOUSE", "ZEBRA"),
    ("GOAT", "RABIT", "CAMEL", "DOLPHIN"),
    ("SHEEP", "MONKEY", "CHAIR", "COW"),
)
"""With a plural, a word that the hand cannot spell, a misspelling, and a word outside the category."""


def _photo_of_the_table(_: object) -> Image:
    from device.practice.pictures import table_photo

    return table_photo([(name, *words) for name, words in zip(PLAYERS, LISTS, strict=True)], hands=HANDS)


def _demo(pilot: DemoPilot) -> None:
    pilot.press("More")
    pilot.choose("Choose the category", "Type our own")
    pilot.type(CATEGORY.text)
    pilot.press("Start the clock")
    pilot.wait_for("hand in")
    pilot.press("Read the lists")
    pilot.wait_for("lists", "letter doubt", "whose list")
    while pilot.screen in ("letter doubt", "whose list"):
        pilot.press(pilot.view.buttons[-1])
    pilot.press("Next mark", "Accept")
    pilot.wait_for("round over")
    pilot.press("End the game")


PRACTICE = Practice(PLAYERS, Rules(seconds=30), _photo_of_the_table, _demo)


_HORSE = Layout((Placement(0, 0, 0, 0), Placement(1, 2, 2, 0)), ((0, 0), (0, 1), (0, 2), (1, 2), (2, 3)))
_TIGER = Layout((Placement(1, 0, 0, 0),), ((2, 0), (1, 0), (0, 0), (0, 1), (0, 2)))

LESSONS = (
    Lesson(
        "Hunt for words",
        "Take six letter cards each. I call a category and give you three minutes.",
        "Write down every word in that category that your cards can spell.",
        figure=Cards(HANDS[0]),
    ),
    Lesson(
        "Shuffle your cards about",
        "Turn them, slide them, lay one over another. These two spell horse.",
        "A word is a path of touching letters, corners too. It cannot use the same square twice.",
        figure=Cards(HANDS[0], _HORSE),
    ),
    Lesson(
        "Longer is better",
        "Three or four letters earn 1 point, and each further letter 1 more, so tiger earns 2.",
        "A plural counts as its singular. Names count if they fit. Misspellings earn nothing.",
        figure=Cards(HANDS[0], _TIGER),
    ),
)
