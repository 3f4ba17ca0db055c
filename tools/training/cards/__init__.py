"""Renders cards and dice, and trains the two networks in `vision.cards`."""
