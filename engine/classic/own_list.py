"""A word list that the family owns, such as a tournament's, in place of the glossary. It is read whole, or refused."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from engine.errors import WordError
from engine.words.lexicon import Lexicon
from engine.words.text import MAX_LETTERS
from engine.words.typed_lines import DASHES, printable, without_padding

FILE_NAME = "glossary.txt"
MOST_LINES = 600_000  # The longest tournament list has 280,000 words.
LINES_SAMPLED = 200

# A list may number its words, and mark some with # $ + or *.
_ENTRY = re.compile(r"""(?:\d+[,;\t]"?)?(?P<word>[A-Za-z][-A-Za-z'\u2019]*)[#$+*]?"?(?P<rest>.*)""")
_DEFINED_IN_SMALL_LETTERS = re.compile(r"([A-Z]+)[ \t][^#a-z]*[a-z]")
_COMMENT = re.compile(r"(?:^|\s)#.*|^```.*")
_SCORES = re.compile(r'[\s\d,;."()]*')
_SEPARATOR = re.compile(rf" *[\t,;:(\[]| +[{DASHES}=] ")
_PHRASE = re.compile(r"[A-Za-z] +[A-Za-z(\[]")
_LETTER = re.compile(r"[^\W\d_]")
_NO_CAPITAL = re.compile(r"[^\W\d_A-Z]")
_ACCENTS = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class OwnList:
    """With no words, the glossary is used."""

    words: frozenset[str] = frozenset()
    problem: str = ""

    def allows(self, lexicon: Lexicon, word: str) -> bool:
        """The family's additions and bans hold over either list."""
        if not self.words:
            return lexicon.in_glossary(word)
        return (word in self.words or word in lexicon.family.added) and not lexicon.is_banned(word)


def parse_own_list(text: str) -> OwnList:
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        return OwnList(problem=f"{FILE_NAME} has over {MOST_LINES:,} lines, which is too many.")
    lines = text.splitlines()
    defined = [bool(_PHRASE.search(entry)) for _, entry in islice(_entries(lines), LINES_SAMPLED)]
    mostly_defined = 2 * sum(defined) > len(defined)
    if mostly_defined:  # Such a list is long, so its usual lines are cut down to their words at once.
        lines = [found[1] if (found := _DEFINED_IN_SMALL_LETTERS.match(line)) else line for line in lines]
    words: set[str] = set()
    first_fault, faults = "", 0
    for place, (number, entry) in enumerate(_entries(lines)):
        try:
            word = _word_in(entry, mostly_defined)
        except WordError as error:
            is_title = place == 0 and entry not in (entry.upper(), entry.lower())
            if not is_title:
                faults += 1
                first_fault = first_fault or f'line {number}, "{printable(entry, 30)}", {error}'
        else:
            if word.isalpha() and len(word) > 1:  # No play can make CAN'T or X-RAY.
                words.add(word.upper())
    if faults:
        more = f" Lines with mistakes: {faults:,}." if faults > 1 else ""
        return OwnList(problem=f"{FILE_NAME} is not used: {first_fault}{more}")
    return OwnList(frozenset(words), "" if words else f"{FILE_NAME} holds no words. Put one on each line.")


def _entries(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each line that has letters outside its comment, with its number."""
    for number, line in enumerate(lines, start=1):
        if line.isalpha():
            yield number, line
        elif _LETTER.search(entry := without_padding(_COMMENT.sub("", line))):
            yield number, entry


def _word_in(entry: str, mostly_defined: bool) -> str:
    if entry.isascii() and entry.isalpha() and len(entry) <= MAX_LETTERS:  # The usual line, quickly.
        return entry
    plain = entry if entry.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", entry))
    found = _ENTRY.fullmatch(plain)
    if not found or len(found["word"]) > MAX_LETTERS or found["rest"][:1].isalnum():
        raise WordError("does not begin with a word. Start a heading with #.")
    word, rest = found.groups()
    if not (_SCORES.fullmatch(rest) or _defines(word, rest, mostly_defined)):
        raise WordError("is not one word. Put each word on its own line, and start a heading with #.")
    return word


def _defines(word: str, rest: str, mostly_defined: bool) -> bool:
    """Whether what follows a word can only be its definition, and not more words or the rest of a heading."""
    differs_in_case = word.isupper() and bool(_NO_CAPITAL.search(rest))
    if _SEPARATOR.match(rest):
        return differs_in_case or bool(_PHRASE.search(rest))
    return differs_in_case and mostly_defined
