"""`wordwarden read cards`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from device.cli.output import Answer
from device.cli.photos import Annotator, photo_options, read_each
from device.flow.phrases import count
from device.reading.cards import correct_from_deck
from vision.cards import SIZES, annotate, read_cards
from vision.reading import Image, UnreadableError

LINE_WIDTH = 78


@click.command("cards")
@photo_options
@click.option(
    "--size", type=click.IntRange(SIZES[0], SIZES[-1]), default=3, show_default=True, help="Letters along each side."
)
def command(photos: Sequence[str], annotate: Path | None, as_json: bool, size: int) -> None:
    """Read every card, or other square grid of letters, in each photo."""
    read_each(photos, partial(_read, size=size), _describe, annotate=annotate, as_json=as_json)


def _read(photo: Image, size: int) -> tuple[Answer, Annotator]:
    reading = correct_from_deck(read_cards(photo, size))
    if not reading.cards:
        advice = (
            "Some letters are covered or out of view. Spread the cards out, with every letter showing."
            if reading.covered
            else "Lay the cards face up in even light, and bring the camera closer."
        )
        raise UnreadableError(
            f"No whole {size} by {size} grid of letters was found. {advice} For other grids, use --size."
        )
    unsure = [list(cell) for cell in reading.unsure]
    cards = [list(card.rows) for card in reading.cards]
    answer = {"cards": cards, "unsure": unsure, "covered": len(reading.covered), "mirrored": reading.mirrored}
    return answer, partial(annotate, photo, reading)


def _describe(answer: Answer) -> str:
    """The cards side by side, with a question mark after each unsure letter."""
    cards = [
        [
            "".join(letter + " ?"[[number, row, column] in answer["unsure"]] for column, letter in enumerate(letters))
            for row, letters in enumerate(card)
        ]
        for number, card in enumerate(answer["cards"])
    ]
    abreast = max(LINE_WIDTH // (len(cards[0][0]) + 3), 1)
    bands = [
        "\n".join("   ".join(rows).rstrip() for rows in zip(*cards[at : at + abreast], strict=True))
        for at in range(0, len(cards), abreast)
    ]
    summary = [count(len(cards), "card")]
    if answer["unsure"]:
        summary.append(f"{len(answer['unsure'])} unsure (marked ?)")
    if answer["covered"]:
        summary.append(f"{answer['covered']} more partly covered: spread the cards out, and take another photo")
    return "\n\n".join([*bands, ", ".join(summary) + "."])
