"""`wordwarden deck`: the print-and-play deck."""

from pathlib import Path

import click

from device.cli.output import printable, writing_to
from device.deck.document import deck_pdf
from device.deck.pen import PAPERS
from engine.confabulation.deck import word_cards
from engine.words.categories.judge import category_cards


@click.command("deck")
@click.argument("out", metavar="OUT.pdf", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The paper in your printer. The cards are the same size on both.",
)
def command(out: Path, paper: str) -> None:
    """Write a Confabulation deck to print and cut out."""
    name = printable(str(out))
    with writing_to(out):
        if _holds_something_else(out):
            raise click.ClickException(f"{name} exists and is not a PDF, so it was left alone: choose another name")
        out.write_bytes(deck_pdf(word_cards(), category_cards(), paper))
    click.echo(
        f"Wrote {name}: {len(word_cards())} word cards, {len(category_cards())} category cards, word sheets and rules."
        f"\nPrint it on one side of {paper.capitalize()} paper, at actual size."
    )


def _holds_something_else(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) not in (b"", b"%PDF")
