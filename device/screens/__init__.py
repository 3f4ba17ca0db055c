"""Draws views with pygame."""
