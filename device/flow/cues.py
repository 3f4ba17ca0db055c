"""The sounds that are not speech."""

from enum import Enum


class Cue(Enum):
    COUNT = "count"
    GO = "go"
    WARNING = "warning"
    TIME_UP = "time up"
    DRUM_ROLL = "drum roll"
    RIGHT = "right"
    WRONG = "wrong"
    STEAL = "steal"
    FANFARE = "fanfare"
