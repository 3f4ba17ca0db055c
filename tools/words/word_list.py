"""Writes words.sqlite: every word with its traits, frequency and singular, and the tables that go with them."""

import math
from collections import Counter
from pathlib import Path

from engine.words.spelling.letter_patterns import UNSEEN_SURPRISE, triples
from engine.words.store import WORDS
from tools.words.homophones import shared_sounds
from tools.words.output import new_database
from tools.words.phrases import phrases
from tools.words.plurals import analyse, grammar
from tools.words.pronunciations import from_dictionary
from tools.words.variants import usual_spellings
from tools.words.vocabulary import misspellings, strays, vocabulary, zipf

# A plural's singular is the word with `cut` letters taken off and `ending` put on.
SCHEMA = """
CREATE TABLE words (word TEXT PRIMARY KEY, traits INT, centizipf INT, cut INT, ending TEXT) WITHOUT ROWID;
CREATE TABLE sounds (word TEXT, sound INT, sure INT, PRIMARY KEY (word, sound)) WITHOUT ROWID;
CREATE TABLE phrases (letters TEXT PRIMARY KEY, spaces TEXT, kind TEXT) WITHOUT ROWID;
CREATE TABLE misspellings (word TEXT PRIMARY KEY, meant TEXT) WITHOUT ROWID;
CREATE TABLE strays (word TEXT PRIMARY KEY, centizipf INT) WITHOUT ROWID;
CREATE TABLE variants (word TEXT PRIMARY KEY, usual TEXT) WITHOUT ROWID;
CREATE TABLE triples (letters TEXT PRIMARY KEY, bits REAL) WITHOUT ROWID;
"""
SURNAME_BONUS = 1.5  # Zipf: a stray that CMUdict can pronounce is nearly always someone's name


def build(cache: Path) -> None:
    with new_database(WORDS, SCHEMA) as database:
        database.executemany("INSERT INTO words VALUES (?, ?, ?, ?, ?)", map(_row, sorted(vocabulary())))
        database.executemany("INSERT INTO sounds VALUES (?, ?, ?)", shared_sounds(cache))
        database.executemany("INSERT INTO phrases VALUES (?, ?, ?)", phrases())
        database.executemany("INSERT INTO misspellings VALUES (upper(?), upper(?))", sorted(misspellings().items()))
        database.executemany("INSERT INTO strays VALUES (?, ?)", map(_stray_row, sorted(strays().items())))
        database.executemany("INSERT INTO variants VALUES (upper(?), upper(?))", sorted(usual_spellings().items()))
        database.executemany("INSERT INTO triples VALUES (?, ?)", _triple_rows())


def _triple_rows() -> list[tuple[str, float]]:
    """How surprising each letter is after the two before it. A rare pair is taken to have had more chances."""
    counts = Counter(triple for word in vocabulary() for triple in triples(word.upper()))
    pairs = Counter(triple[:2] for triple in counts.elements())
    bits = {triple: math.log2((pairs[triple[:2]] + 200) / count) for triple, count in sorted(counts.items())}
    return [(triple, round(min(each, UNSEEN_SURPRISE), 1)) for triple, each in bits.items()]


def _stray_row(stray: tuple[str, float]) -> tuple[str, int]:
    word, frequency = stray
    return word.upper(), round(100 * (frequency + SURNAME_BONUS * (word in from_dictionary())))


def _row(word: str) -> tuple[str, int, int, int, str]:
    singular, plurality = analyse(word)
    kept = max(count for count in range(len(word)) if singular.startswith(word[:count])) if singular else len(word)
    ending = (singular or "")[kept:].upper()
    traits = vocabulary()[word] | plurality | grammar(word)
    return word.upper(), int(traits), round(100 * zipf(word)), len(word) - kept, ending
