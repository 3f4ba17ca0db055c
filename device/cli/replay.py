"""`wordwarden replay`."""

from pathlib import Path

import click

from device.cli.output import Answer, answer_each, columns, json_option, printable
from device.text_files import TextError, read_text
from engine.crossword.gcg import replay
from engine.errors import RuleError


@click.command("replay")
@click.argument("files", nargs=-1, required=True, metavar="FILE.gcg...")
@json_option
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Score each play of a GCG record from its tiles, with the 50-point bonus."""
    answer_each(files, _answer, _describe, as_json=as_json, key="file", refusals=RuleError)


def _answer(file: str) -> Answer:
    try:
        record = read_text(Path(file), megabytes=1)
    except TextError as error:
        raise RuleError(f"The file {error} Check the path.") from error
    if record is None:
        raise RuleError("No such file. Check the path.")
    plays = replay(record)
    return {"file": file, "plays": [points for _, points in plays], "words": [word for word, _ in plays]}


def _describe(answer: Answer) -> str:
    plays = zip(answer["words"], answer["plays"], strict=True)
    rows = [(number, word, points) for number, (word, points) in enumerate(plays, start=1)]
    return f"{printable(answer['file'])}\n{columns([('Play', 'Word', 'Points'), *rows])}\n"
