"""Turns photos of the table into lists and categories, with what the game knows."""
