"""`wordwarden read board`."""

from pathlib import Path

import click

from device.cli.output import Answer
from device.cli.photos import Annotator, photo_options, read_each
from engine.crossword.board import COLUMNS, square_name
from vision.board import annotate as draw
from vision.board import read_board
from vision.reading import BoardReading, Image


@click.command("board")
@photo_options
def command(photos: tuple[str, ...], annotate: Path | None, as_json: bool) -> None:
    """Read the tiles on a Skrabbil board. Each photo is read on its own."""
    read_each(photos, _read, describe_board, annotate=annotate, as_json=as_json)


def _read(photo: Image) -> tuple[Answer, Annotator]:
    reading = read_board(photo)
    return board_answer(reading), lambda: draw(photo, reading)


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
