"""Pairs the spellings of one word, such as COLOUR and COLOR."""

import re
from functools import cache

from tools.words import scowl
from tools.words.lists import read_sections
from tools.words.vocabulary import glossary

# From British spelling to American. They are tried only on words that SCOWL says are not American, so FOUR stays.
_REWRITES = (
    *(("our", "or"), ("re(?=s?$|[a-z]{4})", "er"), ("red$", "ered"), (r"([iy])s(?=[eai])", r"\1z"), ("[ao]e", "e")),
    *(("ll(?=[eio])", "l"), ("l(?=$|ful|ment)", "ll"), ("ence", "ense"), ("ogue", "og"), ("que", "ck"), ("ph", "f")),
    *(
        ("grey", "gray"),
        ("ough", "ow"),
        ("aught", "aft"),
        ("oul", "ol"),
        ("mme", "m"),
        ("ey$", "y"),
        ("e(?=ab|ing)", ""),
    ),
)


@cache
def usual_spellings() -> dict[str, str]:
    """For each word that has another spelling, the one that stands for both."""
    american = scowl.words_in("english", "american")
    found = {}
    for word in sorted(glossary().keys() - american):
        once = _rewritten(word)
        if usual := next((each for each in once + _rewritten(*once) if each in american), ""):
            found[word] = usual
    for group in read_sections("variants.txt")["variants"]:
        usual, *others = group.split(":")
        found.pop(usual, None)
        found |= dict.fromkeys(others, usual)
    return {word: found.get(usual, usual) for word, usual in found.items()}


def _rewritten(*words: str) -> list[str]:
    changed = (re.sub(british, american, word, count=1) for word in words for british, american in _REWRITES)
    return [each for each in changed if each not in words]
