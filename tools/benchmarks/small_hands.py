"""How small a hand can be read under the stand, at each of the camera's two sizes.

    python -m tools.benchmarks.small_hands FOLDER

It lays the real words of a folder such as ../shared/photos/ink on four drawn sheets, and reads them with no category.
"""

import json
from pathlib import Path

import click
import cv2
import numpy as np

from device.games.confabulation.reader.lists import open_list_reader
from engine.words.lexicon import Lexicon
from tools.benchmarks.tabletop import A5, DOTS, WHITE, Laid, photograph
from vision.reading import Image

LETTER_WIDTHS = 4, 3, 2.5, 2, 1.5, 1
"""Millimetres of line to each letter. An ordinary hand takes about 3."""
SHEETS, WORDS = 4, 12


def sheet_of(words: dict[str, Path], letter_width: float) -> Image:
    paper = np.full((DOTS * A5[1], DOTS * A5[0], 4), (*WHITE, 255), np.uint8)
    for row, (word, path) in enumerate(words.items()):
        ink = np.asarray(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE))
        scale = DOTS * letter_width * len(word) / ink.shape[1]
        ink = cv2.resize(ink, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        under = paper[round(DOTS * (12 + 3.5 * letter_width * row)) :, 15 * DOTS :, :3][: len(ink), : ink.shape[1]]
        under[:] = under * np.minimum(1, ink / np.percentile(ink, 60))[: len(under), :, None]
    return paper


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    truths = map(json.loads, (folder / "truth.jsonl").read_text().splitlines())
    words = [*{truth["words"][0].upper(): folder / truth["file"] for truth in truths}.items()]
    words = [(word, path) for word, path in words if 4 <= len(word) <= 9][: SHEETS * WORDS]
    reader = open_list_reader(Lexicon())
    for letter_width in LETTER_WIDTHS:
        things = [Laid(sheet_of(dict(words[at::SHEETS]), letter_width), 120 + 180 * at, 220, 4) for at in range(SHEETS)]
        readings = {width: reader.read(photograph(things, width=width)).words for width in (2304, 4608)}
        right = {width: len(dict(words).keys() & {word.text for word in read}) for width, read in readings.items()}
        figures = ", ".join(f"{count / len(words):.0%} at {width}" for width, count in right.items())
        click.echo(f"{letter_width} mm a letter: {figures}")


if __name__ == "__main__":
    main()
