"""Reads the text files in data/categories, which list the answers to each of our categories.

    [Title | another wording | ...]
    robin* golden_eagle glasses=     a star marks a common answer, and = a natural plural; _ is a space
    @Another title                   all of that category's answers too
    / bat moth                       from here on, near misses: they do not fit

A section is only split into words when it is needed, so that the first answer comes quickly.
"""

import re
from dataclasses import dataclass
from functools import cache

from engine.words.store import data_file

FOLDER = "categories"


@dataclass(frozen=True)
class Section:
    file: str  # its name says what sort of category it holds: "names_people", "places"
    names: tuple[str, ...]
    body: str


@dataclass(frozen=True)
class Tokens:
    """In capitals, and with spaces in place of underscores."""

    answers: tuple[str, ...]
    common: frozenset[str]
    natural_plurals: frozenset[str]
    includes: tuple[str, ...]  # titles, as written


def read_lines(name: str) -> list[str]:
    return [line for line in data_file(name).read_text("utf-8").splitlines() if line and not line.startswith("#")]


@cache
def sections() -> tuple[Section, ...]:
    found = []
    for path in sorted(data_file(FOLDER).glob("*.txt")):
        for text in re.sub(r"\n#.*", "", "\n" + path.read_text("utf-8")).split("\n[")[1:]:
            heading, _, body = text.partition("]")
            found.append(Section(path.stem, tuple(heading.split(" | ")), body))
    return tuple(found)


def read_tokens(text: str) -> Tokens:
    tokens = re.sub("@.*", "", text).upper().split()
    answers = tuple(token.rstrip("=*").replace("_", " ") for token in tokens)
    return Tokens(
        answers,
        frozenset(answer for answer, token in zip(answers, tokens, strict=True) if "*" in token),
        frozenset(answer for answer, token in zip(answers, tokens, strict=True) if "=" in token),
        tuple(title.strip() for title in re.findall("@(.*)", text)),
    )


@cache
def every_answer() -> dict[str, str]:
    """All the lists' answers by their letters alone. A phrase has underscores."""
    text = re.sub("@.*", "", "\n".join(section.body.partition("/")[0] for section in sections()))
    answers = dict.fromkeys(text.replace("*", "").replace("=", "").upper().split())
    return {answer.replace("_", ""): answer for answer in answers}
