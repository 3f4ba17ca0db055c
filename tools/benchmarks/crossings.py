"""Real handwritten words laid out as ruled pages, once clean and once with drawn crossings-out.

python -m tools.benchmarks.crossings ../shared/photos/handwriting
"""

import json
from itertools import cycle
from pathlib import Path

import click
import cv2
import numpy as np

from device.games.confabulation.reader.lists import open_list_reader
from engine.words.lexicon import Lexicon
from tools.handwriting import pen
from vision.handwriting.ink import to_grey
from vision.photo import load_photo
from vision.reading import Image

PER_PAGE = 12


def on_the_line(path: Path) -> Image:
    """A crop's ink, at the size and place of the pen's own words."""
    grey = to_grey(load_photo(path)).astype(np.float32)
    black, paper = np.percentile(grey, 1), min(float(np.median(grey)), 235) - 8
    ink: Image = np.clip((paper - grey) / (paper - black), 0, 1).astype(np.float32)
    down = ink.sum(axis=1).cumsum()
    top, bottom = np.searchsorted(down, down[-1] * np.array([0.12, 0.88]))
    scale = min(0.7 * pen.CAPITAL / (bottom - top), pen.BASELINE / len(ink))
    ink = cv2.resize(ink, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    above = int(np.clip(pen.BASELINE - 2 - bottom * scale, 0, pen.HEIGHT - len(ink)))
    return np.pad(ink, ((above, pen.HEIGHT - len(ink) - above), (pen.MARGIN, pen.MARGIN)))


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    truths = [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines()]
    truths = [truth for truth in truths if truth["kind"] == "word"]
    reader, rng, kinds = open_list_reader(Lexicon()), np.random.default_rng(0), cycle(pen.CROSSINGS)
    found = right = kept = passed = 0
    for start in range(0, len(truths), PER_PAGE):
        some = truths[start : start + PER_PAGE]
        inks = [on_the_line(folder / truth["file"]) for truth in some]
        texts = [word.text.lower() for word in reader.read(pen.page([inks], ruled=True)).words]
        found += len(texts)
        right += sum(truth["words"][0].lower() in texts for truth in some)
        struck = [pen.cross_out(rng, ink, next(kinds)) for ink in inks]
        survivors = reader.read(pen.page([struck], ruled=True)).words
        kept += len(survivors)
        passed += sum(word.sure for word in survivors)
    click.echo(f"Clean: {len(truths)} words written, {found} found, {right} right at first choice")
    click.echo(f"Crossed out: {len(truths) - kept} skipped, {kept - passed} asked about, {passed} passed as sure")


if __name__ == "__main__":
    main()
