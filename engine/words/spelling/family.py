"""The family's own word file: a word on each line adds it, and a minus sign against a word bans it."""

import re
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from engine.errors import WordError
from engine.words.spelling.word_list import Trait, listed
from engine.words.text import clean_word
from engine.words.typed_lines import DASHES, entry_on, read_lines

MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class FamilyWords:
    added: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    problems: tuple[str, ...] = ()

    def summary(self) -> str:
        """Such as "2 words added, 1 banned". A word that needed no adding may have been meant as a ban."""
        text = f"{len(self.added)} {'word' if len(self.added) == 1 else 'words'} added, {len(self.banned)} banned"
        needless = [word for word in self.added if (entry := listed(word)) and Trait.GLOSSARY in entry.traits]
        if not needless:
            return text
        word = min(needless)
        return f"{text} ({word} is a word already: to ban it, write -{word.lower()} with no space)"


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
    lines = list(read_lines(BytesIO(data)))
    if any("\0" in line for line in lines) or data.startswith(b"{\\rtf"):
        return FamilyWords(problems=("The file is not plain text. Save it again as plain text (UTF-8).",))
    return _parse(lines)


def _parse(lines: list[str]) -> FamilyWords:
    added: dict[str, int] = {}
    banned: set[str] = set()
    problems = []
    for number, line in enumerate(lines, start=1):
        entry = entry_on(line)
        if not entry:
            continue
        try:
            if entry[0] in DASHES:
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
        raise WordError("Put one word on each line, without spaces. To ban a word, put a minus sign against it.")
    return clean_word(entry)
