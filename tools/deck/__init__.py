"""Designs the word cards by simulation, and measures how well they play."""
