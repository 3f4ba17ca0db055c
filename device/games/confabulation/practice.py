"""The make-believe round of the practice table and the demo."""

from device.flow.kit import Practice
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


PRACTICE = Practice(PLAYERS, Rules(seconds=30), _photo_of_the_table)
