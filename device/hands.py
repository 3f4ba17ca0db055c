"""The first release's name for `device.reading.cards.correct_from_deck`."""

from device.reading.cards import correct_from_deck as mend

__all__ = ["mend"]
