"""Lines of a list, as people and their programs write them."""

import re

LONGEST_LINE = 1000

# Word processors turn a hyphen into a dash, and spreadsheets pad a row with separators and quotes.
DASHES = "-\u2013\u2014\u2212"
_PADDING = ' \t\xa0\ufeff\u200b\x1a,;"\u201c\u201d'
_BULLET = re.compile(rf"^([{DASHES}*+]\s|\d+[.)]\s|[\u2022\u25e6\u25aa\u2023\xb7\uf0b7])\s*")
_NAMES = {"\t": "tab", "\n": "line break", "\r": "line break", "\xa0": "no-break space", "\ufffd": "unreadable byte"}


def entry_on(line: str) -> str:
    """The line without its bullet, comment and padding. An overlong line is only cut short, to be refused."""
    if len(line) > LONGEST_LINE:
        return line[:LONGEST_LINE] + "\u2026"
    return without_padding(line.partition("#")[0])


def without_padding(line: str) -> str:
    return _BULLET.sub("", line.strip().strip(_PADDING)).strip(_PADDING)


def printable(text: str, limit: int = 200) -> str:
    """People's text, safe for a terminal or a screen. What cannot be seen is named, as in "cat<tab>dog"."""
    return "".join(map(_shown, text[:limit])) + ("..." if len(text) > limit else "")


def _shown(character: str) -> str:
    if character in _NAMES:
        return f"<{_NAMES[character]}>"
    if "\udc80" <= character <= "\udcff":  # How Python holds a stray byte in an argument or a file's name.
        return "<unreadable byte>"
    return character if character.isprintable() else "<invisible character>"
