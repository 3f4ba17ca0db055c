"""Times reading ahead: from YES to a turn's reading, and the cost of watching a still table.

The camera shows two photos of a game and answers at once, so add a real one's wait for its next frame.
"""

import time
from pathlib import Path
from statistics import median

import click
import cv2

from device.games.crossword.board_reader import BoardReader
from device.hardware.camera import shrink
from device.reading.readers import Readers
from engine.crossword.board import Tile
from engine.words.lexicon import Lexicon
from vision.photo import load_photo
from vision.reading import Image

PRESSES = 7
STILL_SECONDS = 10
DEADLINE = 60
ANSWER_TARGET, WATCHING_TARGET = 0.1, 0.1
"""Seconds, and the share of a core."""


class StillLife:
    live, problem = True, ""

    def __init__(self, photo: Image) -> None:
        self.show(photo)

    def show(self, photo: Image) -> None:
        self._photo, self._preview = photo, shrink(photo)

    def capture(self, *, fine: bool = True) -> Image:
        return self._photo

    def preview(self) -> Image:
        return self._preview

    def close(self) -> None:
        pass


def _await_reading(readers: Readers) -> None:
    deadline = time.monotonic() + DEADLINE
    while not readers.ahead.ready:
        if time.monotonic() > deadline:
            raise click.ClickException("The second photo was not read ahead. Use two turns of a game, from one view.")
        time.sleep(0.05)


@click.command(help=__doc__)
@click.argument("photos", nargs=2, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(photos: tuple[Path, Path]) -> None:
    cv2.setNumThreads(1)
    camera = StillLife(load_photo(photos[0]))
    readers = Readers(camera, Lexicon())
    reader = BoardReader(readers)
    board = {square: Tile(glyph.letter) for square, glyph in reader.read_turn({}).placed.items()}
    reader.confirm(board)
    camera.show(load_photo(photos[1]))
    answers = []
    for _ in range(PRESSES):
        readers.ahead.expect(reader.next_turn(board))
        _await_reading(readers)
        start = time.perf_counter()
        readers.ahead.expect(None)
        reader.read_turn(board)
        answers.append(time.perf_counter() - start)
    readers.ahead.expect(reader.next_turn(board))
    _await_reading(readers)
    start = time.process_time()
    time.sleep(STILL_SECONDS)
    share = (time.process_time() - start) / STILL_SECONDS
    readers.ahead.close()
    click.echo(f"YES to the reading: {1000 * median(answers):.0f} ms. Watching a still table: {share:.1%} of a core.")
    if median(answers) > ANSWER_TARGET or share > WATCHING_TARGET:
        raise SystemExit("Over the target of 100 ms, or of 10%.")


if __name__ == "__main__":
    main()
