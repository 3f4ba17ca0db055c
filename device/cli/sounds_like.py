"""`wordwarden sounds-like`."""

import click

from device.cli.output import Answer, answer_each, arguments_or_lines, json_option
from device.cli.words import open_lexicon
from engine.errors import WordError
from engine.words.sounds import compare_sounds
from engine.words.text import clean_word

_VERDICTS = {True: "yes", False: "no", None: "ask the table"}


@click.command("sounds-like")
@click.argument("words", nargs=-1, metavar="[A B]")
@json_option
def command(words: tuple[str, ...], as_json: bool) -> None:
    """Say whether two words sound exactly alike. Given none, read a pair a line from standard input."""
    if len(words) not in (0, 2):
        raise click.UsageError("Give two words, or none to read pairs from standard input.")
    lexicon = open_lexicon()

    def answer(line: str) -> Answer:
        a, b = map(clean_word, words or _pair(line))
        likeness = compare_sounds(lexicon, a, b)
        return {"a": a, "b": b, "same": likeness.same, "reason": likeness.reason}

    lines = arguments_or_lines([" ".join(words)] if words else [])
    answer_each(lines, answer, _describe, as_json=as_json, key="pair", refusals=WordError)


def _pair(line: str) -> list[str]:
    words = line.replace(",", " ").split()
    if len(words) != 2:
        raise WordError("Put two words on each line, with a space between them.")
    return words


def _describe(found: Answer) -> str:
    return f"{found['a']} and {found['b']}: {_VERDICTS[found['same']]}, {found['reason']}"
