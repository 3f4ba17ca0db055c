"""Confabulation: spell words in a category from cards of 3x3 letters."""
