"""What the `read` subcommands share: photo arguments, and annotated copies."""

from collections.abc import Callable, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

import click
import cv2

from device.cli.output import Answer, answer_each, json_option, printable, with_progress
from vision.photo import load_photo
from vision.reading import Image, UnreadableError

Annotator = Callable[[], Image]
Reader = Callable[[Image], tuple[Answer, Annotator]]


def photo_options(function: Callable[..., None]) -> Callable[..., Any]:
    folder = click.Path(file_okay=False, path_type=Path)
    annotate = click.option("--annotate", type=folder, metavar="DIR", help="Draw what was seen into this folder.")
    return click.argument("photos", nargs=-1, required=True, metavar="PHOTO...")(annotate(json_option(function)))


def read_each(
    photos: Sequence[str],
    read: Reader | Sequence[Reader],
    describe: Callable[[Answer], str],
    *,
    annotate: Path | None,
    as_json: bool,
    fine: bool = False,
) -> None:
    """Answer for each photo. `read` also returns how to draw what it saw, which is called only for --annotate.

    Several readers take a photo each in turn, and one whose photo does not open loses its turn.
    """
    readers = cycle([read] if callable(read) else read)

    def answer(file: str) -> Answer:
        found, draw = next(readers)(load_photo(Path(file), fine=fine))
        if annotate:
            _save(draw(), annotate, Path(file).stem)
        return {"file": file, **found}

    answer_each(
        with_progress(photos, as_json=as_json),
        answer,
        lambda found: f"{printable(found['file'])}\n{describe(found)}\n",
        as_json=as_json,
        key="file",
        refusals=UnreadableError,
    )


def _save(image: Image, folder: Path, stem: str) -> None:
    """Never overwrites: the folder may be the one that holds the photos."""
    path, copy = folder / f"{stem[:60]}.seen.jpg", 1
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while path.exists():
            copy += 1
            path = folder / f"{stem[:60]}.seen-{copy}.jpg"
        path.write_bytes(cv2.imencode(".jpg", image)[1].tobytes())
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}. Choose another folder.") from error
