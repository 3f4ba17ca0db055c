"""`wordwarden read game`."""

from collections.abc import Mapping
from pathlib import Path

import click

from device.cli.output import Answer
from device.cli.photos import Annotator, photo_options, read_each
from device.cli.read_board import board_answer, describe_board
from engine.crossword.board import Square, Tile, Tiles, placement_problem, split_plays, square_name
from engine.crossword.scoring import score_play
from vision.board import BoardFollower
from vision.board import annotate as draw
from vision.reading import BLANK, EMPTY, Image, TurnReading


@click.command("game")
@photo_options
def command(photos: tuple[str, ...], annotate: Path | None, as_json: bool) -> None:
    """Follow one game of Skrabbil, a photo per turn, and score each play."""
    read_each(photos, Spectator().read, _describe, annotate=annotate, as_json=as_json)


class Spectator:
    """Follows a game with nobody to ask, so it accepts every reading."""

    def __init__(self) -> None:
        self._follower = BoardFollower()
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
        return answer, lambda: draw(photo, turn.board)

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


def _describe(answer: Answer) -> str:
    werds = ", ".join(f"{werd['text']} {werd['points']}" for werd in answer["werds"])
    play = f"{werds or 'No werd'}: {answer['points']} points" if answer["placed"] else "No new tiles."
    return "\n".join(filter(None, [describe_board(answer), play, answer.get("problem")]))
