"""Could some letters be a word at all? ZORBLAX could, and XQZRTPLMNB could not (ruling C6)."""

import re

from engine.words.spelling.word_list import stray_frequency
from engine.words.store import query

EDGE = "-"  # stands for the start and the end of a word
UNSEEN_SURPRISE = 14.0  # bits, for three letters that no known word has in a row
MOST_SURPRISE = 6.5  # bits a letter. Nine in ten random strings are above this, and under 1% of real misspellings.


def could_be_a_word(letters: str) -> bool:
    """It could if people write it, or if its letters follow each other much as they do in words and names."""
    if stray_frequency(letters):
        return True
    return not re.search(r"(.+)\1\1", letters) and surprise(letters) <= MOST_SURPRISE


def surprise(letters: str) -> float:
    """The mean number of bits that it takes to guess each letter from the two before it."""
    found = [query("SELECT bits FROM triples WHERE letters = ?", triple) for triple in triples(letters)]
    return sum(rows[0][0] if rows else UNSEEN_SURPRISE for rows in found) / len(found)


def triples(letters: str) -> list[str]:
    padded = 2 * EDGE + letters + EDGE
    return [padded[start : start + 3] for start in range(len(padded) - 2)]
