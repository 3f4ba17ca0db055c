"""`wordwarden guess`."""

import click

from device.cli.output import Answer, answer_each, arguments_or_lines, json_option
from device.cli.words import one_answer, open_lexicon
from engine.errors import WordError
from engine.words.guessing.guesser import guess
from engine.words.text import letters_of


@click.command("guess")
@click.argument("werds", nargs=-1, metavar="[WERD...]")
@json_option
def command(werds: tuple[str, ...], as_json: bool) -> None:
    """Say what each misspelling might mean. Given none, read one a line from standard input."""
    lexicon = open_lexicon()

    def answer(text: str) -> Answer:
        werd = letters_of(one_answer(text))
        return {"werd": werd, "real_word": lexicon.in_glossary(werd), "guesses": guess(lexicon, werd)}

    answer_each(arguments_or_lines(werds), answer, _describe, as_json=as_json, key="werd", refusals=WordError)


def _describe(found: Answer) -> str:
    warning = "  (a real word, so it can be challenged)" if found["real_word"] else ""
    return f"{found['werd']:<15} {', '.join(found['guesses'])}{warning}"
