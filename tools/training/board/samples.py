"""Writes labelled photos of rendered boards, in fonts that training never sees, for the benchmark to read."""

import json
from collections.abc import Sequence
from pathlib import Path

import click
import cv2
import numpy as np
from numpy.random import Generator

from tools.training.board import clutter
from tools.training.board.scene import photograph, random_tiles, render, viewpoint
from tools.training.camera import degrade
from tools.training.fonts import font_paths
from vision.board.layout import FACES, SIZE
from vision.lattice import corners, placement, project
from vision.network import Floats
from vision.reading import BLANK, Image

PHOTO_SIZE = (1600, 1200)


def sample(rng: Generator, fonts: Sequence[Path]) -> tuple[Image, list[str], Floats]:
    """A photo, its rows, and its grid's corners as fractions of the photo."""
    tiles = random_tiles(rng, int(rng.integers(5, 90)), FACES[2:] * 2 + BLANK)
    scene = render(rng, fonts, tiles)
    view = viewpoint(rng, pitch=1, steepest=55)
    reach = np.abs(project(view, corners(SIZE))).max(axis=0)
    zoom = (np.divide(PHOTO_SIZE, 2) / reach).min() * rng.uniform(0.6, 1)
    view = placement(PHOTO_SIZE[0] / 2, PHOTO_SIZE[1] / 2, zoom) @ view
    photo = degrade(rng, photograph(scene.picture, view, cv2.resize(clutter.table(rng, fonts), PHOTO_SIZE)))
    rows = ["".join(FACES[face] for face in row) for row in scene.faces]
    return photo, rows, project(view, corners(SIZE)) / PHOTO_SIZE


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--count", default=100, show_default=True)
def main(folder: Path, count: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "truth.jsonl").open("w") as labels:
        for number in range(count):
            photo, rows, outline = sample(np.random.default_rng([1, number]), font_paths(held_out=True))
            cv2.imwrite(str(folder / f"{number}.jpg"), photo)
            truth = {"file": f"{number}.jpg", "set": "rendered", "labels": "rendered", "rows": rows}
            print(json.dumps(truth | {"corners": outline.tolist()}), file=labels)


if __name__ == "__main__":
    main()
