"""`wordwarden read categories`"""

from functools import partial
from pathlib import Path

import click

from device.cli.output import Answer, columns
from device.cli.photos import Annotator, photo_options, read_each
from device.cli.words import open_lexicon
from device.games.confabulation.reader.category_card import read_category_card
from device.games.confabulation.reader.lists import open_list_reader
from vision import handwriting
from vision.printed import PrintedList
from vision.reading import Image, ListReading, WrittenWord


@click.command("categories")
@photo_options
def command(photos: tuple[str, ...], annotate: Path | None, as_json: bool) -> None:
    """Read a printed category card, anywhere in the photo."""
    reader = open_list_reader(open_lexicon())

    def read(photo: Image) -> tuple[Answer, Annotator]:
        card = read_category_card(photo, reader)
        categories = [{"text": item.text, "sure": item.sure} for item in card.items]
        return {"categories": categories}, partial(_annotated, photo, card)

    read_each(photos, read, _describe, annotate=annotate, as_json=as_json)


def _annotated(photo: Image, card: PrintedList) -> Image:
    lines = [WrittenWord(item.text, item.sure, 1, (), item.outline, line) for line, item in enumerate(card.items)]
    return handwriting.annotate(photo, ListReading(tuple(lines), mirrored=card.mirrored))


def _describe(answer: Answer) -> str:
    numbered = enumerate(answer["categories"], 1)
    return columns([(number, each["text"], "" if each["sure"] else "unsure") for number, each in numbered])
