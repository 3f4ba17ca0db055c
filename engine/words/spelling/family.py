"""The family's own word file: a word on each line adds it, and a minus sign against a word bans it."""

import re
from dataclasses import dataclass

from engine.errors import WordError
from engine.words.spelling.word_list import Trait, listed
from engine.words.text import clean_word
from engine.words.typed_lines import DASHES, entry_on, printable

MOST_PROBLEMS = 5
"""Any more are only counted."""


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


def parse_family_words(text: str) -> FamilyWords:
    """A bad line is named in `problems`, and the rest still count."""
    added: dict[str, int] = {}
    banned: set[str] = set()
    problems = []
    for number, line in enumerate(text.splitlines(), start=1):
        entry = entry_on(line)
        if not entry:
            continue
        try:
            if entry[0] in DASHES:
                banned.add(_one_word(entry[1:]))
            else:
                added.setdefault(_one_word(entry.removeprefix("+")), number)
        except WordError as error:
            problems.append(f'Line {number}: "{printable(entry, 30)}" is left out. {printable(str(error))}')
    problems += [
        f"Line {number}: {word} is both added and banned. It stays banned until one of the lines is removed."
        for word, number in added.items()
        if word in banned
    ]
    if len(problems) > MOST_PROBLEMS + 1:
        problems[MOST_PROBLEMS:] = [f"{len(problems) - MOST_PROBLEMS:,} more lines have mistakes."]
    return FamilyWords(frozenset(added.keys() - banned), frozenset(banned), tuple(problems))


def _one_word(entry: str) -> str:
    if re.search(r"[\s,;]", entry.strip()):
        raise WordError("Put one word on each line, without spaces. To ban a word, put a minus sign against it.")
    return clean_word(entry)
