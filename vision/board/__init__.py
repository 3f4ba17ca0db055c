"""Reads a Skrabbil board of any make, and follows a game on it."""

from vision.board.follower import BoardFollower
from vision.board.reader import aim, read_board
from vision.tags import annotate

__all__ = ["BoardFollower", "aim", "annotate", "read_board"]
