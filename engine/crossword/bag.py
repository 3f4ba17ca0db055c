"""The tiles that are not on the board. Sets differ and lose tiles, so all of this only advises."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from engine.crossword.board import TILE_VALUES, Tiles
from engine.crossword.scoring import RACK

BLANK = "?"
_LETTERS_BY_COPIES = {12: "E", 9: "AI", 8: "O", 6: "NRT", 4: "DLSU", 3: "G", 2: "BCFHMPVWY" + BLANK, 1: "JKQXZ"}
FULL_SET = Counter({letter: copies for copies, letters in _LETTERS_BY_COPIES.items() for letter in letters})


@dataclass(frozen=True)
class TileCount:
    racks: tuple[int, ...]
    bag: int
    just_ran_out: bool
    """The last turn emptied its player's rack, with nothing left to draw."""


def count_tiles(players: int, turns: Iterable[tuple[int, int]]) -> TileCount:
    """Each turn is its player, and how many tiles they left on the board."""
    racks = [RACK] * players
    bag = FULL_SET.total() - sum(racks)
    ran_out = False
    for player, played in turns:
        had, drawn = racks[player], min(bag, played)
        bag -= drawn
        racks[player] += drawn - played
        ran_out = had > 0 >= racks[player]
    return TileCount(tuple(max(0, rack) for rack in racks), bag, ran_out)


def unplayed(board: Tiles, held: str = "") -> str:
    """The set's tiles that are neither on the board nor among those `held`."""
    seen = Counter(BLANK if tile.blank else tile.letter for tile in board.values()) + Counter(held)
    return in_order((FULL_SET - seen).elements())


def in_order(letters: Iterable[str]) -> str:
    """From A to Z, and then the blanks."""
    return "".join(sorted(letters, key=lambda letter: (letter == BLANK, letter)))


def rack_value(rack: str) -> int:
    return sum(TILE_VALUES[letter] for letter in rack if letter != BLANK)
