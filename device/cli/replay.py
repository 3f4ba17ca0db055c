"""`wordwarden replay`."""

from pathlib import Path

import click

from device.cli.output import Answer, answer_each, columns, json_option, printable
from engine.crossword.gcg import replay
from engine.errors import RuleError

LARGEST_RECORD = 1_000_000


@click.command("replay")
@click.argument("files", nargs=-1, required=True, metavar="FILE.gcg...")
@json_option
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Score each play of a GCG record from its tiles, with the 50-point bonus."""
    answer_each(files, _answer, _describe, as_json=as_json, key="file", refusals=RuleError)


def _answer(file: str) -> Answer:
    try:
        with Path(file).open("rb") as stream:
            data = stream.read(LARGEST_RECORD + 1)
    except OSError as error:
        raise RuleError(f"Cannot open it: {error.strerror}. Check the path.") from error
    if len(data) > LARGEST_RECORD:
        raise RuleError("This is over 1 MB, too large for a GCG record. Check the path.")
    # Only names and notes can be outside ASCII, so any 8-bit encoding reads well enough as UTF-8.
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    plays = replay(data.decode(encoding, errors="replace"))
    return {"file": file, "plays": [points for _, points in plays], "words": [word for word, _ in plays]}


def _describe(answer: Answer) -> str:
    plays = zip(answer["words"], answer["plays"], strict=True)
    rows = [(number, word, points) for number, (word, points) in enumerate(plays, start=1)]
    return f"{printable(answer['file'])}\n{columns([('Play', 'Word', 'Points'), *rows])}\n"
