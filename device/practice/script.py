"""The make-believe games of the practice table and the demo."""

from engine.confabulation.state import Category, Rules, Source
from engine.crossword.board import ACROSS, DOWN, Square, Tile, Tiles, step

PLAYERS = ("Ann", "Bob", "Cara")

CONFABULATION_RULES = Rules(seconds=30)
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


def _werd(text: str, start: Square, direction: Square) -> Tiles:
    return {step(start, direction, index): Tile(letter) for index, letter in enumerate(text) if letter != "."}


PLAYS = (
    _werd("FRUWT", (7, 5), ACROSS),
    _werd(".YEGR", (7, 9), DOWN),
    _werd("PU.PUL", (11, 7), ACROSS),
    _werd("BIZEE", (9, 13), DOWN),
    _werd("JIRA.", (3, 5), DOWN),
    _werd("N.TE", (4, 4), ACROSS),
)
"""Fruit, tiger, purple, busy with purples, giraffe, and NITE: a real word, for someone to challenge."""
