"""Plays written as they are in the rules: the tiles, where they start, and which way."""

from engine.crossword.board import ACROSS, DOWN, Tile, step
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import Rules
from tests.engine.logged import LoggedGame

REAL_WORDS = {"GENES", "NITE", "AT", "CAT"}


def square(name):
    return int(name[1:]) - 1, ord(name[0]) - ord("A")


def line(text, start, direction):
    """A dot is a tile already there, and a small letter is a blank."""
    return {
        step(square(start), direction, index): Tile(letter.upper(), letter.islower())
        for index, letter in enumerate(text)
        if letter != "."
    }


def across(text, start):
    return line(text, start, ACROSS)


def down(text, start):
    return line(text, start, DOWN)


class Game(LoggedGame):
    def __init__(self, players=3, **rules):
        super().__init__(skrabbil.start(("Ann", "Bob", "Cara", "Dev")[:players], Rules(**rules)))

    def play(self, tiles):
        return self.do(skrabbil.play, tiles, REAL_WORDS.__contains__)

    def guessed(self, tiles):
        return self.play(tiles).do(skrabbil.guess_all)

    def correct(self, turn, tiles):
        return self.do(skrabbil.correct_tiles, turn, tiles, REAL_WORDS.__contains__)
