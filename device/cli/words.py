"""The word data, as the subcommands open it."""

import click

from device.home import Home
from device.word_files import read_family_words
from engine.errors import WordError
from engine.words.lexicon import Lexicon
from engine.words.text import clean_answer


def open_lexicon() -> Lexicon:
    """With the family's word file. Its faults are told on standard error, and the rest of it still counts."""
    path = Home.find().family_words
    family = read_family_words(path)
    for problem in family.problems:
        click.echo(f"{path}: {problem}", err=True)
    return Lexicon(family)


def one_answer(text: str) -> str:
    """A word or a phrase. Spaces join the words of a phrase, but a tab parts two answers."""
    if any(separator in text.strip() for separator in "\t\r\n"):
        raise WordError("There are several answers here. Put each on a line of its own.")
    return clean_answer(text)
