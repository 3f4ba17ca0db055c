"""Measures the board reader on a folder of labelled photos, beside Tesseract.

The folder's truth.jsonl has a line per photo: `file`, `rows`, and optionally `set` and the grid's `corners`.
"""

import json
import os
import resource
import shutil
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import cycle, islice, pairwise, product
from pathlib import Path
from typing import Any

import click
import cv2
import numpy as np

from device.cli.boards import Spectator
from device.cli.output import columns
from vision.board import read_board
from vision.board.layout import FACES, SIZE
from vision.glyphs import flatten
from vision.lattice import through
from vision.network import Floats
from vision.photo import load_photo
from vision.reading import BLANK, EMPTY, BoardReading, Image, UnreadableError

Truth = dict[str, Any]
ANY_TILE = "*"
SQUARES = list(product(range(SIZE), range(SIZE)))
BANDS = (0.999, 0.99, 0.9, 0.7, 0)
"""Confidence, for the calibration table."""


def agrees(truth: str, seen: str) -> bool:
    return truth == seen or (truth == ANY_TILE and seen != EMPTY)


def share(part: float, whole: float) -> str:
    return f"{100 * part / whole:.1f}%" if whole else "-"


def count_tiles(rows: Sequence[str], reading: BoardReading | None) -> Counter[str]:
    """A tile is a square that holds one or is read as holding one. A refused photo's tiles are all wrong."""
    counts = Counter(photos=1, found=int(reading is not None), asked=len(reading.unsure) if reading else 0)
    for row, column in SQUARES:
        glyph = reading.glyphs.get((row, column)) if reading else None
        truth, seen = rows[row][column], glyph.letter if glyph else EMPTY
        right = agrees(truth, seen)
        if truth != EMPTY or seen != EMPTY:
            silent = reading is not None and not right and (glyph is None or glyph.sure)
            counts.update(tiles=1, right=int(right), silent=int(silent))
        if truth == BLANK:
            counts.update(blanks=1, blanks_right=int(right))
        if glyph:
            band = next(band for band in BANDS if glyph.confidence >= band)
            counts.update({f"from {band}": 1, f"right from {band}": int(right)})
    return counts


def count_tesseract(photo: Image, truth: Truth) -> Counter[str]:
    """Tesseract is given the true corners, and only the squares that hold letters, thresholded to dark on light."""
    grid = through(np.multiply(truth["corners"], photo.shape[1::-1]), SIZE)
    letters = {(r, c): truth["rows"][r][c] for r, c in SQUARES if truth["rows"][r][c].isalpha()}
    if not letters:
        return Counter()
    with tempfile.TemporaryDirectory() as scratch:
        cv2.imwritemulti(
            f"{scratch}/tiles.tif", [_ink(cut_cell(photo, grid, *square, 56, -0.06)) for square in letters]
        )
        command = [
            "tesseract",
            f"{scratch}/tiles.tif",
            "-",
            "--psm",
            "10",
            "-c",
            f"tessedit_char_whitelist={FACES[2:]}",
        ]
        before = _children_seconds()
        done = subprocess.run(command, capture_output=True, text=True, env={**os.environ, "OMP_THREAD_LIMIT": "1"})
    pages = zip(letters.values(), done.stdout.split("\f"), strict=False)
    right = sum(page.strip()[:1] == letter for letter, page in pages)
    return Counter(letters=len(letters), peer_right=right, peer_ms=round(1000 * (_children_seconds() - before)))


def cut_cell(photo: Image, homography: Floats, row: int, column: int, pixels: int, margin: float) -> Image:
    """One cell and `margin` cells around it, as a square picture."""
    span = 1 + 2 * margin
    return flatten(photo, homography, (column - margin, row - margin, span, span), pixels / span)


def _ink(crop: Image) -> Image:
    """The largest mark near the middle, without the tile's edges and points."""
    _, mask = cv2.threshold(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY), 0, 1, cv2.THRESH_OTSU)
    _, labels = cv2.connectedComponents((mask != np.median(mask)).astype(np.uint8))
    sizes = np.bincount(labels[12:-12, 12:-12].ravel(), minlength=2)
    return np.pad(np.where(labels == 1 + sizes[1:].argmax(), 0, 255).astype(np.uint8), 8, constant_values=255)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(read: Callable[[Image], Any], path: Path) -> tuple[Any, int]:
    """What was read, or None if the photo was refused, and the milliseconds of CPU, decoding included."""
    start = time.process_time()
    try:
        found = read(load_photo(path))
    except UnreadableError:
        found = None
    return found, round(1000 * (time.process_time() - start))


