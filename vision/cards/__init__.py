"""Reads grids of letters, whatever their artwork: Confabulation cards, and trays of dice."""

from vision.cards.reader import SIZES, load_card_networks, read_cards
from vision.tags import annotate

__all__ = ["SIZES", "annotate", "load_card_networks", "read_cards"]
