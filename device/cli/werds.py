"""`wordwarden sounds-like` and `wordwarden guess`: the help that Skrabbil's table can ask for."""

import click

from device.cli.output import Answer, answer_each, arguments_or_lines, json_option
from device.cli.words import one_answer, open_lexicon
from engine.errors import WordError
from engine.words.guessing import guesser
from engine.words.sounds import compare_sounds
from engine.words.text import clean_word, letters_of

_VERDICTS = {True: "yes", False: "no", None: "ask the table"}


@click.command("sounds-like")
@click.argument("words", nargs=-1, metavar="[A B]")
@json_option
def sounds_like(words: tuple[str, ...], as_json: bool) -> None:
    """Say whether two words sound exactly alike. Given none, read a pair a line from standard input."""
    if len(words) not in (0, 2):
        raise click.UsageError("Give two words, or none to read pairs from standard input.")
    lexicon = open_lexicon()

    def answer(line: str) -> Answer:
        a, b = map(clean_word, words or _pair(line))
        likeness = compare_sounds(lexicon, a, b)
        return {"a": a, "b": b, "same": likeness.same, "reason": likeness.reason}

    lines = arguments_or_lines([" ".join(words)] if words else [])
    answer_each(lines, answer, _describe_pair, as_json=as_json, key="pair", refusals=WordError)


def _pair(line: str) -> list[str]:
    words = line.replace(",", " ").split()
    if len(words) != 2:
        raise WordError("Put two words on each line, with a space between them.")
    return words


def _describe_pair(found: Answer) -> str:
    return f"{found['a']} and {found['b']}: {_VERDICTS[found['same']]}, {found['reason']}"


@click.command("guess")
@click.argument("werds", nargs=-1, metavar="[WERD...]")
@json_option
def guess(werds: tuple[str, ...], as_json: bool) -> None:
    """Say what each misspelling might mean. Given none, read one a line from standard input."""
    lexicon = open_lexicon()

    def answer(text: str) -> Answer:
        werd = letters_of(one_answer(text))
        return {"werd": werd, "real_word": lexicon.in_glossary(werd), "guesses": guesser.guess(lexicon, werd)}

    answer_each(arguments_or_lines(werds), answer, _describe_guesses, as_json=as_json, key="werd", refusals=WordError)


def _describe_guesses(found: Answer) -> str:
    warning = "  (a real word, so it can be challenged)" if found["real_word"] else ""
    return f"{found['werd']:<15} {', '.join(found['guesses'])}{warning}"