def measure_boards(folder: Path, truths: Sequence[Truth]) -> None:
    sets: dict[str, Counter[str]] = defaultdict(Counter)
    for truth in truths:
        reading, milliseconds = timed(read_board, folder / truth["file"])
        counts = sets[truth.get("set", folder.name)]
        counts.update(count_tiles(truth["rows"], reading), ms=milliseconds)
        if "corners" in truth and shutil.which("tesseract"):
            counts.update(count_tesseract(load_photo(folder / truth["file"]), truth))
    total = sum(sets.values(), Counter[str]())
    heading = (
        "set",
        "found",
        "tiles",
        "right",
        "wrong yet sure",
        "asked",
        "blanks",
        "ms",
        "Tesseract",
        "its ms a tile",
    )
    click.echo(columns([heading, *(_summary(*item) for item in sorted(sets.items())), _summary("all", total)]))
    bands = [(band, total[f"from {band}"], share(total[f"right from {band}"], total[f"from {band}"])) for band in BANDS]
    click.echo("\n" + columns([("confidence from", "squares", "right"), *bands]))


def _summary(name: str, counts: Counter[str]) -> tuple[object, ...]:
    return (
        name,
        f"{counts['found']}/{counts['photos']}",
        counts["tiles"],
        *(share(counts[key], counts["tiles"]) for key in ("right", "silent", "asked")),
        f"{counts['blanks_right']}/{counts['blanks']}",
        round(counts["ms"] / counts["photos"]),
        share(counts["peer_right"], counts["letters"]),
        f"{counts['peer_ms'] / counts['letters']:.1f}" if counts["letters"] else "-",
    )


def measure_game(folder: Path, truths: Sequence[Truth]) -> None:
    spectator, counts = Spectator(), Counter[str]()
    timed(spectator.read, folder / truths[0]["file"])
    for before, truth in pairwise(truths):
        found, milliseconds = timed(spectator.read, folder / truth["file"])
        counts.update(turns=1, ms=milliseconds)
        if found:
            new = {
                (r, c): truth["rows"][r][c] for r, c in SQUARES if before["rows"][r][c] == EMPTY != truth["rows"][r][c]
            }
            read = {(row, column): letter for row, column, letter in found[0]["placed"]}
            exact = new.keys() == read.keys() and all(agrees(new[square], read[square]) for square in new)
            counts.update(exact=int(exact), quiet=int(not found[0]["unsure"]))
    turns = max(counts["turns"], 1)
    click.echo(
        f"{counts['exact']}/{turns} turns exact, {counts['quiet']} with no question, {counts['ms'] // turns} ms each"
    )


def measure_memory(folder: Path, truths: Sequence[Truth], photos: int, *, game: bool) -> None:
    read: Callable[[Image], object] = Spectator().read if game else read_board
    for number, truth in enumerate(islice(cycle(truths), photos), 1):
        timed(read, folder / truth["file"])
        if number % 50 == 0 or number == photos:
            click.echo(f"{number} photos: peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--game", is_flag=True, help="The photos are one game's turns, in order.")
@click.option("--memory", type=int, metavar="PHOTOS", help="Go round this many photos, and report only peak memory.")
def main(folder: Path, game: bool, memory: int | None) -> None:
    cv2.setNumThreads(1)
    try:
        truths = [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines() if line.strip()]
    except (OSError, ValueError) as error:
        raise click.ClickException(f"Cannot read the labels in {folder / 'truth.jsonl'}: {error}") from error
    if not truths:
        raise click.ClickException(f"{folder / 'truth.jsonl'} lists no photos.")
    if memory:
        measure_memory(folder, truths, memory, game=game)
    else:
        (measure_game if game else measure_boards)(folder, truths)


if __name__ == "__main__":
    main()
