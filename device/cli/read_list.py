"""`wordwarden read list`"""

from functools import partial
from pathlib import Path

import click

from device.cli.output import Answer, columns
from device.cli.photos import Annotator, photo_options, read_each
from device.cli.words import open_lexicon
from device.games.confabulation.reader.lists import open_list_reader
from vision import handwriting
from vision.cards import read_cards
from vision.reading import Image, Outline


@click.command("list")
@photo_options
def command(photos: tuple[str, ...], annotate: Path | None, as_json: bool) -> None:
    """Read a handwritten list, or a crop of one word."""
    reader = open_list_reader(open_lexicon())

    def read(photo: Image) -> tuple[Answer, Annotator]:
        reading = reader.read(photo, ignore=_cards_in(photo))
        words = [
            {"text": word.text, "sure": word.sure, "alternatives": word.alternatives, "line": word.line}
            for word in reading.words
        ]
        return {"words": words}, partial(handwriting.annotate, photo, reading)

    read_each(photos, read, _describe, annotate=annotate, as_json=as_json, fine=True)


def _cards_in(photo: Image) -> list[Outline]:
    return [] if handwriting.is_word_crop(photo) else read_cards(photo).outlines


def _describe(answer: Answer) -> str:
    rows = [
        (word["line"] + 1, word["text"], "" if word["sure"] else f"unsure: or {', '.join(word['alternatives'][:2])}")
        for word in answer["words"]
    ]
    return columns(rows) or "No writing found. Lay the list flat, in good light, with all of it in view."
