"""The make-believe round of the practice table and the demo."""

from device.flow.kit import Practice
from engine.confabulation.state import Category, Rules, Source
from vision.reading import Image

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


def _photo_of_list(player: int) -> Image:
    from device.practice.pictures import list_photo

    seat = player % len(LISTS)
    return list_photo(LISTS[seat], seat, cards=HANDS[seat])


PRACTICE = Practice(("Ann", "Bob", "Cara"), Rules(seconds=30), _photo_of_list)
