"""Reads a Skrabbil board of any make, and follows a game on it."""

from vision.board.aiming import aim
from vision.board.drawing import annotate
from vision.board.follower import BoardFollower
from vision.board.reader import read_board

__all__ = ["BoardFollower", "aim", "annotate", "read_board"]
