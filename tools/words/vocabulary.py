"""Decides which words the lexicon holds, how common each is, and which are rude."""

import math
import re
from collections import defaultdict
from functools import cache

from wordfreq import get_frequency_dict

from engine.words.lexicon import Trait
from tools.words import scowl, wordnet
from tools.words.lists import read_sections

LARGEST_COMMON = 70  # SCOWL size
LEAST_STRAY_FREQUENCY = 1.5  # Zipf


def zipf(word: str) -> float:
    share = _frequencies().get(word)
    return math.log10(share) + 9 if share else 0.0


@cache
def _frequencies() -> dict[str, float]:
    return dict(get_frequency_dict("en", "large"))


@cache
def glossary() -> dict[str, int]:
    """Lower-case words, with their SCOWL size."""
    mends = read_sections("glossary.txt")
    words = {word: size for word, size in scowl.sizes("words").items() if re.fullmatch("[a-z]{3,}", word)}
    words |= dict.fromkeys(mends["two letters"] + mends["more words"], LARGEST_COMMON)
    words |= dict.fromkeys(mends["everyday two letters"], 20)
    return {word: size for word, size in words.items() if word not in mends["not words"]}


@cache
def names() -> dict[str, int]:
    """Proper nouns and familiar acronyms in lower case, with their SCOWL size. New York is "newyork"."""
    entries = scowl.sizes("upper", "proper-names") | {
        entry: size for entry, size in scowl.sizes("abbreviations").items() if entry.isupper() and size <= 50
    }
    for synset in wordnet.synsets().values():
        for name in synset.names:
            if _is_playable_name(name, synset):
                entries.setdefault(name, scowl.LARGEST)
    found = dict.fromkeys(read_sections("glossary.txt")["more names"], LARGEST_COMMON)
    found |= dict.fromkeys(read_sections("confabulation.txt")["names"], LARGEST_COMMON)
    for entry, size in entries.items():
        if not entry.endswith("'s") and re.fullmatch("[a-z]{3,}", word := solid(entry)):
            found[word] = min(size, found.get(word, size))
    return found


def _is_playable_name(name: str, synset: wordnet.Synset) -> bool:
    """A name of one word, or a place's of two. People's full names and Latin genera would only swell the list."""
    if not name.istitle():
        return False
    if synset.linked("@i"):
        return "_" not in name or (name.count("_") == 1 and bool(synset.linked("#p")))
    return zipf(name.lower()) >= 2.5


@cache
def newer_plurals() -> dict[str, str]:
    """The singular of each, for nouns that are too new for the sources."""
    nouns = read_sections("confabulation.txt")["newer nouns"]
    return {
        re.sub("(?<=[^aeou])y$", "ie", re.sub("(x|[cs]h)$", r"\1e", noun)).removesuffix("s") + "s": noun
        for noun in nouns
    }


@cache
def misspellings() -> dict[str, str]:
    """The right spelling of each."""
    return dict(pair.split(":") for pair in read_sections("confabulation.txt")["misspellings"])


def strays() -> dict[str, float]:
    """Strings that people write and the lexicon lacks, with their frequencies: rare names, slang and misspellings."""
    plain = (word for word in _frequencies() if re.fullmatch("[a-z]{3,}", word) and word not in vocabulary())
    return {word: zipf(word) for word in plain if zipf(word) >= LEAST_STRAY_FREQUENCY}


def solid(entry: str) -> str:
    """As it would be spelled on cards."""
    return re.sub(r"[-_'.]", "", entry.lower())


@cache
def vocabulary() -> dict[str, Trait]:
    words: dict[str, Trait] = defaultdict(lambda: Trait(0))
    for word, size in glossary().items():
        words[word] |= Trait.GLOSSARY
        if size <= LARGEST_COMMON:
            words[word] |= Trait.COMMON
        if size <= 50 or (size <= LARGEST_COMMON and zipf(word) >= 2 and len(word) > 2):
            words[word] |= Trait.EVERYDAY
    for word, size in names().items():
        words[word] |= Trait.PROPER
        if size <= LARGEST_COMMON and zipf(word) >= 2.8:
            words[word] |= Trait.EVERYDAY
    for lemma in wordnet.senses():
        if re.fullmatch("[a-z]+-[a-z]{2,}", lemma):  # yo-yo, t-shirt
            words[solid(lemma)] |= Trait(0)
    for word in [*newer_plurals(), *newer_plurals().values(), *read_sections("confabulation.txt")["newer words"]]:
        words[word] |= Trait(0)
    for word in misspellings().keys() & words.keys():
        words[word] = words[word] & ~Trait.EVERYDAY | Trait.MISSPELLED
    for word in _rude(set(words)):
        words[word] |= Trait.RUDE
    return dict(words)


def _rude(words: set[str]) -> set[str]:
    lists = read_sections("rude.txt")
    anywhere = re.compile("|".join(lists["anywhere in a word"]))
    forms = {form for stem in lists["with regular endings"] for form in _regular_forms(stem)}
    return {word for word in words if word in forms or anywhere.search(word)} - set(lists["innocent"])


def _regular_forms(stem: str) -> list[str]:
    forms = [stem, stem + "s", stem + "es", re.sub("man$", "men", stem)]
    forms += [base + ending for base in (stem.removesuffix("e"), stem + stem[-1]) for ending in ("ed", "ing")]
    if stem.endswith("y"):
        forms += [stem[:-1] + ending for ending in ("ies", "ier", "iest")]
    return forms
