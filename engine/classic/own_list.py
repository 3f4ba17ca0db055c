"""A word list that the family owns, such as a tournament's, in place of the glossary."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from engine.words.lexicon import Lexicon
from engine.words.typed_lines import whole_text

FILE_NAME = "glossary.txt"
MAX_MEGABYTES = 50  # The longest tournament list, with its definitions, is about 20.
LINES_SAMPLED = 200
LONGEST_HEADING = 5  # lines
MANY_WORDS = 4  # Fewer than this may be in alphabetical order by chance.

# A word may follow a bullet or a number. Lists mark words with # $ + or *, and may go on to define them.
_WORD = r"([A-Z]+)(?![\w'\u2019]|[-.]\w)"
_FIRST_WORD = re.compile(rf"^(?:\d+[\W_]+|[^\w#\n]*){_WORD}", re.MULTILINE)
_EVERY_WORD = re.compile(rf"(?<![\w'\u2019-]){_WORD}")
_ACCENTS = re.compile("[\u0300-\u036f]")
_NOT_TEXT = (b"{\\rtf", b"%PDF", b"PK\x03\x04", b"\x1f\x8b")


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


def read_own_list(folder: Path) -> OwnList:
    """The file is read again only when it has changed."""
    path = folder / FILE_NAME
    try:
        status = path.stat()
        if status.st_size > MAX_MEGABYTES * 1_000_000:
            return _unusable(f"is over {MAX_MEGABYTES} MB. Keep only its words")
        return _read(path, (status.st_mtime_ns, status.st_size))
    except FileNotFoundError:
        return OwnList()
    except OSError as error:
        return _unusable(f"cannot be read: {error.strerror}")


@lru_cache(maxsize=1)
def _read(path: Path, _version: tuple[int, int]) -> OwnList:
    data = path.read_bytes()
    text = whole_text(data)
    if "\0" in text or data.startswith(_NOT_TEXT):
        return _unusable("is not plain text. Save it again as plain text")
    lines = _entries(text)
    if _most(lines, _starts_with_a_phrase):
        return _unusable("has phrases in its first column. Put the words there")
    pattern = _EVERY_WORD if _most(lines, _is_a_run_of_words) else _FIRST_WORD
    # A list has some 280,000 lines, so the pattern runs over all of it at once.
    words = frozenset(word for word in pattern.findall("\n".join(_without_heading(lines))) if len(word) > 1)
    return OwnList(words) if words else _unusable("holds no words. Put one on each line")


def _unusable(reason: str) -> OwnList:
    return OwnList(problem=f"{FILE_NAME} {reason}.")


def _entries(text: str) -> list[str]:
    """The lines that are neither empty nor comments, in plain capitals."""
    plain = text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    lines = map(str.strip, plain.upper().splitlines())
    return [line for line in lines if line.strip(",;") and not line.startswith(("#", "```"))]


def _most(lines: list[str], are: Callable[[str], bool]) -> bool:
    sample = lines[:LINES_SAMPLED]
    return sum(map(are, sample)) > len(sample) / 2


def _without_heading(lines: list[str]) -> list[str]:
    """A heading is longer than one word, and stands above a list of bare words or one in alphabetical order."""
    first_bare = next((at for at, line in enumerate(lines[:LINES_SAMPLED]) if _is_bare(line)), LINES_SAMPLED)
    if _most(lines, _is_bare):
        return lines[first_bare:]
    for start in range(min(first_bare, LONGEST_HEADING) + 1):
        words = _FIRST_WORD.findall("\n".join(lines[start:LINES_SAMPLED]))
        if len(words) >= MANY_WORDS and words == sorted(words):
            return lines[start:]
    return lines


def _is_bare(line: str) -> bool:
    return len(re.findall(r"\w*[A-Z]\w*", line.partition("#")[0])) == 1


def _starts_with_a_phrase(line: str) -> bool:
    cells = line.split("\t")
    return len(cells) > 1 and len(_EVERY_WORD.findall(cells[0])) > 1


def _is_a_run_of_words(line: str) -> bool:
    """What follows a line's first word is its definition, unless it is in alphabetical order or parted by commas."""
    words = _EVERY_WORD.findall(line)
    return len(words) >= MANY_WORDS and (words == sorted(words) or len(re.findall("[,;]", line)) >= len(words) - 1)
