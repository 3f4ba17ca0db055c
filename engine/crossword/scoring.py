"""What a play is worth."""

from dataclasses import dataclass, replace

from engine.crossword.board import ACROSS, DOWN, Premium, Square, Tiles, premium_at, run_through

RACK = 7
SEVEN_TILE_BONUS = 50


@dataclass(frozen=True)
class Werd:
    text: str
    points: int
    squares: tuple[Square, ...]
    meaning: str = ""
    """The real word behind it, if the placer has told."""


def score_play(board: Tiles, placed: Tiles, *, bonus: bool = False) -> tuple[Werd, ...]:
    """Every werd that the new tiles form, the main one first. The placement is not checked.

    The bonus for seven tiles belongs to the main werd, so a thief who guesses that werd takes it too.
    """
    tiles = {**board, **placed}
    runs = {run_through(tiles, square, direction) for square in placed for direction in (ACROSS, DOWN)}
    ordered = sorted((run for run in runs if len(run) > 1), key=lambda run: (-len(placed.keys() & run), run))
    werds = [Werd("".join(tiles[s].letter for s in run), _points(run, tiles, placed), run) for run in ordered]
    if bonus and werds and len(placed) == RACK:
        werds[0] = replace(werds[0], points=werds[0].points + SEVEN_TILE_BONUS)
    return tuple(werds)


def _points(run: tuple[Square, ...], tiles: Tiles, placed: Tiles) -> int:
    total, multiplier = 0, 1
    for square in run:
        premium = premium_at(square) if square in placed else Premium()
        total += tiles[square].value * premium.letter
        multiplier *= premium.word
    return total * multiplier
