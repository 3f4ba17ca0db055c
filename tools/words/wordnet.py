"""Reads WordNet 3.0 from Debian's wordnet-base."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


@dataclass(frozen=True)
class Synset:
    key: str  # part of speech and offset: "n02084071"
    names: tuple[str, ...]  # as written: "dog", "Canis_familiaris"
    links: tuple[tuple[str, str], ...]  # pointer symbol and key
    definition: str

    def linked(self, *symbols: str) -> list[str]:
        return [key for symbol, key in self.links if symbol in symbols]

    @property
    def parents(self) -> list[str]:
        return self.linked("@", "@i")


@cache
def synsets() -> dict[str, Synset]:
    found = (_synset(part, line) for part, name in FILES.items() for line in _lines(f"data.{name}"))
    return {synset.key: synset for synset in found}


@cache
def senses() -> dict[str, list[str]]:
    """Each lower-case lemma's synsets: nouns, verbs, adjectives, adverbs, each with the commonest sense first."""
    found: dict[str, list[str]] = defaultdict(list)
    for part, name in FILES.items():
        for fields in map(str.split, _lines(f"index.{name}")):
            found[fields[0]] += [part + offset for offset in fields[-int(fields[2]) :]]
    return dict(found)


@cache
def sense_counts() -> dict[tuple[str, str, int], int]:
    """How often a sense was met in WordNet's tagged corpus, by lemma, part of speech and place (from 0)."""
    counts = {}
    for key, number, count in map(str.split, _lines("cntlist.rev")):
        lemma, place = key.split("%")
        counts[lemma, SENSE_KEY_PARTS[place[0]], int(number) - 1] = int(count)
    return counts


def irregular_forms(part: str) -> dict[str, list[str]]:
    return {form: bases for form, *bases in map(str.split, _lines(f"{FILES[part]}.exc"))}


def _lines(name: str) -> Iterator[str]:
    """Indented lines hold the licence."""
    return (line for line in (FOLDER / name).read_text().splitlines() if not line.startswith(" "))


def _synset(part: str, line: str) -> Synset:
    head, gloss = line.split("|", 1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    names = tuple(name.split("(")[0] for name in fields[4:end:2])
    starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    links = tuple((fields[at], fields[at + 2].replace("s", "a") + fields[at + 1]) for at in starts)
    return Synset(part + fields[0], names, links, gloss.split('"')[0].strip(" ;:"))
