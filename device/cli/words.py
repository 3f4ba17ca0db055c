"""The word data, as the subcommands open it."""

import click

from device.home import Home
from engine.words.family import read_family_words
from engine.words.lexicon import Lexicon


def open_lexicon() -> Lexicon:
    """With the family's word file. Its faults are told on standard error, and the rest of it still counts."""
    path = Home.find().family_words
    family = read_family_words(path)
    for problem in family.problems:
        click.echo(f"{path}: {problem}", err=True)
    return Lexicon(family)
