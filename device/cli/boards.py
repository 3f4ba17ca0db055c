"""`wordwarden read board` and `wordwarden read game`."""

from collections.abc import Mapping
from pathlib import Path

import click

import vision.board
from device.cli.output import Answer
from device.cli.photos import Annotator, photo_options, read_each
from engine.crossword.board import COLUMNS, Square, Tile, Tiles, placement_problem, split_plays, square_name
from engine.crossword.scoring import score_play
from vision.reading import BLANK, EMPTY, BoardReading, Image, TurnReading


@click.command("board")
@photo_options
def read_board(photos: tuple[str, ...], annotate: Path | None, as_json: bool) -> None:
    """Read the tiles on a Skrabbil board. Each photo is read on its own."""
    read_each(photos, _read, describe_board, annotate=annotate, as_json=as_json)


def _read(photo: Image) -> tuple[Answer, Annotator]:
    reading = vision.board.read_board(photo)
    return board_answer(reading), lambda: vision.board.annotate(photo, reading)


def board_answer(reading: BoardReading) -> Answer:
    """`rivals` has the other readings of each square in `unsure`."""
    return {
        "rows": reading.rows,
        "unsure": reading.unsure,
        "rivals": [reading.glyphs[square].rivals for square in reading.unsure],
        "advice": reading.advice,
        "mirrored": reading.mirrored,
    }


def describe_board(answer: Answer) -> str:
    """The board as a grid, with doubtful squares in brackets."""
    lines = ["   " + "".join(f" {column} " for column in COLUMNS)]
    for row, letters in enumerate(answer["rows"]):
        cells = (
            f"[{face}]" if (row, column) in answer["unsure"] else f" {face} " for column, face in enumerate(letters)
        )
        lines.append(f"{row + 1:>2} {''.join(cells)}")
    for (row, column), rivals in zip(answer["unsure"], answer["rivals"], strict=True):
        readings = [{".": "empty", "?": "a blank"}.get(face, face) for face in (answer["rows"][row][column], *rivals)]
        lines.append(f"Check {square_name((row, column))}: {readings[0]}, or perhaps {' or '.join(readings[1:3])}")
    return "\n".join(line.rstrip() for line in (*lines, answer["advice"]) if line)


@click.command("game")
@photo_options
def read_game(photos: tuple[str, ...], annotate: Path | None, as_json: bool) -> None:
    """Follow one game of Skrabbil, a photo per turn, and score each play."""
    read_each(photos, Spectator().read, _describe_turn, annotate=annotate, as_json=as_json)


class Spectator:
    """Follows a game with nobody to ask, so it accepts every reading."""

    def __init__(self) -> None:
        self._follower = vision.board.BoardFollower()
        self._known: dict[Square, str] = {}
        self._missing: set[Square] = set()
        self._started = False

    def read(self, photo: Image) -> tuple[Answer, Annotator]:
        turn = self._follower.read(photo, self._known)
        if gone := self._missing.intersection(turn.displaced):
            # Nobody put these back, so they were taken off for good, as after a challenge.
            self._known = {square: letter for square, letter in self._known.items() if square not in gone}
            turn = self._follower.read(photo, self._known)
        new = {square: glyph.letter for square, glyph in sorted(turn.placed.items()) if glyph.letter != EMPTY}
        board, placed = _tiles(self._known), _tiles(new)
        werds = score_play(board, placed)
        answer = board_answer(turn.board) | {
            "placed": [[*square, letter] for square, letter in new.items()],
            "werds": [{"text": werd.text, "points": werd.points} for werd in werds],
            "points": sum(werd.points for werd in werds),
        }
        if problem := " ".join(filter(None, [self._fault(board, placed), _mishap(turn, self._known)])):
            answer["problem"] = problem
        self._known, self._missing, self._started = self._known | new, set(turn.displaced), True
        if not turn.covered and not turn.displaced:
            self._follower.confirm(self._known)
        return answer, lambda: vision.board.annotate(photo, turn.board)

    def _fault(self, board: Tiles, placed: Tiles) -> str:
        problem = placement_problem(board, placed) if placed else ""
        if problem and not self._started:
            return f"{problem} The game may have begun before this photo."
        if problem and split_plays(board, placed):
            return f"{problem} These look like two plays in one photo."
        return problem


def _tiles(letters: Mapping[Square, str]) -> Tiles:
    return {square: Tile(letter, blank=letter == BLANK) for square, letter in letters.items()}


def _mishap(turn: TurnReading, known: Mapping[Square, str]) -> str:
    if turn.covered:
        return "Part of the board is covered, so tiles may have been missed."
    moved = ", ".join(f"{known[square]} at {square_name(square)}" for square in turn.displaced)
    return f"Old tiles have moved: {moved}." if moved else ""


def _describe_turn(answer: Answer) -> str:
    werds = ", ".join(f"{werd['text']} {werd['points']}" for werd in answer["werds"])
    play = f"{werds or 'No werd'}: {answer['points']} points" if answer["placed"] else "No new tiles."
    return "\n".join(filter(None, [describe_board(answer), play, answer.get("problem")]))
