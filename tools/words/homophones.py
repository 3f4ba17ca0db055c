"""Finds the pronunciations that words share."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from tools.words.pronunciations import Sounds, from_espeak, is_vowel, recorded
from tools.words.vocabulary import vocabulary

Rewrites = tuple[tuple[str, str], ...]

# Differences between transcriptions that nobody hears.
INAUDIBLE: Rewrites = (
    ("2", "0"),  # secondary stress
    (r"(IH|UH)0", "AH0"),  # PROFIT, PROPHET
    (r"N T S\b", "N S"),  # PRINTS, PRINCE
    (r"N D Z\b", "N Z"),  # BANDS, BANS
    (r"(AY|OY|AW|UW)(.) AH0 L\b", r"\1\2 L"),  # VIAL, VILE
    (r"(AY|AW)(.) R\b(?! [AEIOU])", r"\1\2 ER0"),  # HIRE, HIGHER
    (r"IY(.) R\b", r"IH\1 R"),
    (r"(AE|EY)(.) R\b", r"EH\2 R"),  # CARROT, CARAT
    (r"OW(.) R\b", r"AO\1 R"),
    (r"HH W\b", "W"),
    (r"\b([B-DF-HJ-NP-TV-Z]+) \1\b", r"\1"),
)
# Differences that only some accents make.
ACCENTS: tuple[Rewrites, ...] = (
    ((r"AO(.)(?! R)", r"AA\1"),),  # COT, CAUGHT in North America
    ((r" R\b(?! [AEIOU])", ""), ("ER0", "AH0")),  # SAW, SORE in England
)
UNSTRESSED_VOWELS: Rewrites = ((r"\b(AA|AE|AO|EH)0", "AH0"),)


def shared_sounds(cache: Path) -> Iterator[tuple[str, int, bool]]:
    """Rows of a word, a number for a pronunciation that another word has too, and whether that is certain."""
    by_rule = from_espeak(vocabulary(), cache)
    sharers: dict[str, dict[str, bool]] = defaultdict(dict)
    for word in sorted(vocabulary()):
        for key, sure in _keys(recorded(word), by_rule[word]):
            sharers[key][word] = sure or sharers[key].get(word, False)
    groups = {tuple(words.items()) for words in sharers.values() if len(words) > 1}
    certain = {frozenset(word for word, sure in group if sure) for group in groups}
    needed = [group for group in groups if all(dict(group).values()) or frozenset(dict(group)) not in certain]
    for number, group in enumerate(sorted(needed)):
        yield from ((word.upper(), number, sure) for word, sure in group)


def _keys(known: list[Sounds], by_rule: Sounds) -> Iterator[tuple[str, bool]]:
    """espeak stands in where the dictionary is silent. Where it only disagrees (BUTT, BUTTE), it raises a doubt."""
    spoken = _plain(by_rule)
    readings = [_plain(sounds) for sounds in known] or [spoken, _rewrite(spoken, UNSTRESSED_VOWELS)]
    agrees = any(_outline(reading) == _outline(spoken) for reading in readings)
    yield spoken, agrees
    for reading in readings:
        yield reading, True
        for number, accent in enumerate(ACCENTS):
            yield f"{number} {_rewrite(reading, accent)}", False


def _plain(sounds: Sounds) -> str:
    text = " ".join(sounds)
    if sum(map(is_vowel, sounds)) == 1 and sounds[-1] != "AH0":  # a word said alone is stressed
        text = re.sub("[02]", "1", text)
    return _rewrite(text, INAUDIBLE)


def _outline(reading: str) -> str:
    """Without stress or the colour of unstressed vowels, on which the two sources often differ."""
    return re.sub(r"\d", "", re.sub(r"\b(AA|AE|AO|EH|IY)0(?!$)", "AH0", reading))


def _rewrite(text: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text
