"""Turns what a player typed into the plain capitals that cards and tiles have."""

import unicodedata

from engine.errors import WordError

MAX_LETTERS = 45  # the longest word in any dictionary
MAX_TYPED = 200

# Letters that Unicode does not split into a plain letter and an accent.
_SPELLED_OUT = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "ẞ": "SS"})
_ACCENTS_AND_INVISIBLES = ("Mn", "Cf")
_JOINERS = "'`.\u2018\u2019\u02bc"


def plain_capitals(text: str) -> str:
    """The text in capitals, without accents or invisible characters."""
    split = unicodedata.normalize("NFKD", text).upper().translate(_SPELLED_OUT)
    return "".join(each for each in split if unicodedata.category(each) not in _ACCENTS_AND_INVISIBLES)


def clean_word(text: str) -> str:
    """The word in A to Z. No card has a space, hyphen, apostrophe or full stop, so " yo-yo" is YOYO."""
    word = letters_of(clean_answer(text))
    if len(word) > MAX_LETTERS:
        raise _too_long()
    return word


def clean_answer(text: str) -> str:
    """As `clean_word`, but a phrase, or a line of several answers, keeps a single space between its words."""
    if len(text.strip()) > MAX_TYPED:
        raise _too_long()
    words = "".join(each for each in plain_capitals(text) if not _joins_parts(each)).split()
    letters = "".join(words)
    if not letters:
        raise WordError("There is no word here. Type one in letters.")
    if any(each.isdigit() for each in letters):
        raise WordError("A word cannot have digits. Spell numbers out in letters.")
    if stray := next((each for each in letters if not "A" <= each <= "Z"), None):
        raise WordError(f"A word cannot have {stray!r}. Use the letters A to Z.")
    if max(map(len, words)) > MAX_LETTERS:
        raise _too_long()
    return " ".join(words)


def letters_of(answer: str) -> str:
    """A clean answer as it is spelled on the cards."""
    return answer.replace(" ", "")


def _joins_parts(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) == "Pd"


def _too_long() -> WordError:
    return WordError(f"That is too long for a word. Type one word of up to {MAX_LETTERS} letters.")
