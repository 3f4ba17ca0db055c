"""Scores the plays of a GCG game record from their tiles alone."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from engine.crossword.board import ACROSS, DOWN, Square, Tile, Tiles, check_play, square_name, step
from engine.crossword.scoring import score_play
from engine.errors import RuleError

_PLAY = re.compile(
    r"(?:(?P<rack>\S+)\s+)?"
    r"(?:(?P<row>\d{1,2})(?P<col>[A-Z])|(?P<down_col>[A-Z])(?P<down_row>\d{1,2}))\s+"
    r"(?P<word>[A-Z.]+)(?:\s|$)",
    re.IGNORECASE | re.ASCII,
)
_WITHDRAWAL = re.compile(r"(?:\S+\s+)?--(?:\s|$)")
_PASS_EXCHANGE_OR_ADJUSTMENT = re.compile(r"(?:\S+\s+)?(?:-[A-Za-z?0-9]*|\(\S+\))\s+[+-]")
_EXCHANGE_WITH_NO_SCORE = re.compile(r"(?:[A-Za-z?]+\s+)?-[A-Za-z?0-9]*")
_SCORE_AND_TOTAL = re.compile(r"\s[+-]\d+\s+-?\d+$")
_PLAYER = re.compile(r"#player\d\s", re.IGNORECASE)
_FREE_TEXT = re.compile(r"#(?:note|description|comment)\b", re.IGNORECASE)
_EXAMPLE = "'>ann: RACK 8D WORD +10 10'"
_BLANKS_IN_A_SET = 2


def replay(record: str) -> list[tuple[str, int]]:
    """The main werd and the points of each tile play, withdrawn ones too, with the bonus for seven tiles."""
    lines = [line.strip() for line in record.splitlines()]
    if not any(line.startswith(">") or _PLAYER.match(line) or _is_unmarked_move(line) for line in lines):
        raise RuleError(f"This is not a GCG record: it has no moves, which are lines like {_EXAMPLE}.")
    moves = list(_moves(lines))
    has_capitals = any(_has_capitals(move) for _, move in moves)
    board: dict[Square, Tile] = {}
    last: Tiles = {}
    plays = []
    for number, move in moves:
        try:
            if play := _PLAY.match(move):
                last = _with_blanks(_new_letters(board, play), play["rack"] or "", has_capitals)
                check_play(board, last)
                werds = score_play(board, last, bonus=True)
                plays.append((werds[0].text, sum(werd.points for werd in werds)))
                board.update(last)
            elif _WITHDRAWAL.match(move):
                if not last:
                    raise RuleError("There is no play to withdraw.")
                board = {square: tile for square, tile in board.items() if square not in last}
                last = {}
            elif not (_PASS_EXCHANGE_OR_ADJUSTMENT.match(move) or _EXCHANGE_WITH_NO_SCORE.fullmatch(move)):
                raise RuleError(f"This is not a move. A play looks like {_EXAMPLE}.")
        except RuleError as error:
            raise RuleError(f"Line {number}: {error}") from error
    return plays


def _moves(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each line that is meant as a move: its number, and what follows the player's name.

    A note may run on over several lines. Any other line that is no pragma is yielded, so that it is read or named.
    """
    in_note = False
    for number, line in enumerate(lines, start=1):
        if line.startswith("#"):
            in_note = bool(_FREE_TEXT.match(line))
        elif line.startswith(">") or _is_unmarked_move(line):
            in_note = False
            yield number, line.partition(":")[2].strip()
        elif line and (not in_note or _SCORE_AND_TOTAL.search(line)):
            yield number, line.partition(":")[2].strip()


def _is_unmarked_move(line: str) -> bool:
    """A whole move, score and total included, that lacks only its ">"."""
    name, _, move = line.partition(":")
    is_move = any(form.match(move.strip()) for form in (_PLAY, _WITHDRAWAL, _PASS_EXCHANGE_OR_ADJUSTMENT))
    return is_move and len(name.split()) == 1 and not name.startswith("#") and bool(_SCORE_AND_TOTAL.search(line))


def _has_capitals(move: str) -> bool:
    play = _PLAY.match(move)
    return play is not None and any(letter.isupper() for letter in play["word"])


def _new_letters(board: Tiles, play: re.Match[str]) -> dict[Square, str]:
    """The letters that a play puts down, in the case that they were typed in."""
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
            placed[square] = letter
    return placed


def _with_blanks(letters: Mapping[Square, str], rack: str, record_has_capitals: bool) -> Tiles:
    """A small letter is a blank, unless the play was simply typed in lower case. Then the rack has to tell."""
    blanks = {square for square, letter in letters.items() if letter.islower()}
    if blanks and len(blanks) == len(letters):
        could_be_blanks = len(blanks) <= (rack.count("?") if rack else _BLANKS_IN_A_SET)
        rack_in_capitals = rack == rack.upper() and (record_has_capitals or bool(rack))
        if not (could_be_blanks and rack_in_capitals):
            blanks = _blanks_by_rack(letters, rack.lower())
    return {square: Tile(letter.upper(), blank=square in blanks) for square, letter in letters.items()}


def _blanks_by_rack(letters: Mapping[Square, str], rack: str) -> set[Square]:
    """The letters that the rack lacks. A tile on the rack is taken to be played before a blank is spent on it."""
    if "?" not in rack:
        return set()
    lacking = Counter(letters.values()) - Counter(rack)
    blanks = {square for square, letter in letters.items() if letter in lacking}
    if len(blanks) != lacking.total() or len(blanks) > rack.count("?"):
        raise RuleError("It is not clear which tile is the blank. Type the word in capitals, and only the blank small.")
    return blanks
