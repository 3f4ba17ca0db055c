"""Skrabbil: misspell words on a Scrabble board for a partner to guess."""
