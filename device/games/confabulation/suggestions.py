"""What an answer may really be, so that nobody has to spell it out."""

from collections import defaultdict
from difflib import SequenceMatcher
from functools import lru_cache

from engine.confabulation.scoring import SHORTEST, Entry
from engine.confabulation.state import Round
from engine.words.categories.judge import category_answers
from engine.words.lexicon import Lexicon
from engine.words.text import letters_of

EVERYDAY_WORDS = 20_000
MOST_COMPARED = 300
"""With the ink's readings, of the words that start rightly. It keeps each press quick."""
LIKELY = 0.3
"""Added to a likeness from 0 to 1 for being in the category, and again for being on another list."""
MOST_SPLITS = 2


def suggestions(lexicon: Lexicon, round_: Round, entry: Entry | None, so_far: str) -> list[str]:
    """Words that start with these letters: first those like the entry's ink, on other lists, or in the category.

    With no ink to go by, everyday words join in from the second letter. Before that none would be worth a button.
    """
    fitting = _fitting(lexicon, round_.category.judged_as)
    written = dict.fromkeys(line.entry.word for lines in round_.scored for line in lines if line.points)
    everyday = _everyday(lexicon).get(so_far[:1], ()) if entry or so_far[1:] or not fitting else ()
    pool = dict.fromkeys([*(_readings(entry) if entry else ()), *written, *fitting, *everyday])
    candidates = [word for word in pool if word.startswith(so_far) and word not in ("", entry and entry.word)]

    def promise(word: str) -> float:
        return (likeness(entry, word) if entry else 0) + LIKELY * ((word in fitting) + (word in written))

    return sorted(candidates[:MOST_COMPARED], key=promise, reverse=True)


def likeness(entry: Entry, word: str) -> float:
    """From 0 to 1: how like this word the two best readings of the entry's ink are."""
    return max((SequenceMatcher(a=word, b=reading).ratio() for reading in _readings(entry)[:2]), default=0)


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
