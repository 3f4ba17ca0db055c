"""How every subcommand answers: an object per input, as JSON or for a person."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from device.text_files import TextError, text_from
from engine.errors import WordError
from engine.words.typed_lines import entry_on
from engine.words.typed_lines import printable as printable

Answer = dict[str, Any]

STANDARD_INPUT_MEGABYTES = 10

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object per line.")


def answer_each(
    inputs: Iterable[str],
    answer: Callable[[str], Answer],
    describe: Callable[[Answer], str],
    *,
    as_json: bool,
    key: str,
    refusals: type[Exception] | tuple[type[Exception], ...],
) -> None:
    """Print each input's answer. A refused input is named under `key`, the rest still run, and the exit status is 1."""
    failed = False
    for text in inputs:
        try:
            found = answer(text)
        except refusals as error:
            failed = True
            report_refusal(text, error, as_json=as_json, key=key)
        else:
            click.echo(json.dumps(found) if as_json else describe(found))
    if failed:
        raise SystemExit(1)


@contextmanager
def writing_to(place: Path | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"Cannot write to {printable(str(place), 2000)} ({error.strerror}). Choose another place."
        raise click.ClickException(message) from error


def parsed_by(parse: Callable[[str], object], default: object) -> Callable[..., object]:
    """An option's callback. Text that is refused makes the call a wrong one."""

    def callback(_context: click.Context, _option: click.Parameter, text: str | None) -> object:
        try:
            return default if text is None else parse(text)
        except WordError as error:
            raise click.BadParameter(str(error)) from error

    return callback


def report_refusal(text: str, error: Exception, *, as_json: bool, key: str) -> None:
    if as_json:
        click.echo(json.dumps({key: text, "error": str(error)}))
    else:
        click.echo(f"{printable(text)}: {printable(str(error), limit=2000)}", err=True)


def arguments_or_lines(arguments: Sequence[str]) -> Iterator[str]:
    """The arguments or, given none, the entries on standard input, which is read as the family word file is."""
    if arguments:
        yield from arguments
    elif sys.stdin is not None:
        yield from filter(None, map(entry_on, _lines_of_input()))


def _lines_of_input() -> Iterable[str]:
    """A person at a terminal is answered line by line."""
    if sys.stdin.isatty():
        return sys.stdin
    try:
        return text_from(sys.stdin.buffer, megabytes=STANDARD_INPUT_MEGABYTES).splitlines()
    except TextError as error:
        raise click.ClickException(f"Standard input {error}") from error


def with_progress(inputs: Sequence[str], *, as_json: bool) -> Iterator[str]:
    """Keep a bar at the foot of the terminal while a person waits for several slow inputs."""
    hidden = as_json or len(inputs) < 2 or not sys.stderr.isatty()
    with click.progressbar(inputs, file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        yield from bar


def columns(rows: Sequence[Sequence[object]]) -> str:
    """Rows as a left-aligned table."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
