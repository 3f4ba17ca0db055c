"""Writes capitals on the plain blanks of labelled board photos, and counts what the reader makes of them.

The letters are in handwriting fonts that training never sees: `sudo apt install` the packages in FONTS.
"""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click
import cv2
import numpy as np
from numpy.random import Generator

from tools.benchmarks.boards import SQUARES, cut_cell
from tools.training.board.brush import pick, rotation
from tools.training.fonts import CAP_HEIGHT, ink, installed_fonts
from vision.board import read_board
from vision.board.layout import FACES, SIZE
from vision.board.squares import look
from vision.lattice import placement, through
from vision.network import Floats
from vision.photo import load_photo
from vision.reading import BLANK, Glyph, Image, Square

FONTS = {
    "fonts-dkg-handwriting": "dkgBd",
    "fonts-humor-sans": "Humor-Sans",
    "fonts-rufscript": "Rufscript010",
    "fonts-sjfonts": "Delphine SteveHand",
}
DARK_PENS, PALE_PEN = ((25, 25, 25), (25, 25, 25), (110, 35, 25), (30, 30, 150)), (230, 230, 230)
PLAIN_SPREAD = 9
"""Grey levels. The face of a blank with an emblem varies more."""


def plain_blanks(folder: Path) -> Iterator[tuple[Image, Square, Floats]]:
    """Each with its photo, and the homography of its face."""
    for truth in map(json.loads, (folder / "truth.jsonl").read_text().splitlines()):
        if blanks := [(row, column) for row, column in SQUARES if truth["rows"][row][column] == BLANK]:
            photo = load_photo(folder / truth["file"])
            grid = through(np.multiply(truth["corners"], photo.shape[1::-1]), SIZE)
            offsets = look(photo, grid).offsets
            for square in blanks:
                face = grid @ placement(*(square[::-1] + offsets[square]))
                if cut_cell(photo, face, 0, 0, 40, -0.2).mean(axis=2).std() < PLAIN_SPREAD:
                    yield photo, square, face


def written_on(rng: Generator, photo: Image, face: Floats, letter: str) -> Image:
    strokes = cv2.dilate(ink(pick(rng, installed_fonts(FONTS)), letter), np.ones((rng.integers(1, 4),) * 2, np.uint8))
    x, y, width, height = cv2.boundingRect(strokes)
    to_face = np.eye(3)
    to_face[:2, :2] = rotation(rng.normal(0, 4)) * rng.uniform(0.42, 0.62) / max(CAP_HEIGHT, width, height)
    to_face[:2, 2] = 0.5 + rng.normal(0, 0.02, 2) - to_face[:2, :2] @ (x + width / 2, y + height / 2)
    alpha = cv2.GaussianBlur(cv2.warpPerspective(strokes, face @ to_face, photo.shape[1::-1]), (0, 0), 0.7) / 255
    pen = PALE_PEN if cut_cell(photo, face, 0, 0, 8, -0.2).mean() < 90 else pick(rng, DARK_PENS)
    return np.asarray(photo + (np.array(pen) - photo) * 0.9 * alpha[..., None], np.uint8)


def outcome(glyph: Glyph | None, letter: str) -> str:
    if glyph is None:
        return "missed"
    if glyph.sure:
        return "a sure blank" if glyph.letter == BLANK else "a sure letter"
    offered = {glyph.letter, *glyph.rivals}
    return "asked, with the blank and the letter on offer" if {BLANK, letter} <= offered else "asked"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--letters", default=8, show_default=True, help="How many to try on each blank.")
def main(folder: Path, letters: int) -> None:
    rng, outcomes = np.random.default_rng(0), Counter[str]()
    for photo, square, face in plain_blanks(folder):
        for letter in (pick(rng, FACES[2:]) for _ in range(letters)):
            outcomes[outcome(read_board(written_on(rng, photo, face, letter)).glyphs.get(square), letter)] += 1
    for name, count in outcomes.most_common():
        click.echo(f"{count:4} of {outcomes.total()}: {name}")


if __name__ == "__main__":
    main()
