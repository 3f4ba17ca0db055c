"""Reads grids of letters, whatever their artwork: Confabulation cards, and trays of dice."""

from vision.cards.drawing import annotate
from vision.cards.reader import SIZES, load_card_networks, read_cards

__all__ = ["SIZES", "annotate", "load_card_networks", "read_cards"]
