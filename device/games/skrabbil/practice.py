"""The make-believe game of the practice table and the demo."""

from functools import partial

from device.flow.kit import Practice
from device.games.crossword.practice import photo_of_next_play, tiles_from
from engine.crossword.board import ACROSS, DOWN
from engine.skrabbil.state import Rules

PLAYS = (
    tiles_from("FRUWT", (7, 5), ACROSS),
    tiles_from(".YEGR", (7, 9), DOWN),
    tiles_from("PU.PUL", (11, 7), ACROSS),
    tiles_from("BIZEE", (9, 13), DOWN),
    tiles_from("JIRA.", (3, 5), DOWN),
    tiles_from("N.TE", (4, 4), ACROSS),
)
"""Fruit, tiger, purple, busy with purples, giraffe, and NITE: a real word, for someone to challenge."""

PRACTICE = Practice(("Ann", "Bob", "Cara"), Rules(), partial(photo_of_next_play, PLAYS))
