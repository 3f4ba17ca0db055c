"""The family's own word file: a word on each line adds it, and a minus sign before a word bans it."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from engine.errors import WordError
from engine.words.text import clean_word

MAX_BYTES = 1_000_000

# Word processors turn a hyphen into a dash, and spreadsheets pad a row with separators and quotes.
_MINUS_SIGNS = ("-", "\u2013", "\u2014", "\u2212")
_PADDING = ' \t\xa0\ufeff\u200b\x1a,;"\u201c\u201d'


@dataclass(frozen=True)
class FamilyWords:
    added: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    problems: tuple[str, ...] = ()


def read_family_words(path: Path) -> FamilyWords:
    """A missing file is an empty one. Whatever cannot be read is named in `problems`, and the rest still counts."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return FamilyWords()
    except OSError as error:
        return FamilyWords(problems=(f"The file cannot be read: {error.strerror}.",))
    if len(data) > MAX_BYTES:
        return FamilyWords(problems=("The file is over 1 MB. List only the words to add or ban.",))
    text = _decode(data)
    if "\0" in text or text.startswith("{\\rtf"):
        return FamilyWords(problems=("The file is not plain text. Save it again as plain text (UTF-8).",))
    return _parse(text)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _parse(text: str) -> FamilyWords:
    added: dict[str, int] = {}
    banned: set[str] = set()
    problems = []
    for number, line in enumerate(re.split(r"\r*\n|\r", text), start=1):
        entry = line.partition("#")[0].strip().strip(_PADDING)
        if not entry:
            continue
        try:
            if entry.startswith(_MINUS_SIGNS):
                banned.add(_one_word(entry[1:]))
            else:
                added.setdefault(_one_word(entry.removeprefix("+")), number)
        except WordError as error:
            problems.append(f"Line {number}: {error}")
    problems += [
        f"Line {number}: {word} is both added and banned. It stays banned until one of the lines is removed."
        for word, number in added.items()
        if word in banned
    ]
    return FamilyWords(frozenset(added.keys() - banned), frozenset(banned), tuple(problems))


def _one_word(entry: str) -> str:
    if re.search(r"[\s,;]", entry.strip()):
        raise WordError("Put one word on each line, without spaces. To ban a word, put a minus sign before it.")
    return clean_word(entry)
