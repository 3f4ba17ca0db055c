"""The standard English board and tiles, and where tiles may go."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.errors import RuleError

Square = tuple[int, int]
"""Row and column, from 0."""

SIZE = 15
COLUMNS = "ABCDEFGHIJKLMNO"
CENTRE = (7, 7)
ACROSS = (0, 1)
DOWN = (1, 0)

TILE_VALUES = {
    letter: value
    for letters, value in {"AEILNORSTU": 1, "DG": 2, "BCMP": 3, "FHVWY": 4, "K": 5, "JX": 8, "QZ": 10}.items()
    for letter in letters
}

# The top-left quarter, which the rest mirrors. Capitals multiply the word and small letters the tile.
_QUARTER = ("T..d...T", ".D...t..", "..D...d.", "d..D...d", "....D...", ".t...t..", "..d...d.", "T..d...D")


@dataclass(frozen=True)
class Tile:
    letter: str
    """A capital; "?" for a blank that has not been named."""
    blank: bool = False

    @property
    def value(self) -> int:
        return 0 if self.blank else TILE_VALUES[self.letter]


Tiles = Mapping[Square, Tile]


@dataclass(frozen=True)
class Premium:
    letter: int = 1
    word: int = 1

    @property
    def label(self) -> str:
        """As it is printed on the square, such as "2L" or "3W"."""
        return f"{self.word}W" if self.word > 1 else f"{self.letter}L" if self.letter > 1 else ""


_PREMIUMS = {".": Premium(), "d": Premium(letter=2), "t": Premium(letter=3), "D": Premium(word=2), "T": Premium(word=3)}


def premium_at(square: Square) -> Premium:
    row, col = (min(index, SIZE - 1 - index) for index in square)
    return _PREMIUMS[_QUARTER[row][col]]


def square_name(square: Square) -> str:
    return f"{chr(ord('A') + square[1])}{square[0] + 1}"


def on_board(square: Square) -> bool:
    return all(0 <= index < SIZE for index in square)


def step(square: Square, direction: Square, count: int = 1) -> Square:
    return square[0] + count * direction[0], square[1] + count * direction[1]


def run_through(tiles: Tiles, square: Square, direction: Square) -> tuple[Square, ...]:
    """The unbroken line of tiles that holds this square."""
    while step(square, direction, -1) in tiles:
        square = step(square, direction, -1)
    run = []
    while square in tiles:
        run.append(square)
        square = step(square, direction)
    return tuple(run)


def as_rows(tiles: Tiles) -> tuple[str, ...]:
    """15 strings: "." for an empty square, and a small letter for a named blank."""
    rows = [["."] * SIZE for _ in range(SIZE)]
    for (row, col), tile in tiles.items():
        rows[row][col] = tile.letter.lower() if tile.blank else tile.letter
    return tuple(map("".join, rows))


def placement_problem(board: Tiles, placed: Tiles) -> str:
    """Why these tiles are no legal play; empty when they are one."""
    if not placed:
        return "No tiles were placed."
    squares = sorted(placed)
    for square in squares:
        if not on_board(square):
            return "The play runs off the board."
        if square in board:
            return f"{square_name(square)} already holds a tile."
    first, last = squares[0], squares[-1]
    direction = ACROSS if first[0] == last[0] else DOWN
    if direction == DOWN and any(col != first[1] for _, col in squares):
        return "The tiles are not in a single row or column."
    run = run_through({**board, **placed}, first, direction)
    if last not in run:
        return f"There is a gap at {square_name(step(run[-1], direction))}."
    if board:
        beside = (step(square, way, count) for square in squares for way in (ACROSS, DOWN) for count in (-1, 1))
        return "" if board.keys() & beside else "The play must connect to the tiles already on the board."
    if CENTRE not in placed:
        return f"The first play must cover the centre, {square_name(CENTRE)}."
    return "The first play needs at least two letters." if len(placed) < 2 else ""


def check_play(board: Tiles, placed: Tiles) -> None:
    """The tiles must make a legal play, and every blank must have been named."""
    if problem := placement_problem(board, placed):
        raise RuleError(problem)
    for square, tile in placed.items():
        if tile.letter not in TILE_VALUES:
            raise RuleError(f"Name the letter at {square_name(square)}.")


def split_plays(board: Tiles, placed: Tiles) -> list[tuple[Tiles, Tiles]]:
    """Every way that these tiles could be two legal plays in a row, longest first play first."""
    tiles = {**board, **placed}
    runs = {run_through(tiles, square, direction) for square in placed for direction in (ACROSS, DOWN)}
    ways = []
    for line in sorted({tuple(square for square in run if square in placed) for run in runs}):
        one = {square: placed[square] for square in line}
        other = {square: tile for square, tile in placed.items() if square not in one}
        for first, second in ((one, other), (other, one)):
            legal = not placement_problem(board, first) and not placement_problem({**board, **first}, second)
            if legal and (first, second) not in ways:
                ways.append((first, second))
    return sorted(ways, key=lambda way: -len(way[0]))
