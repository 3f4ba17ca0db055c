"""Writes words.sqlite: every word with its traits, frequency and singular, and the sounds that words share."""

from pathlib import Path

from engine.words.store import WORDS
from tools.words.homophones import shared_sounds
from tools.words.output import new_database
from tools.words.plurals import analyse, grammar
from tools.words.vocabulary import vocabulary, zipf

# A plural's singular is the word with `cut` letters taken off and `ending` put on.
SCHEMA = """
CREATE TABLE words (word TEXT PRIMARY KEY, traits INT, centizipf INT, cut INT, ending TEXT) WITHOUT ROWID;
CREATE TABLE sounds (word TEXT, sound INT, sure INT, PRIMARY KEY (word, sound)) WITHOUT ROWID;
"""


def build(cache: Path) -> None:
    with new_database(WORDS, SCHEMA) as database:
        database.executemany("INSERT INTO words VALUES (?, ?, ?, ?, ?)", map(_row, sorted(vocabulary())))
        database.executemany("INSERT INTO sounds VALUES (?, ?, ?)", shared_sounds(cache))


def _row(word: str) -> tuple[str, int, int, int, str]:
    singular, plurality = analyse(word)
    kept = max(count for count in range(len(word)) if singular.startswith(word[:count])) if singular else len(word)
    ending = (singular or "")[kept:].upper()
    traits = vocabulary()[word] | plurality | grammar(word)
    return word.upper(), int(traits), round(100 * zipf(word)), len(word) - kept, ending
