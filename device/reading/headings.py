"""Telling a list's heading from its words."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import groupby

from engine.words.text import plain_capitals
from vision.reading import WrittenWord

HEADING_LINES = 2
CLOSE_ENOUGH = 0.8


def without_headings(words: Sequence[WrittenWord], name: str, category: str) -> list[WrittenWord]:
    """Drop a line that is the category, or one at the top that is the player's name. Lower down, Robin is a bird."""
    name, category = _letters(name), _letters(category)
    kept = []
    for number, (_, group) in enumerate(groupby(words, key=lambda word: word.line)):
        line = list(group)
        headings = [category, name, name + category, category + name] if number < HEADING_LINES else [category]
        if not any(_says(line, heading) for heading in headings if heading):
            kept += line
    return kept


def _says(line: Sequence[WrittenWord], heading: str) -> bool:
    text = "".join(word.text for word in line)
    if all(word.sure for word in line):
        return text == heading
    return heading in line[0].alternatives or SequenceMatcher(a=text, b=heading).ratio() >= CLOSE_ENOUGH


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, plain_capitals(text)))
