"""What an answer may really be, so that nobody has to spell it out."""

from collections import defaultdict
from difflib import SequenceMatcher
from functools import lru_cache

from engine.confabulation.scoring import SHORTEST, Entry
from engine.words.categories.judge import category_answers
from engine.words.lexicon import Lexicon
from engine.words.text import letters_of

EVERYDAY_WORDS = 20_000
MOST_COMPARED = 300
"""With the ink's readings, of the words that start rightly. It keeps each press quick."""
IN_THE_CATEGORY = 0.3
"""Added to a likeness from 0 to 1."""
MOST_SPLITS = 2


def suggestions(lexicon: Lexicon, category: str, entry: Entry | None, so_far: str) -> list[str]:
    """Words that start with these letters: those like the entry's ink first, and those in the category."""
    fitting = _fitting(lexicon, category)
    readings = _readings(entry) if entry else []
    pool = dict.fromkeys([*readings, *fitting, *_everyday(lexicon).get(so_far[:1], ())])
    candidates = [word for word in pool if word.startswith(so_far) and word != (entry and entry.word)]

    def promise(word: str) -> float:
        likeness = max((SequenceMatcher(a=word, b=reading).ratio() for reading in readings[:2]), default=0)
        return likeness + (IN_THE_CATEGORY if word in fitting else 0)

    return sorted(candidates[:MOST_COMPARED], key=promise, reverse=True)


def splits(lexicon: Lexicon, text: str) -> list[tuple[str, str]]:
    """A phrase's own words or, for words that have run together, the likeliest pairs of known ones."""
    if " " in text:
        words = text.split()
        return [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    if lexicon.is_known(text):
        return []
    pairs = [(text[:cut], text[cut:]) for cut in range(SHORTEST, len(text) - SHORTEST + 1)]
    known = [pair for pair in pairs if all(map(lexicon.is_known, pair))]
    return sorted(known, key=lambda pair: -min(map(lexicon.frequency, pair)))[:MOST_SPLITS]


def _readings(entry: Entry) -> list[str]:
    others = [*(rival.word for rival in entry.reading.rivals), *entry.reading.others] if entry.reading else []
    return [letters_of(text) for text in (entry.word, *others) if text]


@lru_cache(maxsize=2)
def _fitting(lexicon: Lexicon, category: str) -> dict[str, None]:
    """Commonest first."""
    weights = category_answers(lexicon, category) if category else {}
    return dict.fromkeys(map(letters_of, sorted(weights, key=lambda answer: -weights[answer])))


@lru_cache(maxsize=1)
def _everyday(lexicon: Lexicon) -> dict[str, list[str]]:
    """By first letter, since searching them all would hold up each press."""
    words = defaultdict(list)
    for word in lexicon.everyday_words(EVERYDAY_WORDS):
        words[word[0]].append(word)
    return words
