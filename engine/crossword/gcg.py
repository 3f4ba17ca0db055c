"""Scores the plays of a GCG game record from their tiles alone."""

import re

from engine.crossword.board import ACROSS, DOWN, Square, Tile, Tiles, check_placement, square_name, step
from engine.crossword.scoring import score_play
from engine.errors import RuleError

_PLAY = re.compile(
    r"(?:\S+\s+)?(?:(?P<row>\d{1,2})(?P<col>[A-Z])|(?P<down_col>[A-Z])(?P<down_row>\d{1,2}))\s+(?P<word>[A-Z.]+)(?:\s|$)",
    re.IGNORECASE | re.ASCII,
)
_WITHDRAWAL = re.compile(r"(?:\S+\s+)?--\s")
_PASS_EXCHANGE_OR_ADJUSTMENT = re.compile(r"(?:\S+\s+)?(?:-[A-Za-z?0-9]*|\(\S+\))\s+[+-]")


def replay(record: str) -> list[tuple[str, int]]:
    """The main werd and the points of each tile play, withdrawn ones too, with the bonus for seven tiles."""
    board: dict[Square, Tile] = {}
    last: Tiles = {}
    plays = []
    lines = enumerate(map(str.strip, record.splitlines()), start=1)
    moves = [(number, line.partition(":")[2].strip()) for number, line in lines if line.startswith(">")]
    if not moves and not record.lstrip().startswith("#"):
        raise RuleError("This is not a GCG record: it has no moves, which are lines like '>ann: RACK 8D WORD +10 10'.")
    for number, move in moves:
        try:
            if play := _PLAY.match(move):
                last = _new_tiles(board, play)
                check_placement(board, last)
                werds = score_play(board, last, bonus=True)
                plays.append((werds[0].text, sum(werd.points for werd in werds)))
                board.update(last)
            elif _WITHDRAWAL.match(move):
                if not last:
                    raise RuleError("There is no play to withdraw.")
                board = {square: tile for square, tile in board.items() if square not in last}
                last = {}
            elif not _PASS_EXCHANGE_OR_ADJUSTMENT.match(move):
                raise RuleError("This is not a move. A play looks like '>ann: RACK 8D WORD +10 10'.")
        except RuleError as error:
            raise RuleError(f"Line {number}: {error}") from error
    return plays


def _new_tiles(board: Tiles, play: re.Match[str]) -> Tiles:
    direction = ACROSS if play["row"] else DOWN
    start = (int(play["row"] or play["down_row"]) - 1, ord((play["col"] or play["down_col"]).upper()) - ord("A"))
    placed = {}
    for index, letter in enumerate(play["word"]):
        square = step(start, direction, index)
        if square in board:
            if letter.upper() not in (".", board[square].letter):
                raise RuleError(f"{square_name(square)} holds {board[square].letter}, not {letter.upper()}.")
        elif letter == ".":
            raise RuleError(f"There is no tile at {square_name(square)} to play through.")
        else:
            placed[square] = Tile(letter.upper(), blank=letter.islower())
    return placed
