"""Where a game of Classic has got to between moves."""

from dataclasses import dataclass, field
from functools import partial

from device.flow.match import Match
from device.word_files import read_own_list
from engine.classic.game import Glossary
from engine.classic.own_list import OwnList
from engine.classic.state import Classic, Turn
from engine.crossword.board import Tiles

CLOCKS_NOTE = "seconds used"


@dataclass(frozen=True)
class Ending:
    """What the table has said about the end of the game."""

    turns: tuple[Turn, ...]
    """It holds only while the game's turns are these."""
    went_out: int | None = None
    racks: dict[int, str] = field(default_factory=dict)
    declined: bool = False


@dataclass
class Scratch:
    seconds_used: list[float]
    """By player."""
    paused: bool = True
    running: tuple[int, float] | None = None
    """Whose clock is running, and the time up to which they have been charged."""
    second_play: Tiles = field(default_factory=dict)
    ending: Ending | None = None


ClassicMatch = Match[Classic, Scratch]


def new_scratch(match: ClassicMatch) -> Scratch:
    """The clocks stand paused, at the times last saved."""
    own_list(match)  # A long list is read now, so that the first play does not wait for it.
    saved, players = match.note(CLOCKS_NOTE, list[float]) or [], len(match.game.players)
    return Scratch(list(saved) if len(saved) == players else [0.0] * players)


def own_list(match: ClassicMatch) -> OwnList:
    return read_own_list(match.folder) if match.folder else OwnList()


def glossary(match: ClassicMatch) -> Glossary:
    return partial(own_list(match).allows, match.lexicon)
