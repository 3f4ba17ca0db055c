"""Writes meanings.npz: WordNet's noun senses, and a compressed vector for every word and sense.

Words are numbered in alphabetical order, and include the names of kinds, such as BIRD OF PREY. A word or sense too
rare to earn a vector shares the row of its nearest relative.
"""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np

from engine.words.categories.meanings import DATA
from engine.words.lexicon import Trait
from engine.words.lists import all_lists
from tools.words import wordnet
from tools.words.encoder import encode
from tools.words.output import save_arrays
from tools.words.packing import pack
from tools.words.plurals import analyse
from tools.words.vocabulary import glossary, names, solid, vocabulary, zipf

MOST_SENSES = 8
DIMENSIONS = 320
ATTRIBUTE = "n00024264"  # the sense above every quality, state and feeling


def build(cache_folder: Path) -> None:
    lemmas = _lemmas()
    words = sorted(lemmas)
    uses = {word: _noun_senses(lemmas[word]) for word in words}
    senses = sorted({key for found in uses.values() for sense in found for key in _lineage(sense)})
    sense_numbers = {key: number for number, key in enumerate(senses)}

    encoded_words = [word for word in words if _earns_vector(lemmas[word]) or not uses[word]]
    encoded_senses = sorted({key for word in encoded_words if " " not in word for key in uses[word]})
    rows = {name: row for row, name in enumerate(encoded_words + encoded_senses)}
    codes, codebooks = pack(
        DIMENSIONS,
        encode([lemmas[word].replace("_", " ") for word in encoded_words], cache_folder),
        encode([_describe(key) for key in encoded_senses], cache_folder),
    )
    sense_rows = {key: next(rows[kin] for kin in _lineage(key) if kin in rows) for key in senses}

    family_sizes = Counter(key for sense in encoded_senses for key in _lineage(sense))
    parents = [[sense_numbers[parent] for parent in wordnet.synsets()[key].parents] for key in senses]
    save_arrays(
        DATA,
        compress=False,  # the codes do not shrink, and unpacking them would delay the first answer
        names=np.frombuffer("\n".join(words).encode(), np.uint8),
        codes=codes,
        codebooks=codebooks,
        word_rows=np.array(
            [rows[word] if word in rows else sense_rows[next(iter(uses[word]))] for word in words], "i4"
        ),
        sense_rows=np.array(list(sense_rows.values()), np.int32),
        decizipfs=np.array([round(10 * _suggestibility(word.lower())) for word in words], np.uint8),
        sense_counts=np.array([len(uses[word]) for word in words], np.uint8),
        use_senses=np.array([sense_numbers[key] for word in words for key in uses[word]], np.int32),
        use_percents=np.array([max(1, round(100 * share)) for word in words for share in uses[word].values()], "u1"),
        parent_counts=np.array([len(found) for found in parents], np.uint8),
        parents=np.array([parent for found in parents for parent in found], np.int32),
        family_sizes=np.array([family_sizes[key] for key in senses], np.uint16),
    )


def _lemmas() -> dict[str, str]:
    """Each word in capitals, and how WordNet writes it."""
    found = {}
    for lemma in sorted(wordnet.senses(), key=str.isalpha):  # a plain word wins over a joined one
        if solid(lemma) in vocabulary() and (_earns_vector(lemma) or _noun_senses(lemma)):
            found[solid(lemma).upper()] = lemma
        if not lemma.isalpha() and solid(lemma).isalpha() and len(lemma) <= 28 and _names_a_kind(lemma):
            found[re.sub("_(THE_|AN?_)?|-", " ", lemma.upper().replace("'S", ""))] = lemma
    listed = {word for category in all_lists() for word in category.own_words}
    for word in vocabulary():
        common = zipf(word) >= (2.3 if word in glossary() else 2.8)
        if (common or word.upper() in listed) and not _is_inflected(word):
            found.setdefault(word.upper(), word)
    return found


def _is_inflected(word: str) -> bool:
    singular, trait = analyse(word)
    return singular is not None or trait == Trait.VERB_FORM


def _names_a_kind(lemma: str) -> bool:
    synsets = [wordnet.synsets()[key] for key in _noun_senses(lemma)]
    return any(len(each.linked("~", "~i")) >= 2 and not lemma.startswith(("genus_", "family_")) for each in synsets)


def _earns_vector(lemma: str) -> bool:
    if not lemma.isalpha():
        return _names_a_kind(lemma)
    return zipf(lemma) >= 2 or glossary().get(lemma, 99) <= 50


def _suggestibility(word: str) -> float:
    """The frequency of a word that may be held up as an example, and 0 for any other."""
    traits = vocabulary().get(word, Trait(0))
    ordinary = min(glossary().get(word, 99), names().get(word, 99)) <= 50 and len(word) > 2
    return zipf(word) if ordinary and Trait.RUDE not in traits and not _is_inflected(word) else 0


@cache
def _noun_senses(lemma: str) -> dict[str, float]:
    """Each noun sense's share of all the lemma's uses. Senses never met in the tagged corpus go by their order."""
    weights, places = {}, Counter[str]()
    for key in wordnet.senses().get(lemma, []):
        place = places[key[0]]
        places[key[0]] += 1
        weights[key] = wordnet.sense_counts().get((lemma, key[0], place), 0) ** 0.7 + 1 / (place + 1)
    nouns: dict[str, float] = {}
    for key, weight in weights.items():
        if noun := _as_noun(key):
            nouns[noun] = nouns.get(noun, 0) + weight / sum(weights.values())
    return dict(sorted(nouns.items(), key=lambda item: -item[1])[:MOST_SENSES])


def _as_noun(key: str) -> str | None:
    """An adjective stands for the quality that it names, so that ANGRY is an emotion and LAZY a trait."""
    if not key.startswith("a"):
        return key if key.startswith("n") else None
    synsets = wordnet.synsets()
    heads = synsets[key].linked("&") if len(synsets[key].linked("&")) == 1 else []
    related = (noun for adjective in [key, *heads] for noun in synsets[adjective].linked("+") if noun.startswith("n"))
    return next((noun for noun in related if ATTRIBUTE in _lineage(noun)), None)


@cache
def _lineage(key: str) -> tuple[str, ...]:
    """The sense and its ancestors, nearest first along each line."""
    return tuple(dict.fromkeys([key, *(kin for parent in wordnet.synsets()[key].parents for kin in _lineage(parent))]))


def _describe(key: str) -> str:
    synset = wordnet.synsets()[key]
    kind = wordnet.synsets()[synset.parents[0]].names[0] if synset.parents else ""
    return f"{synset.names[0]}, {kind}: {synset.definition}".replace("_", " ")
