"""Categories about a word's form: "words that start with S", "five-letter animals", "verbs", "anything"."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from engine.words.categories.wording import category_key, read_phrase
from engine.words.spelling.word_list import Trait, listed

_NUMBER_WORDS = "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE"
_NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}
_COUNT = rf"(\d\d?|{'|'.join(_NUMBERS)})"
_LETTERS = r"(?:LETTER )?([A-Z]{1,4})$"
_PARTS_OF_SPEECH = {"NOUN": Trait.NOUN, "VERB": Trait.VERB, "ADJECTIVE": Trait.ADJECTIVE, "ADVERB": Trait.ADVERB}
_ANY_WORD = ("ANYTHING", "ANYTHING GO", "ANYTHING GOES", "EVERYTHING", "WORD", "ANY", "FREE CHOICE")


@dataclass(frozen=True)
class LetterRule:
    holds: Callable[[str], bool]
    kept: str
    broken: str


@lru_cache(maxsize=8)
def split_letter_rule(category: str) -> tuple[LetterRule | None, str]:
    """The category's rule, if it has one, and the text that is left to judge by meaning."""
    key = category_key(category)
    if key in _ANY_WORD:
        return LetterRule(lambda word: True, "any word will do", ""), ""
    if key in _PARTS_OF_SPEECH:
        return _part_of_speech(key), ""
    for pattern, make in _PATTERNS:
        if (match := re.search(pattern, key)) and not read_phrase(category).negated:
            rest = f"{key[: match.start()]} {key[match.end() :]}"
            return make(match[1]), rest if read_phrase(rest).parts else ""
    return None, category


def _part_of_speech(name: str) -> LetterRule:
    def holds(word: str) -> bool:
        entry = listed(word)
        return entry is not None and _PARTS_OF_SPEECH[name] in entry.traits

    named = f"{'an' if name.startswith('A') else 'a'} {name.lower()}"
    return LetterRule(holds, named, f"not {named} that I know")


def _starts(letters: str) -> LetterRule:
    if letters == "VOWEL":
        return LetterRule(lambda word: word.startswith(tuple("AEIOU")), "starts with a vowel", "starts with no vowel")
    return LetterRule(lambda word: word.startswith(letters), f"starts with {letters}", f"does not start with {letters}")


def _ends(letters: str) -> LetterRule:
    return LetterRule(lambda word: word.endswith(letters), f"ends in {letters}", f"does not end in {letters}")


def _contains(letters: str) -> LetterRule:
    return LetterRule(lambda word: letters in word, f"has {letters}", f"has no {letters}")


def _length(count: str) -> LetterRule:
    length = _NUMBERS[count] if count in _NUMBERS else int(count)
    return LetterRule(lambda word: len(word) == length, f"has {length} letters", f"does not have {length} letters")


def _doubled(_: str) -> LetterRule:
    return LetterRule(lambda word: bool(re.search(r"(.)\1", word)), "has a double letter", "has no double letter")


def _palindrome(_: str) -> LetterRule:
    return LetterRule(lambda word: word == word[::-1], "the same backwards", "not the same backwards")


_PATTERNS: tuple[tuple[str, Callable[[str], LetterRule]], ...] = (
    (r"(?:THAT )?\b(?:START|BEGIN)(?:S|N?ING)? WITH (?:LETTER )?([A-Z]{1,3}|VOWEL)$", _starts),
    (rf"(?:THAT )?\bEND(?:S|ING)? (?:IN|WITH) {_LETTERS}", _ends),
    (r"(?:THAT )?\b(?:CONTAIN(?:S|ING)?|WITH) (?:LETTER )?([A-Z])(?: IN THEM| IN IT)?$", _contains),
    (rf"(?:^|\bWITH |\bOF ){_COUNT} LETTER\b(?! OR)", _length),
    (r"(?:WITH )?\b(DOUBLE) LETTER\b", _doubled),
    (r"^(PALINDROME)$", _palindrome),
)
