"""Is a string one small slip from a word, and too rare to be a name or a word of its own?"""

import re
from functools import lru_cache

from engine.words.guessing.guesser import guess
from engine.words.lexicon import Lexicon
from engine.words.spelling.word_list import listed_misspelling, stray_frequency

GUESSES = 3
SHORTEST = 5  # nearly every shorter string is one slip from some word
SURE_FROM = 6  # letters
NAME_ENDINGS = ("A", "I", "O")  # few English words end so, and many names do: WISPA is not WISPY
LONG = 7  # from this length, hardly any name is one letter from a word by chance
# Even the commonest misspellings are this much rarer than their words (Zipf), where BRODIE is as common as BRODY.
LEAST_RARITY = 1.6

# Spellings of one sound, and the plainest of them.
_PLAINER = (
    *(("PH", "F"), ("^KN", "N"), ("^WR", "R"), ("WH", "W"), ("X", "KS"), ("QU", "KW"), ("TCH", "CH")),
    *(("(?<=.)T(?=U[AELRO])", "CH"), ("(?<=.)[CT]I(?=A|OU)", "SH"), ("(?<=M)B$|(?<=[IU])GH(?=T)", "")),
    *(("[TS]I(?=ON)", "SH"), ("D?G(?=[EIY])", "J"), ("S?C(?=[EIY])|Z", "S"), ("C(?!H)|Q", "K")),
    *(("(?<=[^AEIOU])LE$", "AL"), (r"(.)\1", r"\1"), ("(?<=..)E$", ""), ("(?<=.)[AEIOUY]+", "A")),
)


def corrected(lexicon: Lexicon, answer: str) -> str:
    """The answer with each unknown word put right, or "" if one of them is no plain slip."""
    parts = [part if lexicon.is_known(part) else _among_all_words(lexicon, part) for part in answer.split()]
    return " ".join(parts) if all(parts) else ""


@lru_cache(maxsize=256)
def _among_all_words(lexicon: Lexicon, word: str) -> str:
    if right := listed_misspelling(word):
        return right if lexicon.may_suggest(right) else ""
    if len(word) < SHORTEST:
        return ""
    # A string that nobody writes is hardly a name, so any one wrong letter will do.
    any_letter_from = LONG if stray_frequency(word) else SHORTEST
    guesses = guess(lexicon, word, GUESSES)
    if word.endswith(NAME_ENDINGS):
        guesses = [each for each in guesses if each[-1] == word[-1] or sorted(each) == sorted(word)]
    slips = [each for each in guesses if is_slip(word, each, any_letter_from=any_letter_from)]
    right = min(slips, key=lambda each: sorted(each) != sorted(word), default="")  # a swap is the surest
    return right if right and is_rarer(word, lexicon.frequency(right)) else ""


def two_slips_from(lexicon: Lexicon, letters: str) -> str:
    """The likeliest word, if it is a long one and near enough, or else "". That alone does not prove a misspelling."""
    [right] = guess(lexicon, letters, 1)
    return right if len(right) >= LONG and distance(letters, right) <= 2 and not stray_frequency(letters) else ""


def is_slip(written: str, right: str, *, any_letter_from: int) -> bool:
    """Spelled by ear, or with two letters swapped or, if it is long enough, with any one letter wrong."""
    if abs(len(written) - len(right)) > 2:
        return False
    edits = distance(written, right)
    if rough_sound(written) == rough_sound(right):
        return edits <= len(right) // 3 + (len(right) >= LONG)
    is_swap = sorted(written) == sorted(right)
    return edits == 1 and written[0] == right[0] and (is_swap or len(right) >= any_letter_from)


def is_rarer(written: str, frequency: float) -> bool:
    return stray_frequency(written) <= max(frequency - LEAST_RARITY, 0)


def is_beyond_doubt(answer: str) -> bool:
    """Is a slip in this answer to be believed even if the word that it gives does not suit the category?"""
    return len(answer) >= SURE_FROM or not stray_frequency(answer)


def distance(a: str, b: str) -> int:
    """The fewest letters added, dropped, changed or swapped with a neighbour that turn one word into the other."""
    rows = [list(range(len(b) + 1))]
    for i, letter in enumerate(a, 1):
        row = [i]
        for j, other in enumerate(b, 1):
            cost = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other))
            swapped = i > 1 and j > 1 and letter == b[j - 2] and other == a[i - 2]
            row.append(min(cost, rows[-2][j - 2] + 1) if swapped else cost)
        rows.append(row)
    return rows[-1][-1]


@lru_cache(maxsize=4096)
def rough_sound(word: str) -> str:
    for pattern, plainer in _PLAINER:
        word = re.sub(pattern, plainer, word)
    return word
