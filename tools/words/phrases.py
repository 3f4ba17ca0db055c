"""WordNet's noun phrases, each with a single word that says what it is."""

import re
from collections.abc import Iterator

from engine.words.lexicon import Trait
from engine.words.spelling.phrases import head_place
from tools.words import wordnet
from tools.words.vocabulary import solid, vocabulary, zipf

MOST_WORDS = 4
LEAST_FREQUENCY = 2.0  # Zipf, of each word; it keeps out the Latin names of species
MOST_STEPS_UP = 3  # further up the tree, a kind says too little: ORGANISM
_RANKS = ("genus", "family", "order", "class", "subclass", "suborder", "subfamily", "superfamily", "phylum", "division")


def phrases() -> Iterator[tuple[str, str, str]]:
    """Its letters, the places of its spaces as characters from "A" up, and its kind where its head would mislead."""
    found = {}
    for lemma, keys in wordnet.senses().items():
        words = [solid(word) for word in re.split("[_-]", lemma)]
        if keys[0].startswith("n") and _is_playable(words, wordnet.synsets()[keys[0]]):
            spaces = "".join(chr(ord("A") + len("".join(words[:count]))) for count in range(1, len(words)))
            found["".join(words).upper()] = (spaces, _kind(words, wordnet.synsets()[keys[0]]).upper())
    return ((letters, *found[letters]) for letters in sorted(found))


def _is_playable(words: list[str], synset: wordnet.Synset) -> bool:
    if not 2 <= len(words) <= MOST_WORDS or Trait.COMMON in vocabulary().get("".join(words), Trait(0)):
        return False
    is_taxon = words[0] in _RANKS and bool(synset.linked("%m"))
    return not is_taxon and all(re.fullmatch("[a-z]+", word) and zipf(word) >= LEAST_FREQUENCY for word in words)


def _kind(words: list[str], synset: wordnet.Synset) -> str:
    """Nothing for POLAR BEAR, which is a bear, but FRANKFURTER for HOT DOG and CITY for NEW YORK."""
    head = words[head_place([word.upper() for word in words])]
    line = [synset]
    while line[-1].parents and len(line) <= MOST_STEPS_UP:
        line.append(wordnet.synsets()[line[-1].parents[0]])
    if any(head in map(str.lower, kin.names) for kin in line):
        return ""
    names = ((name.lower(), kin.key) for kin in line for name in kin.names if name.lower() in vocabulary())
    return next((name for name, key in names if wordnet.senses()[name][0] == key and zipf(name) >= LEAST_FREQUENCY), "")
