"""The make-believe game of the practice table and the demo."""

from functools import partial

from device.flow.kit import Practice
from device.games.crossword.practice import photo_of_next_play, tiles_from
from engine.classic.state import Rules
from engine.crossword.board import ACROSS, DOWN

PLAYS = (
    tiles_from("QUILT", (7, 5), ACROSS),
    tiles_from(".IGER", (7, 9), DOWN),
    tiles_from("WHISPE.S", (11, 3), ACROSS),
    tiles_from("CRO.N", (8, 3), DOWN),
    tiles_from("JOV.AL", (4, 7), DOWN),
    tiles_from(".UMPZ", (4, 7), ACROSS),
)
"""WHISPERS takes all seven tiles. JUMPZ is there for someone to challenge."""

PRACTICE = Practice(("Ann", "Bob"), Rules(), partial(photo_of_next_play, PLAYS))
