"""Reads English phrases out of two bilingual dictionaries in Debian, which have many that WordNet lacks."""

import gzip
import re
from pathlib import Path

# WikDict makes these from Wiktionary. The Finnish one has the most English entries.
WIKTIONARY = Path("/usr/share/dictd/freedict-eng-fin.dict.dz")
EDICT = Path("/usr/share/edict/edict")
# The headword, its pronunciations and its part of speech; a line of translations; the first definition.
_ENTRY = re.compile(r"^([A-Za-z][A-Za-z' -]*?) /[^\n]* <p?n>\n[^\n]*\n(?=([^\n]*))", re.MULTILINE)


def wiktionary_nouns() -> dict[str, str]:
    """Nouns and names with their definitions, in lower case. A definition may be empty."""
    entries = _ENTRY.findall(gzip.decompress(WIKTIONARY.read_bytes()).decode())
    return {word.lower(): "" if " /" in definition else definition.lower() for word, definition in reversed(entries)}


def edict_pairs() -> set[str]:
    """Pairs of English words that translate a single Japanese noun."""
    nouns = (line for line in EDICT.read_text("euc_jp", "ignore").splitlines() if "(n" in line)
    glosses = (re.sub(r"\(.*?\)", "", gloss).strip().lower() for line in nouns for gloss in line.split("/")[1:])
    return {gloss for gloss in glosses if re.fullmatch("[a-z]{3,} [a-z]{3,}", gloss)}
